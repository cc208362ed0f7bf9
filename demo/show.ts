import { createColors } from "picocolors";
import type { Pull } from "../dev/local-github/pull.js";
import { visible } from "../src/text/quote.js";

const MOST_UNFOLDED_LINES = 50;

const colours = createColors(Boolean(process.stdout.isTTY) && !process.env.NO_COLOR);

export function heading(text: string): string {
  return `\n${colours.bold(text)}\n`;
}

export function diffLines(patch = ""): string {
  const paint = (line: string) => (line.startsWith("+") ? colours.green : colours.red)(`    ${line}`);
  return `${patch
    .split("\n")
    .filter((line) => /^[+-]./.test(line))
    .map(paint)
    .join("\n")}\n`;
}

/** What the App has posted on a pull request. Comments whose ids are in `earlier` were there before this push. */
export function posted({ checkRun, issueComments, reviewComments }: Pull, requests: number, earlier: number[] = []) {
  const verb = (id: number) => (earlier.includes(id) ? "edited in place" : "new");
  const paint = checkRun?.conclusion === "failure" ? colours.red : colours.green;
  const verdict = `${paint(colours.bold(checkRun?.conclusion ?? "missing"))} · ${checkRun?.output.title}`;
  return [
    // The summary comment, where there is one, repeats the check's report.
    box(`Check run: ${verdict}`, issueComments.length ? "" : (checkRun?.output.summary ?? "")),
    ...issueComments.map(({ id, body }) => box(`Summary comment (${verb(id)})`, body)),
    ...reviewComments.map(({ id, path, line, body }) =>
      box(
        `Inline comment on ${visible(JSON.stringify(path).slice(1, -1))}${line ? `:${line}` : ""} (${verb(id)})`,
        body,
      ),
    ),
    ...(issueComments.length + reviewComments.length ? [] : ["No comments.\n"]),
    colours.dim(`${requests} API requests`),
  ].join("\n");
}

/** A long part stays folded, as on GitHub, so that it does not push the verdict off the screen. */
function fold(label: string, body: string): string {
  return body.split("\n").length > MOST_UNFOLDED_LINES ? `▸ ${label}` : `▾ ${label}${body}`;
}

function box(title: string, markdown: string): string {
  // Markers, tags and link targets are hidden on GitHub too.
  const text = markdown
    .replace(/^<!--.*-->$/gm, "")
    .replace(/^<details><summary>(.*)<\/summary>$([\s\S]*?)^<\/details>$/gm, (_, label, body) => fold(label, body))
    .replace(/^<sub>(.*)<\/sub>$/gm, "$1")
    .replace(/\[([^[\]\n]*)\]\(http[^)\s]*\)/g, "$1")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const lines = text ? visible(text).split("\n") : [];
  return [`${colours.cyan("●")} ${title}`, ...lines.map((line) => `${colours.dim("│")} ${line}`.trimEnd()), ""].join(
    "\n",
  );
}
