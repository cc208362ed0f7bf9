import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf, joinPath, nameOf } from "../../text/paths.js";
import type { Source } from "../source.js";

/** The folders, at any depth, that hold the first part of a source's path. */
export function foldersHolding(snapshot: Snapshot, { path, anyCase }: Pick<Source, "path" | "anyCase">): string[] {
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
    (folderOf(found) === path && isBrokenLink(snapshot, found)) ||
    holds.endings.some((end) => (anyCase ? found.toLowerCase() : found).endsWith(end));
  // A skill is a folder of its own, so a SKILL.md directly in the skills folder is none.
  const isLoose = (found: string) => source.kind === "skill" && found === `${path}/SKILL.md`;
  if (isBrokenLink(snapshot, path)) return [path];
  const linksAbove = snapshot.resolve(path).links.length;
  const isReached = (found: string) =>
    !holds.skips || snapshot.resolve(holds.skips === "all links" ? found : folderOf(found)).links.length === linksAbove;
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
