import { isOwnSource, type Step } from "../../context/steps.js";
import { allDependencies, declaredIn, isDependencyFile, lastPartOf } from "../../project/dependencies.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { blobOfText } from "../../snapshot/text-blob.js";
import type { TreeEntry } from "../../tree/tree.js";
import type { GoneName } from "./gone-name.js";
import { laterVersions, longestLived, type Version } from "./past-names.js";

const MAX_MANIFESTS = 200;

/** What a step takes out of a manifest that still parses. */
export function dependenciesRemovedBy(step: Step, changes = step.changes): GoneName[] {
  const manifests = changes.filter(({ before }) => before && isDependencyFile(before.path) && isOwnSource(before));
  return manifests.slice(0, MAX_MANIFESTS).flatMap((change) => {
    const [old = [], now] = [declarations(change.before, step.before), declarations(change.after, step.after)];
    const kept = new Set(now?.map(({ name }) => name));
    const gone = now ? old.filter(({ name }) => !kept.has(name)) : [];
    return gone.map(
      ({ name, line }): GoneName => ({ name, kind: "dependency", spellings: spellingsOf(name), step, change, line }),
    );
  });
}

/** The same for the steps of history, newest first. Only those near a version that is read anyway are looked at. */
export function dependenciesRemovedFrom(
  versions: Version[],
  snapshot: Snapshot,
  isCited: (name: string) => boolean,
): GoneName[] {
  const manifests = versions.filter(({ path }) => isDependencyFile(path));
  const sample = longestLived(manifests, MAX_MANIFESTS);
  const current = new Set(allDependencies(snapshot)?.map(({ name }) => name));
  const newest = new Map(
    sample.toReversed().flatMap((file) => (declarations(file, snapshot) ?? []).map(({ name }) => [name, file])),
  );
  const found = [...newest].flatMap(([name, file]) =>
    !current.has(name) && spellingsOf(name).some(isCited) ? file : [],
  );
  const removals = [...laterVersions(found, manifests, sample), ...new Set(found)].sort(
    (a, b) => a.step.age - b.step.age,
  );
  return removals.flatMap(({ step, change }) => dependenciesRemovedBy(step, [change]));
}

/** Those that no manifest of the tree declares under any of their spellings. */
export function undeclared(gone: GoneName[], snapshot: Snapshot): GoneName[] {
  const current = gone.length ? allDependencies(snapshot) : undefined;
  const spellings = new Set(current?.flatMap(({ name }) => spellingsOf(name)));
  return current ? gone.filter((one) => !one.spellings.some((spelling) => spellings.has(spelling))) : [];
}

function declarations(file: TreeEntry | undefined, snapshot: Snapshot) {
  if (!file) return [];
  return snapshot.memo(`declared:${file.path}:${file.id}`, () => {
    const text = snapshot.codebase.textOf(file);
    return text === undefined ? undefined : declaredIn(file.path, blobOfText(text));
  });
}

/** "owner/action", "group:artifact" and a Go module go by their last part too, but "@scope/core" does not. */
function spellingsOf(name: string): string[] {
  const last = lastPartOf(name);
  const short = name.startsWith("@") || (last !== name && !last.includes("-") && !name.includes(".")) ? [] : [last];
  return [...new Set([name, ...short, ...short.map((word) => word.charAt(0).toUpperCase() + word.slice(1))])];
}
