import type { LoadedFile, Scope } from "../../agents/agent.js";
import { candidatesFor } from "../../agents/loader/glob-search.js";
import type { Change, Repository } from "../../context/repository.js";
import { affectedPaths } from "../../context/sides.js";
import { mayBeGitIgnored } from "../../snapshot/git-ignore.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { expandBraces } from "../../text/braces.js";
import { groupBy } from "../../text/group.js";
import { joinPath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { Check, DraftFinding } from "../check.js";
import { correctionsFor, fixedPart, globEdits } from "./corrections.js";

const MOST_PATHS_TESTED = 200;

export const deadGlob: Check = {
  id: "dead-glob",
  severity: "warning",
  inCommit: (repository) => deadRules(repository, () => true),
  inChange(change) {
    const { base, head } = change;
    const moved = [...change.removed, ...change.added];
    const affected = affectedPaths(change);
    // Testing a few changed paths against each rule is cheaper than searching the tree for each rule.
    const canDiffer = ({ path, scope }: LoadedFile) =>
      affected.has(path) || moved.length > MOST_PATHS_TESTED || moved.some((other) => isMatch(scope, other));
    return { before: deadRules(base, canDiffer), after: deadRules(head, canDiffer, change) };
  },
};

function deadRules({ snapshot, files }: Repository, isWanted: (rule: LoadedFile) => boolean, change?: Change) {
  return [...files.values()].flatMap(({ loads }) =>
    // Links can give an agent one rule in several folders, and one match is enough.
    [...groupBy(loads, ({ agent }) => agent)].flatMap(([agent, ways]) => {
      const scoped = ways.map(({ file }) => file).filter(({ load }) => load !== "listed");
      const [rule] = scoped;
      if (!rule || !scoped.every(hasOwnGlobs) || !scoped.some(isWanted)) return [];
      return scoped.every(({ scope }) => isDead(scope, snapshot)) ? findingOf(rule, agent, snapshot, change) : [];
    }),
  );
}

function hasOwnGlobs({ load, scope, arrival }: LoadedFile): boolean {
  return load === "scoped" && scope.globs.length > 0 && arrival.by !== "import";
}

// Whether a nested rule's globs start from its folder or from the root is not known for every agent.
function isMatch(scope: Scope, path: string): boolean {
  return scope.matches(path) || (scope.folder !== "" && scope.matches(joinPath(scope.folder, path)));
}

function isDead(scope: Scope, snapshot: Snapshot): boolean {
  const globs = scope.globs.filter((glob) => !glob.startsWith("!"));
  for (const glob of globs) {
    for (const path of candidatesFor(snapshot, glob, scope.folder)) if (isMatch(scope, path)) return false;
  }
  return globs.length > 0 && !globs.flatMap(expandBraces).some((glob) => mayMatchUnseen(glob, scope.folder, snapshot));
}

/** Files that git ignores, or that lie behind a link or in a submodule, are there for the agent and not for us. */
function mayMatchUnseen(glob: string, folder: string, snapshot: Snapshot): boolean {
  const { status, links } = snapshot.resolve(joinPath(folder, fixedPart(glob)));
  const sample = joinPath(folder, glob.replace(/^\.?\/|\*\*\//g, "").replace(/\*+/g, "x"));
  return status === "submodule" || links.length > 0 || mayBeGitIgnored(snapshot, sample);
}

function findingOf(
  { path, scope, kind }: LoadedFile,
  agent: string,
  snapshot: Snapshot,
  change?: Change,
): DraftFinding {
  const removed = [...(change?.removed ?? [])].filter((gone) => isMatch(scope, gone));
  const corrections = correctionsFor(scope, removed, snapshot, change);
  const shown = (globs: readonly string[], word: "and" | "or") =>
    listOf([...globs.slice(0, 4).map((glob) => code(glob)), ...(globs.length > 4 ? ["the other globs"] : [])], word);
  const place = scope.folder ? ` in ${code(`${scope.folder}/`)}` : "";
  const [gone] = removed;
  const cause = gone && ` now that this change ${change?.renames.has(gone) ? "moves" : "removes"} ${code(gone)}`;
  return {
    path,
    line: scope.line ?? 1,
    subject: "globs",
    agents: [agent],
    cause: gone === undefined ? undefined : { path: gone, side: "base" },
    edits: globEdits(path, scope.line ?? 1, corrections, snapshot),
    explain: (agents) => ({
      what: `No file${place} matches ${shown(scope.globs, "or")}${cause ?? ""}.`,
      consequence: `This ${kind === "skill" ? "skill" : "rule"} never attaches in ${listOf(agents, "or")}.`,
      fix: corrections.size
        ? `Use ${shown([...corrections.values()], "and")}.`
        : "Correct the pattern, or remove the file.",
    }),
  };
}
