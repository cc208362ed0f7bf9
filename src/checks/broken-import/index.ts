import type { Agent } from "../../agents/agent.js";
import type { Import } from "../../agents/losses.js";
import { sessionsOf } from "../../agents/sessions.js";
import type { Change, Repository } from "../../context/repository.js";
import type { Edit } from "../../edits/edit.js";
import { groupBy } from "../../text/group.js";
import { relativePath } from "../../text/paths.js";
import type { Check, DraftFinding } from "../check.js";
import { type ImportProblem, problemOf } from "./problems.js";
import { importWording } from "./wording.js";

interface Broken {
  agent: Agent;
  record: Import;
  problem: ImportProblem;
}

// In imported code an `@` is a decorator or a doc tag, and a Markdown link that leads nowhere is a stale path.
const PROSE_FILE = /(^|\/)\.?[^./]*$|\.(md|mdc|mdx|markdown|txt)$/i;
// The author may only have wanted to name the file, so these do not block.
const MAY_BE_POINTER: ImportProblem["is"][] = ["unsupported", "glob", "overlooked"];
const isJudged = ({ from, syntax }: Import) => !syntax || (PROSE_FILE.test(from) && syntax.mark !== "](");

export const brokenImport: Check = {
  id: "broken-import",
  severity: "error",
  followsText: true,
  inCommit: (repository) => brokenImports(repository),
  inChange: (change) => ({ before: brokenImports(change.base), after: brokenImports(change.head, change) }),
};

/** `change` is the one that leads to this commit, and can tell where a file went. */
function brokenImports(repository: Repository, change?: Change): DraftFinding[] {
  const working = new Set<string>();
  const broken = repository.surveys.flatMap((survey) => {
    const imports = sessionsOf(survey).flatMap(({ loadout }) => loadout.imports);
    const isLoaded = (path = "") => repository.files.get(path)?.agents.includes(survey.agent.id);
    return [...groupBy(imports, keyOf)].flatMap(([key, [record]]): Broken[] => {
      if (record.status === "loaded") working.add(key);
      const problem = isJudged(record) ? problemOf(record, repository.snapshot, change) : undefined;
      const arrivesAnyway = isLoaded(problem?.meant) || isLoaded(record.target);
      return problem && !arrivesAnyway ? [{ agent: survey.agent, record, problem }] : [];
    });
  });
  const groups = groupBy(broken, ({ record, problem }) => `${record.from}\0${problem.written}`);
  return [...groups.values()].map((group) => findingOf(group, repository, working));
}

function keyOf({ from, line, written }: Import): string {
  return [from, line, written].join("\0");
}

function findingOf(group: [Broken, ...Broken[]], repository: Repository, working: ReadonlySet<string>): DraftFinding {
  const [{ record, problem }] = group;
  const isCertain = group.some((one) => one.record.syntax?.evidence !== "second-hand");
  const corrected = problem.meant === undefined ? undefined : pathTo(problem.meant, record);
  // Agents resolve a linked file's imports from different folders, so one agent's fix can break another's import.
  const suitsAll = group.every(
    (one) => one.record.base === record.base && (problem.is === "punctuation" || !working.has(keyOf(one.record))),
  );
  return {
    path: record.from,
    line: record.line,
    subject: problem.written,
    agents: group.map(({ agent }) => agent.id),
    severity: isCertain && !MAY_BE_POINTER.includes(problem.is) ? undefined : "warning",
    cause: problem.removed === undefined ? undefined : { path: problem.removed, side: "base" },
    edits: corrected && suitsAll && !corrected.includes(" ") ? importEdits(group, corrected, repository) : undefined,
    explain: (agents) => importWording(record, problem, corrected, agents),
  };
}

function pathTo(file: string, { base, written }: Import): string {
  const path = relativePath(base, file);
  return written.startsWith("./") && !path.startsWith("../") ? `./${path}` : path;
}

function importEdits(group: Broken[], corrected: string, { snapshot }: Repository): Edit[] | undefined {
  const edits = [...groupBy(group, ({ record }) => record.line)].flatMap(([line, [{ record, problem }]]): Edit[] => {
    const mark = record.syntax?.mark ?? "";
    const text = snapshot.read(record.from)?.lines[line - 1] ?? "";
    const tail = record.syntax?.endsAtSpace ? record.written.slice(problem.written.length) : "";
    // A full stop that ends the line can go, and so can an anchor. Other punctuation moves off the path.
    const isDroppable = tail.startsWith("#") || (tail === "." && text.trimEnd().endsWith(record.written));
    const replacement = mark + corrected + (tail && !isDroppable ? ` ${tail}` : "");
    const fixed = replaceMention(text, mark + problem.written + tail, replacement, record.syntax !== undefined);
    return fixed === text ? [] : [{ kind: "replace", path: record.from, line, endLine: line, lines: [fixed] }];
  });
  return edits.length ? edits : undefined;
}

/** Leaves alone a longer path that holds this one and, in prose, a code span or comment that only shows it. */
function replaceMention(text: string, mention: string, replacement: string, isProse: boolean): string {
  const parts = isProse ? text.split(/(`[^`]*`|<!--.*?-->)/) : [text];
  const replaceIn = (part: string) =>
    part.replaceAll(mention, (_, at: number) => {
      const [before, after] = [part.slice(0, at), part.slice(at + mention.length)];
      const isLonger = /[\w./-]$/.test(before) || (/\w$/.test(mention) && /^\.?[\w/-]/.test(after));
      return isLonger ? mention : replacement;
    });
  return parts.map((part, index) => (index % 2 ? part : replaceIn(part))).join("");
}
