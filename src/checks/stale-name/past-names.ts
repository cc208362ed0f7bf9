// Reading every old version of every file would take minutes. A name that instructions cite lived for a while, so the
// versions that lasted longest are read first, and then only the later versions of the files that had the name.

import type { ContextFile } from "../../context/repository.js";
import { isOwnSource, type OldFile, stepsTo } from "../../context/steps.js";
import { WantedNames } from "../../project/source-names.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import type { GoneName } from "./gone-name.js";
import { addTraces, goneNameOf, type Trace } from "./traces.js";

export interface Version extends OldFile {
  /** The number of steps for which it lasted. */
  lifetime: number;
}

const MAX_VERSIONS = 8_000;
const MAX_LATER_VERSIONS = 100;

/** The versions that were replaced since the oldest of the files was added, newest first. */
export function versionsSince(files: readonly ContextFile[], snapshot: Snapshot): Version[] {
  const steps = stepsTo(snapshot);
  const added = new Map(
    steps.flatMap(({ changes, age }) => changes.flatMap(({ path, before }) => (before ? [] : [[path, age]]))),
  );
  // The root's instructions often began under their other name.
  const ages = [
    ...files.map(({ path }) => added.get(path) ?? steps.length),
    added.get("CLAUDE.md") ?? 0,
    added.get("AGENTS.md") ?? 0,
  ];
  const recent = steps.slice(0, Math.max(...ages) + 1);
  const written = new Map<string, number>();
  const versions = recent.toReversed().flatMap((step) =>
    step.changes.flatMap((change): Version[] => {
      const lifetime = (written.get(change.path) ?? recent.length) - step.age;
      written.set(change.path, step.age);
      return change.before && isOwnSource(change.before) ? [{ ...change.before, step, change, lifetime }] : [];
    }),
  );
  const notAtHand = snapshot.codebase.history()?.notAtHand;
  const atHand = versions.filter(({ id }) => !notAtHand?.has(id));
  // A clone that leaves out only large files lacks little that matters here.
  if (atHand.length < versions.length * 0.9) snapshot.codebase.unchecked.add("old-content");
  return atHand.reverse();
}

/** At most `count` of them, in their order. */
export function longestLived(versions: Version[], count: number): Version[] {
  const chosen = new Set(versions.toSorted((a, b) => b.lifetime - a.lifetime).slice(0, count));
  return versions.filter((version) => chosen.has(version));
}

/** For each name that one of the versions had as its own, the step that took it out of that file. */
export function codeNamesRemovedFrom(versions: Version[], names: string[], snapshot: Snapshot): GoneName[] {
  const sample = longestLived(versions, MAX_VERSIONS);
  const search = (topic: string, wantedNames: string[], files: Version[]) =>
    snapshot.codebase.search<Trace, Version>(topic, wantedNames, (open) => {
      const wanted = new WantedNames(open);
      const look = (file: Version, text: string, found: Map<string, Trace>) => {
        addTraces(found, file, wanted.sightingsIn(file.path, text));
        return false;
      };
      return { files, look };
    });
  const sampled = [...(search("sampled", names, sample)?.values() ?? [])];
  const own = sampled.filter((trace) => goneNameOf(trace));
  const [ownFiles, ownNames] = [own.map(({ file }) => file), own.map(({ sighting }) => sighting.name)];
  const latest = search("latest", ownNames, laterVersions(ownFiles, versions, sample));
  if (!latest) return [];
  return own.flatMap((trace) => {
    const newer = latest.get(trace.sighting.name);
    const lastedLonger = newer?.sighting.role === trace.sighting.role && newer.file.step.age < trace.file.step.age;
    return goneNameOf(trace, lastedLonger ? newer.file : trace.file) ?? [];
  });
}

/** What followed each of `found` at its path, up to the next version of the sample. Newest first. */
export function laterVersions(found: OldFile[], versions: Version[], sample: Version[]): Version[] {
  const [byPath, sampled] = [groupBy(versions, ({ path }) => path), new Set(sample)];
  const later = new Set(
    [...new Set(found)].flatMap((version) => {
      const following = (byPath.get(version.path) ?? []).filter(({ step }) => step.age < version.step.age).reverse();
      const end = following.findIndex((other) => sampled.has(other));
      return following.slice(0, Math.min(end < 0 ? following.length : end, MAX_LATER_VERSIONS));
    }),
  );
  return versions.filter((version) => later.has(version));
}
