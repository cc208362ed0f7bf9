import type { Step } from "../../context/steps.js";
import { PathIndex } from "../../snapshot/path-index.js";
import { groupBy } from "../../text/group.js";
import { folderOf, joinPath, nameOf } from "../../text/paths.js";
import { blobId } from "../../tree/blob-id.js";
import type { TreeEntry } from "../../tree/tree.js";

export interface Move {
  to: string;
  /** Its content shows it, or that of the files which move with it. A name alone does not. */
  isCertain: boolean;
}

const COMMON_NAME =
  /^(?:index|main|mod|lib|__init__|readme|skill|agents|claude|package|types|utils|config|page|route)\./i;
const EMPTY = new Set(["", "\n"].flatMap((text) => [blobId(Buffer.from(text)), blobId(Buffer.from(text), "sha256")]));
const MIN_SHARED_LINES = 0.5;
const MIN_SHARED_BY_NAMESAKES = 0.3;
const MAX_COMPARED = 12;
const MAX_NAMESAKES = 50;

/** Where a step takes a file or folder that it removes, if that can be told. */
export function moveOf(path: string, step: Step): Move | undefined {
  return step.after.memo(`move:${step.commit?.id}:${path}`, () => {
    const { removed } = indexOf(step);
    const file = removed.entry(path);
    if (!file) return movedFolder(path, step);
    let likely: Move | undefined;
    for (const guess of [movedUnchanged, movedWithFolder, movedByName, splitUp, similarFile]) {
      const move = guess(file, step);
      if (move?.isCertain) return move;
      likely ??= move;
    }
    return likely;
  });
}

export function removedBy(step: Step): PathIndex {
  return indexOf(step).removed;
}

function indexOf(step: Step) {
  return step.after.memo(step, () => {
    const removed = step.changes.flatMap(({ before, after }) => (before && !after ? before : []));
    const added = step.changes.flatMap(({ before, after }) => (after && !before ? after : []));
    const idsOf = (files: TreeEntry[]) => new Set(files.flatMap(({ id }) => (EMPTY.has(id) ? [] : id)));
    const [removedIds, addedIds] = [idsOf(removed), idsOf(added)];
    const byKey = (files: TreeEntry[], otherIds: Set<string>) =>
      groupBy(
        files.flatMap((file) => {
          const keys = otherIds.has(file.id) ? contentKeysOf(file) : [...nameKeysOf(file), ...placeKeysOf(file)];
          return keys.map((key) => ({ key, file }));
        }),
        ({ key }) => key,
      );
    return {
      removed: new PathIndex(removed),
      added: new PathIndex(added),
      departures: byKey(removed, addedIds),
      arrivals: byKey(added, removedIds),
    };
  });
}

function contentKeysOf({ id, path }: TreeEntry): string[] {
  return [`${id} as ${nameOf(path)}`, id];
}

// What a file keeps when it is moved and edited, the most telling first.
function nameKeysOf({ path }: TreeEntry): string[] {
  const name = nameOf(path);
  const stem = name.replace(/(?<=.)\.[^.]+$/, "").replace(/[-_]/g, "");
  return [
    `in ${folderOf(path)} as ${stem.toLowerCase()}`,
    `under ${nameOf(folderOf(path))} as ${name}`,
    ...(COMMON_NAME.test(name) ? [] : [`as ${name}`]),
  ];
}

function placeKeysOf({ path }: TreeEntry): string[] {
  const extension = /\.[^./]+$/.exec(path)?.[0] ?? "";
  return [`any ${extension}`, `any ${extension} in ${folderOf(path)}`];
}

/** The added file for the first key that exactly one removed and one added file have. */
function onlyArrival(keys: string[], step: Step): TreeEntry | undefined {
  const { arrivals, departures } = indexOf(step);
  const key = keys.find((one) => arrivals.get(one)?.length === 1 && departures.get(one)?.length === 1);
  return key === undefined ? undefined : arrivals.get(key)?.[0].file;
}

function movedUnchanged(file: TreeEntry, step: Step): Move | undefined {
  const arrival = onlyArrival(contentKeysOf(file), step);
  return arrival && { to: arrival.path, isCertain: true };
}

function movedByName(file: TreeEntry, step: Step): Move | undefined {
  const arrival = onlyArrival(nameKeysOf(file), step);
  return arrival && { to: arrival.path, isCertain: sharedLines(file, arrival, step) >= MIN_SHARED_BY_NAMESAKES };
}

function movedWithFolder({ path }: TreeEntry, step: Step): Move | undefined {
  const folder = folderOf(path);
  const move = folder && removedBy(step).filesUnder(folder).length > 1 ? moveOf(folder, step) : undefined;
  const to = move && joinPath(move.to, nameOf(path));
  return to && indexOf(step).added.entry(to) ? { to, isCertain: move.isCertain } : undefined;
}

/** A module that becomes a folder of its name is entered through that folder's index, though its parts lie elsewhere. */
function splitUp({ path }: TreeEntry, step: Step): Move | undefined {
  const [, stem, extension] = /^(.*)(\.\w+)$/.exec(path) ?? [];
  const indexes = ["index", "mod", "__init__"].map((name) => `${stem}/${name}${extension}`);
  const to = indexes.find((index) => indexOf(step).added.entry(index));
  return to ? { to, isCertain: false } : undefined;
}

function similarFile(file: TreeEntry, step: Step): Move | undefined {
  const groups = placeKeysOf(file).map((key) => indexOf(step).arrivals.get(key) ?? []);
  const candidates = groups.find(({ length }) => length <= MAX_COMPARED) ?? [];
  const [match, ...rivals] = candidates.filter((other) => sharedLines(file, other.file, step) >= MIN_SHARED_LINES);
  return match && !rivals.length ? { to: match.file.path, isCertain: true } : undefined;
}

/** As a share of the longer file. Licence headers and imports are alike in unrelated files, so they do not count. */
function sharedLines(removed: TreeEntry, added: TreeEntry, { before, after }: Step): number {
  const linesOf = (text = "") => {
    const lines = text.split("\n").map((line) => line.trim());
    return new Set(
      lines.filter((line) => /\w/.test(line) && !/^(?:\/[/*]|\* |#!|import |from |use |using )/.test(line)),
    );
  };
  const [old, now] = [linesOf(before.codebase.textOf(removed)), linesOf(after.codebase.textOf(added))];
  const shared = [...old].filter((line) => now.has(line)).length;
  return shared > 1 ? shared / Math.max(old.size, now.size) : 0;
}

/** The one folder that most of its files went to, with their paths below it unchanged. */
function movedFolder(folder: string, step: Step): Move | undefined {
  const { removed, added } = indexOf(step);
  const files = removed.filesUnder(folder).flatMap((path) => removed.entry(path) ?? []);
  const votes = files.flatMap((file) => {
    const tail = file.path.slice(folder.length);
    const known = movedUnchanged(file, step)?.to;
    const namesakes = known ? [known] : added.named(nameOf(tail));
    const targets = namesakes.length > MAX_NAMESAKES ? [] : namesakes.filter((path) => path.endsWith(tail));
    return targets.map((path) => ({ to: path.slice(0, -tail.length), file }));
  });
  const [winner, second] = [...groupBy(votes, ({ to }) => to).values()].sort((a, b) => b.length - a.length);
  if (!winner || winner.length * 2 <= files.length || winner.length === second?.length) return undefined;
  const [{ to, file }] = winner;
  const isCertain =
    winner.filter((vote) => !COMMON_NAME.test(nameOf(vote.file.path))).length > 1 ||
    winner.some((vote) => movedUnchanged(vote.file, step)) ||
    !!movedByName(file, step)?.isCertain;
  return isCertain || !COMMON_NAME.test(nameOf(file.path)) || winner.length > 1 ? { to, isCertain } : undefined;
}
