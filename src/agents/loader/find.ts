import type { Snapshot } from "../../snapshot/snapshot.js";
import { expandBraces } from "../../text/braces.js";
import { globMatcher, hasWildcard } from "../../text/glob.js";
import { folderOf, joinPath, nameOf } from "../../text/paths.js";
import type { Source } from "../source.js";

/** The folders, at any depth, that hold the first part of a source's path. */
export function foldersHolding(snapshot: Snapshot, { path, anyCase }: Source): string[] {
  const [first = ""] = path.split("/");
  return snapshot
    .named(first)
    .filter((found) => anyCase || nameOf(found) === first)
    .map(folderOf);
}

/** The paths that a source names in one folder, as found: they may be symlinks, and broken ones. */
export function pathsOf(snapshot: Snapshot, source: Source, folder: string): string[] {
  const { holds, anyCase } = source;
  const path = joinPath(folder, source.path);
  if (anyCase && !holds) {
    const name = nameOf(path).toLowerCase();
    const inFolder = snapshot.children(snapshot.resolve(folderOf(path)).path);
    return inFolder.filter((other) => other.toLowerCase() === name).map((other) => joinPath(folderOf(path), other));
  }
  if (!holds) return [path];
  const counts = (found: string) =>
    isBrokenLink(snapshot, found) || holds.endings.some((end) => (anyCase ? found.toLowerCase() : found).endsWith(end));
  // A skill is a folder of its own, so a SKILL.md directly in the skills folder is none.
  const isLoose = (found: string) => source.kind === "skill" && found === `${path}/SKILL.md`;
  if (isBrokenLink(snapshot, path)) return [path];
  const linksAbove = snapshot.resolve(path).links.length;
  const isReached = (found: string) =>
    !holds.skipsLinkedFolders || snapshot.resolve(folderOf(found)).links.length === linksAbove;
  return filesBelow(snapshot, path, holds.depth).filter(
    (found) => counts(found) && !isLoose(found) && isReached(found),
  );
}

export function isBrokenLink(snapshot: Snapshot, path: string): boolean {
  const { status } = snapshot.resolve(path);
  if (status !== "absent" && status !== "outside" && status !== "loop") return false;
  const parent = snapshot.resolve(folderOf(path));
  return parent.status === "folder" && snapshot.entry(joinPath(parent.path, nameOf(path)))?.kind === "symlink";
}

/** What lies up to `depth` levels below a folder, through linked folders, each of which is entered once. */
export function filesBelow(snapshot: Snapshot, folder: string, depth: number, entered = new Set<string>()): string[] {
  const real = snapshot.resolve(folder);
  if (real.status !== "folder" || depth < 1 || entered.has(real.path)) return [];
  entered.add(real.path);
  return snapshot.children(real.path).flatMap((name) => {
    const path = joinPath(folder, name);
    const { status } = snapshot.resolve(joinPath(real.path, name));
    return status === "folder" ? filesBelow(snapshot, path, depth - 1, entered) : path;
  });
}

/** The files that a glob matches from the repository root. */
export function filesMatching(snapshot: Snapshot, glob: string): string[] {
  return snapshot.memo(`glob:${glob}`, () => candidatesFor(snapshot, glob).filter(globMatcher([glob], "rooted")));
}

/** Files among which all matches of a glob lie, in any style and letter case. The indexes spare a scan of every path. */
export function candidatesFor(snapshot: Snapshot, glob: string): string[] {
  const candidates = expandBraces(glob).flatMap((pattern) => {
    const parts = pattern.split("/").filter((part) => part && part !== ".");
    const name = parts.findLast((part) => !hasWildcard(part) && /^[ -~]+$/.test(part));
    if (name)
      return snapshot.named(name).flatMap((path) => (snapshot.isFolder(path) ? snapshot.filesUnder(path) : path));
    const extension = /\.\w+$/.exec(pattern)?.[0].toLowerCase();
    return extension ? (byExtension(snapshot).get(extension) ?? []) : snapshot.entries.map(({ path }) => path);
  });
  return [...new Set(candidates)];
}

function byExtension(snapshot: Snapshot): Map<string, string[]> {
  return snapshot.memo("extensions", () => {
    const index = new Map<string, string[]>();
    for (const { path } of snapshot.entries) {
      // A folder's extension counts too: "*.xcodeproj" takes in what lies below it.
      for (const extension of new Set(path.toLowerCase().match(/\.\w+(?=\/|$)/g))) {
        const paths = index.get(extension);
        if (paths) paths.push(path);
        else index.set(extension, [path]);
      }
    }
    return index;
  });
}
