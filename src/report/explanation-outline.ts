import type { Load } from "../agents/agent.js";
import type { ExplainedFile, Explanation } from "../agents/explanation.js";
import { groupBy } from "../text/group.js";
import { sumBy } from "../text/sum.js";

export interface Branch {
  file: ExplainedFile;
  imports: Branch[];
}

export interface Outline {
  names: string[];
  startupTokens: number;
  sections: { title: string; tokens: number; branches: Branch[] }[];
  skipped: Explanation["agents"][number]["skipped"];
}

/** An explanation as every format shows it: agents that load alike together, and imports below their importers. */
export function outlinesOf({ agents, touch }: Explanation): Outline[] {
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
export function warningsOn({ cut, copies, unread }: ExplainedFile): string[] {
  const warnings = [
    cut && `cut off from line ${cut.line}`,
    copies > 1 && `sent ${copies} times`,
    unread && `not read: ${unread}`,
  ];
  return warnings.filter((warning) => typeof warning === "string");
}
