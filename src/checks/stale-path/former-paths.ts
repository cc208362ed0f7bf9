import type { Change, ContextFile } from "../../context/repository.js";
import {
  type LineAge,
  lineAgeInChange,
  lineAgeInHistory,
  type Step,
  stepBetween,
  stepsTo,
} from "../../context/steps.js";
import type { PathMention } from "../../project/path-mentions.js";
import { createMemo, type Memo } from "../../snapshot/memo.js";
import { perSnapshot, Snapshot } from "../../snapshot/snapshot.js";
import { chainTo, folderOf } from "../../text/paths.js";
import { type Move, moveOf, removedBy } from "./moves.js";

/** The paths that once existed: those of a change's base, or for an audit all that history knows. */
export interface FormerPaths {
  former: Snapshot;
  now: Snapshot;
  /** For each file and folder that is gone, the last step that removed it or something in it. */
  vanished: ReadonlyMap<string, Step>;
  formerFileOf(file: ContextFile): ContextFile;
  lineAgeOf(file: ContextFile, mention: PathMention, step: Step): LineAge;
  memo: Memo;
}

const MIN_FILES_OF_FOLDER = 4;

export function formerPathsOf(change: Change): FormerPaths {
  const { base, head } = change;
  return {
    former: base.snapshot,
    now: head.snapshot,
    vanished: vanishedIn([stepBetween(base.snapshot, head.snapshot)], head.snapshot),
    formerFileOf: (file) => {
      const path = change.basePathOf(file.path);
      return base.files.get(path) ?? { ...file, path };
    },
    lineAgeOf: (file, { line }) => lineAgeInChange(change, file, line),
    memo: createMemo(head.snapshot.progress),
  };
}

export const formerPathsInHistory = perSnapshot((now): FormerPaths => {
  const steps = stepsTo(now);
  const removed = steps.flatMap(({ changes }) =>
    changes.flatMap(({ before, after }) => (before?.kind === "file" && !after && !now.has(before.path) ? before : [])),
  );
  const entries = [...now.entries, ...new Map(removed.map((entry) => [entry.path, entry])).values()];
  const links = new Map(now.entries.flatMap((entry) => (entry.kind === "symlink" ? [[entry.id, entry]] : [])));
  const get = (id: string) => {
    const link = links.get(id);
    return link && now.blobOf(link);
  };
  return {
    former: new Snapshot(entries, { get }, now.progress),
    now,
    vanished: vanishedIn(steps, now),
    formerFileOf: (file) => file,
    lineAgeOf: (file, { line, path, glob }, step) => lineAgeInHistory(step, file, line, glob ?? path),
    memo: createMemo(now.progress),
  };
});

/** `steps` come newest first. */
function vanishedIn(steps: readonly Step[], now: Snapshot): Map<string, Step> {
  const vanished = new Map<string, Step>();
  for (const step of steps) {
    for (const { path: file } of step.changes.filter(({ after }) => !after)) {
      for (let path = file; path && !now.has(path) && !vanished.has(path); path = folderOf(path))
        vanished.set(path, step);
    }
  }
  return vanished;
}

/** The number of steps since the path went. */
export function ageOf(path: string, { vanished }: FormerPaths): number {
  return vanished.get(path)?.age ?? 0;
}

/** Where a path that is gone has ended up, through every later move. */
export function successorOf(path: string, paths: FormerPaths): Move | undefined {
  const step = paths.vanished.get(path);
  const move = step && moveOf(path, step);
  if (!step || !move) return undefined;
  // A folder that was emptied bit by bit did not go where its last file went.
  const [last, all] = [removedBy(step).filesUnder(path), paths.former.filesUnder(path)];
  if (last.length < MIN_FILES_OF_FOLDER && last.length * 2 < all.length) return undefined;
  if (paths.now.has(move.to)) return move;
  const later = paths.vanished.get(move.to);
  const next = later && later.age < step.age ? successorOf(move.to, paths) : undefined;
  return next && { to: next.to, isCertain: move.isCertain && next.isCertain };
}

/** The outermost folder that went in one step with `path`, or else the path itself. */
export function vanishedRoot(path: string, { vanished }: FormerPaths): string {
  return chainTo(path).find((outer) => vanished.get(outer) === vanished.get(path)) ?? path;
}
