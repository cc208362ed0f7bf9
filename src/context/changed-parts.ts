// Most changes edit a few sections of a file, and the cost of a review should follow that and not the file's length.

import { differsFrom, excerptOf, type SectionTest } from "../markdown/excerpt.js";
import { ignoresOf } from "../markdown/ignores.js";
import { namesOneOf } from "../project/path-mentions.js";
import { chainTo } from "../text/paths.js";
import type { Change, ContextFile, Repository, Sides } from "./repository.js";
import { stepBetween } from "./steps.js";

/** The file with only the sections that pass. */
export function partOf(file: ContextFile, isWanted: SectionTest): ContextFile {
  const blob = excerptOf(file.blob, isWanted);
  return blob === file.blob ? file : { ...file, blob };
}

/** The file's version in the `other` commit, if agents get it there in the same ways. */
export function twinOf(file: ContextFile, other: Repository): ContextFile | undefined {
  const twin = other.files.get(file.path);
  return twin && loadingKeyOf(twin) === loadingKeyOf(file) ? twin : undefined;
}

/** Passes the sections that the file's twin lacks. */
export function isChangedIn(file: ContextFile, other: Repository): SectionTest {
  const twin = twinOf(file, other);
  return twin ? differsFrom(file.blob, twin.blob) : () => true;
}

export function changedPartOf(file: ContextFile, other: Repository): ContextFile {
  return partOf(file, isChangedIn(file, other));
}

/**
 * The affected files in whose changed sections `subjectsIn` finds something that it does not find on the other side.
 * The others can have no new or resolved finding, so they need not be read whole. `isAlsoChanged` passes the sections
 * whose truth the change may alter from outside.
 */
export function affectedFor(
  { base, head }: Change,
  subjectsIn: (part: ContextFile, side: Repository) => string[],
  isAlsoChanged?: (text: string) => boolean,
): Sides<ContextFile[]> {
  const foundOn = (side: Repository, other: Repository) =>
    new Map(
      side.affected.map((file) => {
        const isChanged = isChangedIn(file, other);
        const part = partOf(file, (text, section) => isChanged(text, section) || !!isAlsoChanged?.(text));
        const subjects = subjectsIn(part, side).sort().join("\n");
        // An ignore that comes or goes makes a finding new or old, although its subject stays.
        return [file.path, subjects && ignoresOf(file.blob).length ? file.blob.id : subjects];
      }),
    );
  const [before, after] = [foundOn(base, head), foundOn(head, base)];
  const differs = ({ path }: ContextFile) => (before.get(path) ?? "") !== (after.get(path) ?? "");
  return { before: base.affected.filter(differs), after: head.affected.filter(differs) };
}

/** Passes text that may name a file or folder which the change adds, removes or links. */
export function namesMovedPath({ base, head, memo }: Change): (text: string) => boolean {
  return memo(namesMovedPath, () => {
    const [before, after] = [base.snapshot, head.snapshot];
    const paths = stepBetween(before, after)
      .changes.filter((change) => change.before?.kind !== "file" || change.after?.kind !== "file")
      .flatMap(({ path }) => [path, ...chainTo(path).filter((outer) => before.has(outer) !== after.has(outer))]);
    return namesOneOf(paths);
  });
}

/** All that decides who gets the file, when, and how much of it. */
function loadingKeyOf({ kind, loads, via }: ContextFile): string {
  const ways = loads.map(({ agent, startedIn, file: { load, scope, arrival, cut } }) => [
    ...[agent, startedIn, load, scope.folder, ...scope.globs, cut?.line],
    "from" in arrival ? arrival.from : "link" in arrival && arrival.link,
  ]);
  return [kind, via?.by, via?.from, ...ways].join("\0");
}
