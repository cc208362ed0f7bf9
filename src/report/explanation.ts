import type { Explanation } from "../agents/explanation.js";
import { code } from "../text/quote.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { type Branch, outlinesOf, warningsOn } from "./explanation-outline.js";
import { oneLine } from "./inert.js";
import { page, type Terminal, widthOf } from "./terminal-layout.js";

const NO_AGENTS = "This repository has no context files for any known agent. `--agent ID` answers for any agent.";
const FIGURE_WIDTH = 9;

/** A tree for each agent: every file with its tokens and the reason that it loads. */
export function explanationTree(explanation: Explanation, { colors, width }: Terminal): string {
  const figure = (tokens: number) => `${formatNumber(tokens).padStart(FIGURE_WIDTH)}  `;
  const blank = " ".repeat(FIGURE_WIDTH + 2);
  const withRemark = (line: string, stem: string, remark: string) =>
    widthOf(line + remark) + 2 <= width ? `${line}  ${remark}` : `${line}\n${blank}${colors.dim(stem)}  ${remark}`;
  const draw = (branches: Branch[], stem: string): string[] =>
    branches.flatMap(({ file, imports }, index) => {
      const [twig, below] = index === branches.length - 1 ? ["└─ ", `${stem}   `] : ["├─ ", `${stem}│  `];
      const remark = [colors.dim(oneLine(file.reason)), ...warningsOn(file).map((text) => colors.yellow(text))].join(
        ", ",
      );
      const line = `${figure(file.tokens)}${colors.dim(stem + twig)}${oneLine(file.path)}`;
      return [withRemark(line, below, remark), ...draw(imports, below)];
    });
  const blocks = outlinesOf(explanation).flatMap(({ names, startupTokens, sections, skipped }) => [
    `${colors.bold(listOf(names))}: ${situation(startupTokens, explanation, oneLine)}`,
    ...sections.map(({ title, tokens, branches }) =>
      [colors.bold(figure(tokens) + title), ...draw(branches, "")].join("\n"),
    ),
    skipped.length > 0 &&
      [
        blank + colors.yellow("Not loaded"),
        ...skipped.map(({ path, reason }) =>
          withRemark(`${blank}   ${oneLine(path)}`, "   ", colors.dim(oneLine(reason))),
        ),
      ].join("\n"),
  ]);
  return page(blocks) || NO_AGENTS;
}

export function explanationMarkdown(explanation: Explanation): string {
  const list = (branches: Branch[], indent: string): string[] =>
    branches.flatMap(({ file, imports }) => {
      const warnings = warningsOn(file).map((text) => `**${text}**`);
      const parts = [code(file.path), plural(file.tokens, "token"), code(file.reason), ...warnings];
      return [`${indent}- ${parts.join(" · ")}`, ...list(imports, `${indent}  `)];
    });
  const blocks = outlinesOf(explanation).flatMap(({ names, startupTokens, sections, skipped }) => [
    `### ${listOf(names)}: ${situation(startupTokens, explanation, code)}`,
    ...sections.flatMap(({ title, tokens, branches }) => [
      `**${title}**: ${plural(tokens, "token")}`,
      list(branches, "").join("\n"),
    ]),
    skipped.length > 0 && "**Not loaded**",
    skipped.map(({ path, reason }) => `- ${code(path)} · ${code(reason)}`).join("\n"),
  ]);
  return page(blocks) || NO_AGENTS;
}

function situation(tokens: number, { cwd, touch }: Explanation, quote: (text: string) => string): string {
  const start = `${plural(tokens, "token")} at start-up in ${cwd ? quote(`${cwd}/`) : "the root"}`;
  return touch === undefined ? start : `${start}, then touching ${quote(touch)}`;
}
