import { jsonOf, valueAt } from "../../snapshot/settings-file.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { chainTo, joinPath, nameOf, resolvePath } from "../../text/paths.js";
import { foldersNamed } from "../locate.js";
import type { Invocation } from "./invocations.js";
import { allManifestPaths, type Manifest, manifestAt, manifestPathsIn } from "./manifests.js";
import type { Family } from "./task-table.js";

/** Past this many manifests, reading them all costs more than a finding is worth. */
const MAX_MANIFESTS = 500;

export interface Reach {
  /** The manifests that a reader would run the command against, most likely first. */
  manifests: Manifest[];
  /** The command itself says where it runs, so no other manifest can be meant. */
  isExact: boolean;
}

/** Undefined when the command runs somewhere unknown. */
export function reachOf(invocation: Invocation, homes: readonly string[], snapshot: Snapshot): Reach | undefined {
  const { family, folders, packages } = invocation;
  const read = (paths: string[]) => [...new Set(paths)].map((path) => manifestAt(snapshot, path, family));
  if (packages.length) {
    const selected = packages.map((selector) => selectPackages(selector, family, homes, snapshot));
    return selected.includes(undefined)
      ? undefined
      : { manifests: read(selected.flatMap((paths) => paths ?? [])), isExact: true };
  }
  if (folders.includes(undefined)) return undefined;
  const starts = folders.flatMap((folder) => (folder ? entered(folder, homes, snapshot) : homes));
  if (starts.length === 0) return undefined;
  // Every runner but make looks upwards for its file.
  const nearest = (start: string) =>
    (family === "make" ? [start] : chainTo(start))
      .map((folder) => manifestPathsIn(snapshot, folder, family))
      .findLast(({ length }) => length) ?? [];
  return { manifests: read(starts.flatMap(nearest)), isExact: !folders.includes("") };
}

/** Every manifest of a family, unless there are too many to read. */
export function allManifests(snapshot: Snapshot, family: Family): Manifest[] | undefined {
  const paths = allManifestPaths(snapshot, family);
  if (paths.length > MAX_MANIFESTS) return undefined;
  return snapshot.memo(`all-manifests:${family}`, () => paths.map((path) => manifestAt(snapshot, path, family)));
}

export function packageNameOf(snapshot: Snapshot, manifest: string): string {
  return String(valueAt(jsonOf(snapshot.read(manifest)), "name") ?? "");
}

function entered(folder: string, homes: readonly string[], snapshot: Snapshot): string[] {
  const direct = homes.flatMap((home) => resolvePath(home, folder) ?? []).filter((path) => snapshot.isFolder(path));
  return direct.length ? direct : foldersNamed(folder, homes, snapshot);
}

function selectPackages(selector: string, family: Family, homes: readonly string[], snapshot: Snapshot) {
  if (selector === "") return homes.flatMap((home) => manifestPathsIn(snapshot, home, family)).slice(-1);
  const all = allManifestPaths(snapshot, family);
  const isBounded = all.length <= MAX_MANIFESTS;
  if (/\.\.\.|[![{*]/.test(selector)) return isBounded ? all : undefined;

  const inFolder = homes.flatMap((home) => resolvePath(home, selector) ?? []).map((to) => joinPath(to, "package.json"));
  const byPath = inFolder.filter((path) => snapshot.entry(path));
  // A package usually lies in a folder of its name, which spares reading all the others.
  const likely = snapshot.named(nameOf(selector)).flatMap((folder) => manifestPathsIn(snapshot, folder, family));
  const byName = likely.filter((path) => packageNameOf(snapshot, path) === selector);
  if (byName.length || (byPath.length && selector.includes("/"))) return [...byName, ...byPath];
  if (likely.some((path) => !snapshot.read(path)) || !isBounded) return undefined;
  const named = snapshot.memo("packages-by-name", () => groupBy(all, (path) => nameOf(packageNameOf(snapshot, path))));
  const namesakes = named.get(nameOf(selector)) ?? [];
  const found = namesakes.filter((path) => !selector.includes("/") || packageNameOf(snapshot, path) === selector);
  return found.length ? found : byPath;
}
