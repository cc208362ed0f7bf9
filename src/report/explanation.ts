import type { Load } from "../agents/agent.js";
import type { ExplainedFile, Explanation } from "../agents/explanation.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { sumBy } from "../text/sum.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { oneLine } from "./inert.js";
import { page, type Terminal, widthOf } from "./terminal-layout.js";
import { NO_AGENTS } from "./tokens.js";

interface Branch {
  file: ExplainedFile;
  imports: Branch[];
}

const NOTHING = `${NO_AGENTS} \`--agent ID\` answers for any agent.`;
const FIGURE_WIDTH = 9;

/** A tree for each agent: every file with its tokens and the reason that it loads. */
export function explanationTree(explanation: Explanation, { colors, width }: Terminal): string {
  const figure = (tokens: number) => `${formatNumber(tokens).padStart(FIGURE_WIDTH)}  `;
  const blank = " ".repeat(FIGURE_WIDTH + 2);
  const withRemark = (line: string, stem: string, remark: string) =>
    widthOf(line + remark) + 2 <= width ? `${line}  ${remark}` : `${line}\n${blank}${colors.dim(stem)}  ${remark}`;
  const draw = (branches: Branch[], stem: string): string[] =>
    branches.flatMap(({ file, imports }, index) => {
      const [joint, below] = index === branches.length - 1 ? ["└─ ", `${stem}   `] : ["├─ ", `${stem}│  `];
      const remark = [colors.dim(oneLine(file.reason)), ...warningsOn(file).map((text) => colors.yellow(text))].join(
        ", ",
      );
      const line = `${figure(file.tokens)}${colors.dim(stem + joint)}${oneLine(file.path)}`;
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
  return page(blocks) || NOTHING;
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
  return page(blocks) || NOTHING;
}

function situation(tokens: number, { cwd, touch }: Explanation, quote: (text: string) => string): string {
  const start = `${plural(tokens, "token")} at start-up in ${cwd ? quote(`${cwd}/`) : "the root"}`;
  return touch === undefined ? start : `${start}, then touching ${quote(touch)}`;
}

/** An explanation as every format shows it: agents that load alike together, and imports below their importers. */
function outlinesOf({ agents, touch }: Explanation) {
  const titles: Record<Load, string> = {
    always: "Always loaded",
    listed: "Listed by name and description",
    scoped: touch === undefined ? "Loaded when a matching file is touched" : "Added by the touched file",
    manual: "Loaded when a person asks",
  };
  const total = (files: ExplainedFile[]) => sumBy(files, ({ tokens }) => tokens);
  return [...groupBy(agents, ({ files, skipped }) => JSON.stringify([files, skipped])).values()].map((group) => {
    const [{ files, skipped }] = group;
    const sections = Object.entries(titles).flatMap(([load, title]) => {
      const members = files.filter((file) => file.load === load);
      return members.length ? { title, tokens: total(members), branches: branchesOf(members) } : [];
    });
    const startupTokens = total(files.filter(({ load }) => load === "always" || load === "listed"));
    return { names: group.map(({ name }) => name), startupTokens, sections, skipped };
  });
}

function branchesOf(files: readonly ExplainedFile[]): Branch[] {
  const branches = files.map((file): Branch => ({ file, imports: [] }));
  const byPath = new Map(branches.map((branch) => [branch.file.path, branch]));
  const parents = new Map<Branch, Branch>();
  const isBelow = (branch: Branch | undefined, top: Branch): boolean =>
    branch !== undefined && (branch === top || isBelow(parents.get(branch), top));
  return branches.filter((branch) => {
    const { arrival } = branch.file;
    const parent = arrival.by === "import" ? byPath.get(arrival.from) : undefined;
    // In a cycle of imports, one file has to stay at the top.
    if (!parent || isBelow(parent, branch)) return true;
    parents.set(branch, parent);
    parent.imports.push(branch);
    return false;
  });
}

/** What keeps a file from arriving once and whole. */
function warningsOn({ cut, copies, unread }: ExplainedFile): string[] {
  const warnings = [
    cut && `cut off from line ${cut.line}`,
    copies > 1 && `sent ${copies} times`,
    unread && `not read: ${unread}`,
  ];
  return warnings.filter((warning) => typeof warning === "string");
}
