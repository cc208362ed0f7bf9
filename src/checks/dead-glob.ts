import type { LoadedFile, Scope } from "../agents/agent.js";
import { candidatesFor, filesMatching } from "../agents/loader/glob-search.js";
import { isGitIgnored } from "../snapshot/git-ignore.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { expandBraces } from "../text/braces.js";
import { hasWildcard } from "../text/glob.js";
import { joinPath, relativePath } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, Edit, Hit } from "./check.js";
import { towardsSource } from "./loading/generated.js";
import type { Change, Repository } from "./repository.js";

export const deadGlob: Check = {
  id: "dead-glob",
  severity: "warning",
  find(repository, change) {
    const { snapshot, files, affected } = repository;
    const affectedPaths = new Set(affected.map(({ path }) => path));
    const moved = change ? [...change.removed, ...change.added] : [];
    // Testing a few changed paths against each rule is cheaper than searching the tree for each rule.
    const canDiffer = ({ path, scope }: LoadedFile) =>
      affectedPaths.has(path) || moved.length > 200 || moved.some((other) => isMatch(scope, other));
    return (moved.length ? [...files.values()] : affected).flatMap(({ blob, loads }) => {
      const scoped = loads.filter(
        ({ file }) => file.load === "scoped" && file.scope.globs.length && file.arrival.by !== "import",
      );
      const dead = scoped.length
        ? blob.analyse(() => scoped.filter(({ file }) => canDiffer(file) && isDead(file.scope, snapshot)))
        : [];
      return dead.map(({ agent, file }) => towardsSource(hitOf(file, agent, repository, change), repository));
    });
  },
};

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
  return (
    status === "submodule" || links.length > 0 || isGitIgnored(snapshot, sample) || isGitIgnored(snapshot, `${sample}/`)
  );
}

/** The folders before the first wildcard, or the whole of a plain path. */
function fixedPart(glob: string): string {
  const parts = glob.replace(/^\.?\/|\/$/g, "").split("/");
  const wild = parts.findIndex(hasWildcard);
  return parts.slice(0, wild < 0 ? undefined : wild).join("/");
}

function hitOf({ path, scope, kind }: LoadedFile, agent: string, repository: Repository, change?: Change): Hit {
  const removed = repository.side === "head" ? [...(change?.removed ?? [])].filter((gone) => isMatch(scope, gone)) : [];
  const corrections = new Map(
    scope.globs.flatMap((glob) => {
      const corrected = afterRename(glob, scope, removed, change) ?? loosened(glob, scope, repository.snapshot);
      return corrected ? [[glob, corrected] as const] : [];
    }),
  );
  const shown = (globs: readonly string[], word: "and" | "or") =>
    listOf([...globs.slice(0, 4).map((glob) => code(glob)), ...(globs.length > 4 ? ["the other globs"] : [])], word);
  const place = scope.folder ? ` in ${code(`${scope.folder}/`)}` : "";
  const [gone] = removed;
  return {
    path,
    line: scope.line ?? 1,
    subject: "globs",
    agents: [agent],
    cause: gone === undefined ? undefined : { path: gone, side: "base" },
    edits: editsFor(path, scope.line ?? 1, corrections, repository),
    explain: (agents) => ({
      what: `No file${place} matches ${shown(scope.globs, "or")}${gone === undefined ? "" : ` now that this change ${change?.renames.has(gone) ? "moves" : "removes"} ${code(gone)}`}.`,
      consequence: `This ${kind === "skill" ? "skill" : "rule"} never attaches in ${listOf(agents, "or")}.`,
      fix: corrections.size
        ? `Use ${shown([...corrections.values()], "and")}.`
        : "Correct the pattern, or remove the file.",
    }),
  };
}

function afterRename(glob: string, { folder }: Scope, removed: string[], change?: Change): string | undefined {
  const fixed = fixedPart(glob);
  const old = joinPath(folder, fixed);
  const homes = removed
    .filter((path) => fixed && `${path}/`.startsWith(`${old}/`))
    .flatMap((path) => {
      const [renamed, rest] = [change?.renames.get(path), path.slice(old.length)];
      return renamed === undefined
        ? []
        : [renamed.endsWith(rest) ? renamed.slice(0, renamed.length - rest.length) : ""];
    });
  const [home] = homes;
  const moved = home && homes.every((other) => other === home) ? relativePath(folder, home) : "";
  return moved && !moved.startsWith("..") && !hasWildcard(moved) ? glob.replace(fixed, () => moved) : undefined;
}

/** The glob without a leading "./", or freed to match at any depth, where it then finds files. */
function loosened(glob: string, { folder }: Scope, snapshot: Snapshot): string | undefined {
  const bare = glob.replace(/^\.?\//, "");
  const forms = bare.includes("/") ? [bare] : [bare, `**/${bare}`];
  return forms.find((form) => form !== glob && filesMatching(snapshot, joinPath(folder, form)).length > 0);
}

function editsFor(
  path: string,
  line: number,
  corrections: Map<string, string>,
  { snapshot }: Repository,
): Edit[] | undefined {
  const lines = corrections.size ? (snapshot.read(path)?.lines ?? []) : [];
  let endLine = line;
  while (/^\s*- |^\s+\S/.test(lines[endLine] ?? "")) endLine += 1;
  const written = lines.slice(line - 1, endLine);
  const fixed = written.map((text) =>
    text.replace(/[^\s"',[\]{}]+(?:\{[^{}]*\}[^\s"',[\]{}]*)*/g, (glob) => corrections.get(glob) ?? glob),
  );
  return fixed.join() === written.join() ? undefined : [{ kind: "replace", path, line, endLine, lines: fixed }];
}
