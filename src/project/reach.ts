import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo, folderOf, nameOf, resolvePath } from "../text/paths.js";
import type { TaskKind } from "./ecosystem.js";
import type { Invocation } from "./invocations.js";
import { foldersNamed } from "./locate.js";
import { allManifests, type Manifest, manifestAt, manifestPathsIn } from "./manifests.js";

export interface Reach {
  /** The manifests that a reader would run the command against, most likely first. */
  manifests: Manifest[];
  /** No other manifest can be meant. */
  isExact: boolean;
}

/** Undefined when the command runs somewhere unknown. */
export function reachOf(
  { kind, folders, packages }: Invocation,
  homes: readonly string[],
  snapshot: Snapshot,
): Reach | undefined {
  if (packages.length && kind.scope !== "repository") {
    const selected = packages.map((selector) => selectPackages(selector, kind, homes, snapshot));
    if (selected.includes(undefined)) return undefined;
    return { manifests: selected.flatMap((manifests) => manifests ?? []), isExact: true };
  }
  if (folders.includes(undefined)) return undefined;
  const starts = folders.flatMap((folder) => (folder ? foldersNamed(folder, homes, snapshot) : homes));
  if (starts.length === 0) return undefined;
  if (kind.scope === "repository") {
    const manifests = allManifests(snapshot, kind);
    return manifests && { manifests, isExact: true };
  }
  const nearest = (start: string) =>
    (kind.scope === "folder" ? [start] : chainTo(start)).findLast(
      (folder) => manifestPathsIn(snapshot, folder, kind).length,
    ) ?? [];
  return { manifests: manifestsIn(starts.flatMap(nearest), kind, snapshot), isExact: !folders.includes("") };
}

/** Whether a runner that starts from one of these manifests may know the name, as a task or as something else. */
export function mayAnswer(manifests: readonly Manifest[], invocation: Invocation, snapshot: Snapshot): boolean {
  const { name, kind } = invocation;
  return manifests.some(
    ({ path, tasks, mayAccept }) =>
      tasks.has(name) || mayAccept(name) || kind.hasOther?.(invocation, folderOf(path), snapshot),
  );
}

function manifestsIn(folders: readonly string[], kind: TaskKind, snapshot: Snapshot): Manifest[] {
  return [...new Set(folders)]
    .flatMap((folder) => manifestPathsIn(snapshot, folder, kind))
    .map((path) => manifestAt(snapshot, path, kind));
}

function selectPackages(
  selector: string,
  kind: TaskKind,
  homes: readonly string[],
  snapshot: Snapshot,
): Manifest[] | undefined {
  if (selector === "") return manifestsIn(homes, kind, snapshot).slice(-1);
  if (/\.\.\.|[![{*]/.test(selector)) return allManifests(snapshot, kind);

  const byPath = manifestsIn(
    homes.flatMap((home) => resolvePath(home, selector) ?? []),
    kind,
    snapshot,
  );
  // A package usually lies in a folder of its name, which spares reading all the others.
  const likely = manifestsIn(snapshot.named(nameOf(selector)), kind, snapshot);
  const byName = likely.filter(({ packageName }) => packageName === selector);
  if (byName.length || (byPath.length && selector.includes("/"))) return [...byName, ...byPath];
  if (likely.some(({ isRead }) => !isRead)) return undefined;
  const found = allManifests(snapshot, kind)?.filter(({ packageName = "" }) =>
    [packageName, nameOf(packageName)].includes(selector),
  );
  return found?.length === 0 ? byPath : found;
}
