import intersects from "semver/ranges/intersects.js";
import minVersion from "semver/ranges/min-version.js";
import validRange from "semver/ranges/valid.js";
import { isForeign } from "../../agents/ownership.js";
import { foldersAt } from "../../context/homes.js";
import type { Change } from "../../context/repository.js";
import { changedPaths } from "../../context/sides.js";
import {
  allDependencies,
  type Dependency,
  dependenciesIn,
  dependenciesInFolder,
  isProduct,
  spellingsOf,
} from "../../project/dependencies.js";
import type { Runtime } from "../../project/ecosystem.js";
import { RUNTIMES, type VersionSetting, versionSettingsFor, versionSettingsIn } from "../../project/runtimes.js";
import { type StatedVersion, statedVersionsOf } from "../../rules/stated-versions.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { escapeRegExp } from "../../text/matches.js";
import { chainTo, folderOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import type { Topic, Verdict } from "./topic.js";

export const versions: Topic = {
  mayConcern: (text) => /[a-z]\W{1,9}v?\d(?!\d*[.)] )|[a-z][^\w\n]{1,9}v?\d/i.test(text),
  alteredBy(change) {
    const names = [...alteredNames(change)].map((name) => escapeRegExp(name.replace(/ edition$/, "")));
    const words = new RegExp(`(?<!\\w)(?:${names.join("|")})\\b[^\\n]{0,30}\\d`, "i");
    return names.length ? (text) => words.test(text) : undefined;
  },
  consequence: "would work to the wrong version",
  verdictsOn: (file, snapshot, change) =>
    statedVersionsOf(file.blob).flatMap((readings) => {
      const verdicts = readings.map((stated) => {
        const folders = foldersAt(file, stated.block, snapshot);
        const name = stated.name.toLowerCase();
        const runtime = RUNTIMES.find(({ spellings }) => spellings.includes(name));
        const searchesAll = isProduct(name) || (!!change && alteredNames(change).has(name));
        return runtime
          ? onRuntime(stated, runtime, folders, snapshot)
          : onDependency(stated, folders, snapshot, searchesAll);
      });
      return verdicts.find(Boolean) ?? [];
    }),
};

/** What prose may call the runtimes and dependencies whose versions the change alters. */
function alteredNames(change: Change): ReadonlySet<string> {
  const versionsIn = (snapshot: Snapshot, path: string) => [
    ...RUNTIMES.flatMap((runtime) =>
      versionSettingsIn(snapshot, path, runtime).map(({ range }) => ({ spellings: runtime.spellings, range })),
    ),
    ...(dependenciesIn(snapshot, path) ?? []).map((one) => ({
      spellings: spellingsOf(one),
      range: one.range,
    })),
  ];
  const keyOf = ({ spellings, range }: { spellings: string[]; range?: string }) => `${spellings[0]} ${range}`;
  const alteredIn = (path: string) => {
    const [before, after] = [versionsIn(change.base.snapshot, path), versionsIn(change.head.snapshot, path)];
    const [was, is] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
    return [...before, ...after]
      .filter((one) => was.has(keyOf(one)) !== is.has(keyOf(one)))
      .flatMap(({ spellings }) => spellings);
  };
  return change.memo(alteredNames, () => new Set(changedPaths(change).flatMap(alteredIn).filter(Boolean)));
}

function saying(name: string, { version, isMinimum }: StatedVersion): string {
  return `says ${name} ${version}${isMinimum ? " or later" : ""}`;
}

function onRuntime(
  stated: StatedVersion,
  runtime: Runtime,
  folders: string[],
  snapshot: Snapshot,
): Verdict | undefined {
  const { version, line, isGeneral } = stated;
  const byFolder = folders.map((folder) =>
    versionSettingsFor(snapshot, folder, runtime).filter(({ range }) => validRange(range)),
  );
  const objections = byFolder.map((settings) => objectionTo(stated, settings));
  const agrees = objections.includes(undefined);
  const setting = agrees ? byFolder.flat()[0] : objections[0];
  // "The workers use Python 3.11" agrees with ">=3.10" without being about it.
  if (!setting || (agrees && !isGeneral && !byFolder.flat().some((one) => isOldest(version, one)))) return undefined;
  const sets = `${setting.kind === "pin" ? "pins" : "requires"} ${code(setting.written)}`;
  return { line, says: saying(runtime.name, stated), sets, setting, agrees, isCertain: isGeneral };
}

/** Whether it is the pinned version, or the oldest that is supported. */
function isOldest(version: string, { range }: VersionSetting): boolean {
  return intersects(minVersion(range)?.version ?? "", version);
}

/** The setting that the version goes against, if any does. */
function objectionTo({ version, isMinimum }: StatedVersion, settings: VersionSetting[]): VersionSetting | undefined {
  const pins = settings.filter(({ kind }) => kind === "pin");
  const requirements = settings.filter(({ kind }) => kind === "requirement");
  if (pins.some(({ range }) => intersects(range, version))) return undefined;
  const unmet = requirements.find(({ range }) => !intersects(range, version));
  if (unmet) return unmet;
  // A text may name the oldest version that is supported, whichever one is pinned for daily work.
  if (requirements.some((requirement) => isOldest(version, requirement))) return undefined;
  return isMinimum && pins.some(({ range }) => intersects(range, `>=${version}`)) ? undefined : pins[0];
}

function onDependency(
  stated: StatedVersion,
  folders: string[],
  snapshot: Snapshot,
  searchesAll: boolean,
): Verdict | undefined {
  const { name, version, isMinimum, line, isGeneral } = stated;
  const isMeant = (one: Dependency) =>
    spellingsOf(one).includes(name.toLowerCase()) && !!one.range && !!validRange(one.range);
  // People write "SQLAlchemy 2.0" for the whole of version 2.
  const meant = `${isMinimum ? ">=" : ""}${version.replace(/^([1-9]\d*)\.0$/, "$1")}`;
  const allows = ({ range = "" }: Dependency) => intersects(range.replace(/(?<=\d)-[a-z][\w.-]*/gi, ""), meant);
  const everywhere = () => allDependencies(snapshot)?.filter((one) => isMeant(one) && !isForeign(one.path));
  const near = folders.flatMap((folder) => {
    const inChain = chainTo(folder).map((outer) => dependenciesInFolder(snapshot, outer).filter(isMeant));
    return inChain.findLast(({ length }) => length) ?? [];
  });
  if (!near.length && !searchesAll) return undefined;
  // Text at the root may be about any package.
  const decidesAlone = near.some(allows) || near.some(({ path }) => folderOf(path));
  const others = decidesAlone ? [] : everywhere();
  const declared = others ? [...near, ...others] : [];
  const setting = declared.find(allows) ?? declared[0];
  if (!setting) return undefined;
  const sets = `declares ${code(`${setting.name} ${setting.version}`)}`;
  const shown = isProduct(name.toLowerCase()) ? name : code(name);
  return { line, says: saying(shown, stated), sets, setting, agrees: allows(setting), isCertain: isGeneral };
}
