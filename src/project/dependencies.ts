import type { Snapshot } from "../snapshot/snapshot.js";
import { joinPath } from "../text/paths.js";
import type { Declaration } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { manifestsMatching, textAt } from "./readers.js";

export interface Dependency extends Declaration {
  /** The manifest. */
  path: string;
  /** The version in the notation of npm's semver, as far as it can be put so. */
  range?: string;
}

const FORMATS = ECOSYSTEMS.flatMap(({ dependencies = [] }) => dependencies);

export function isDependencyFile(path: string): boolean {
  return FORMATS.some(({ paths }) => paths.test(path));
}

/** What one manifest declares. Undefined when it is absent or does not parse. */
export function dependenciesIn(snapshot: Snapshot, path: string): Dependency[] | undefined {
  return snapshot.memo(`dependencies:${path}`, () => {
    const format = FORMATS.find(({ paths }) => paths.test(path));
    const blob = format && textAt(snapshot, path);
    const rangeOf = (version?: string) => version && (format?.asRange?.(version.slice(0, 100)) ?? version);
    return blob && format.read(blob)?.map((found) => ({ ...found, path, range: rangeOf(found.version) }));
  });
}

/** What the manifests directly in `folder` declare. */
export function dependenciesInFolder(snapshot: Snapshot, folder: string): Dependency[] {
  return snapshot.memo(`dependencies-in:${folder}`, () =>
    snapshot.children(folder).flatMap((name) => dependenciesIn(snapshot, joinPath(folder, name)) ?? []),
  );
}

/** What all manifests declare, without those that do not parse. Undefined when there are too many to read. */
export function allDependencies(snapshot: Snapshot): Dependency[] | undefined {
  return snapshot.memo("all-dependencies", () =>
    manifestsMatching(snapshot, isDependencyFile)?.flatMap((path) => dependenciesIn(snapshot, path) ?? []),
  );
}
