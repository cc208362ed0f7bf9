import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { chainTo, joinPath, nameOf } from "../text/paths.js";
import type { Runtime, VersionSource } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { textAt } from "./readers/manifest.js";

/** What one file says about the version of a runtime. */
export interface VersionSetting {
  kind: VersionSource["kind"];
  written: string;
  /** In the notation of npm's semver. */
  range: string;
  path: string;
  line: number;
}

/** Several ecosystems may know of one runtime, as Gradle and Maven do of Java. */
export const RUNTIMES = [
  ...groupBy(
    ECOSYSTEMS.flatMap(({ runtimes = [] }) => runtimes),
    ({ name }) => name,
  ),
].map(
  ([name, parts]): Required<Runtime> => ({
    name,
    spellings: [name.toLowerCase(), ...parts.flatMap(({ spellings = [] }) => spellings)],
    sources: parts.flatMap(({ sources }) => sources),
  }),
);

/** The settings in force in `folder`: of each kind, those of the nearest folder that has any. */
export function versionSettingsFor(snapshot: Snapshot, folder: string, runtime: Runtime): VersionSetting[] {
  const settingsIn = (outer: string) =>
    runtime.sources.flatMap((source) => {
      const { file } = source;
      const names = typeof file === "string" ? [file] : snapshot.children(outer).filter((name) => file.test(name));
      return names.flatMap((name) => settingOf(snapshot, joinPath(outer, name), source));
    });
  return snapshot.memo(`versions:${runtime.name}:${folder}`, () =>
    chainTo(folder)
      .map(settingsIn)
      .reduce((outer, inner) => [...inner, ...outer.filter(({ kind }) => !inner.some((other) => other.kind === kind))]),
  );
}

/** What one file says about the runtime. It reads no file that could not say anything. */
export function versionSettingsIn(snapshot: Snapshot, path: string, { sources }: Runtime): VersionSetting[] {
  const isAt = (file: string) => path.endsWith(file) && `/${path}`.endsWith(`/${file}`);
  return sources
    .filter(({ file }) => (typeof file === "string" ? isAt(file) : file.test(nameOf(path))))
    .flatMap((source) => settingOf(snapshot, path, source));
}

function settingOf(snapshot: Snapshot, path: string, { kind, read, asRange }: VersionSource): VersionSetting[] {
  const blob = textAt(snapshot, path);
  const { version: written = "", line = 1 } = (blob && read(blob)) ?? {};
  if (written.length > 100 || !/^[\s<>=~^v]*\d/.test(written)) return [];
  return [{ kind, written, range: asRange?.(written) ?? written, path, line }];
}
