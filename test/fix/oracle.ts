// What four agents are told, worked out from their manuals with no code from src.
import { posix } from "node:path";

const AGENTS = {
  claude: {
    isInUse: /CLAUDE\.md$|^\.claude\//,
    imports: true,
    names: ["CLAUDE.md"],
    rules: /^\.claude\/rules\/.*\.md$/,
  },
  codex: { isInUse: /AGENTS\.md$/, names: ["AGENTS.md"] },
  gemini: { isInUse: /GEMINI\.md$/, imports: true, names: ["GEMINI.md"] },
  cursor: { isInUse: /^\.cursor\//, names: ["AGENTS.md", "CLAUDE.md"], rules: /^\.cursor\/rules\/.*\.mdc$/ },
};

/** One agent's files in one folder, each as its lines with the headings above them and the list that they are in. */
function documentsFor(agent, folder, files) {
  const { imports, names, rules = /$^/ } = AGENTS[agent];
  const lookFor = (wanted) =>
    ["", folder]
      .flatMap((above) => wanted.map((name) => posix.join(above, name)))
      .filter((path) => files[path]?.trim());
  const found = lookFor(names);
  const fallback = agent === "claude" && !found.length ? lookFor(["AGENTS.md"]) : [];
  const paths = new Set([
    ...found,
    ...fallback,
    ...Object.keys(files).filter((path) => files[path] && rules.test(path)),
  ]);
  for (const path of imports ? paths : []) {
    for (const [, target] of files[path].matchAll(/^@(\S+)/gm)) paths.add(posix.join(posix.dirname(path), target));
  }
  return [...paths].map((path) => linesOf(files[path], posix.dirname(path).replace(/^\.\w.*/, ".")));
}

function linesOf(text, folder) {
  const headings = [];
  let list = [];
  return text.split(/\r?\n/).flatMap((line) => {
    const [, marks, title] = /^(#+) (.*)/.exec(line) ?? [];
    if (marks) headings.splice(marks.length - 1, Number.POSITIVE_INFINITY, title);
    if (marks || !line) list = [];
    if (marks || !line || /^(@|---|alwaysApply)/.test(line)) return [];
    const said = [...headings.filter((heading) => heading !== "Rules"), line, line.includes("./") ? folder : ""].join(
      " > ",
    );
    list.push(said);
    return { said, list };
  });
}

function isSubsequence(part, whole) {
  let at = 0;
  for (const item of whole) if (item === part[at]) at += 1;
  return at >= part.length;
}

/** All that an agent in use was told before and is not told after. `mend` turns a faulty line into its right form. */
export function lossesBetween(before, after, mend) {
  const inUse = Object.keys(AGENTS).filter((agent) =>
    Object.keys(before).some((path) => AGENTS[agent].isInUse.test(path)),
  );
  return inUse.flatMap((agent) =>
    ["", "web"].flatMap((folder) => {
      const [was, is] = [before, after].map((files) => documentsFor(agent, folder, files));
      const texts = is.map((lines) => lines.map(({ said }) => mend(said)));
      const everything = was.flat().map(({ said }) => mend(said));
      // A list with a lead-in or numbers must arrive whole, and any other line at all.
      const wholes = was.flat().map(({ said, list }) => (list.some((one) => /: > |> 1\. /.test(one)) ? list : [said]));
      const lost = wholes.filter(
        (whole) => !texts.some((text) => text.join("\n").includes(whole.map(mend).join("\n"))),
      );
      const saidOnce = was.map((lines) =>
        lines.map(({ said }) => mend(said)).filter((said) => everything.indexOf(said) === everything.lastIndexOf(said)),
      );
      const reordered = saidOnce.filter((lines) => !texts.some((text) => isSubsequence(lines, text)));
      return [...lost, ...reordered].map((lines) => `${agent} in /${folder}: ${lines.join(" | ")}`);
    }),
  );
}
