import type { Change, ContextFile } from "../../context/repository.js";
import {
  type Step,
  stepBetween,
  stepsTo,
  type Vintage,
  vintageInChange,
  vintageInHistory,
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
  /** For each file and folder that is gone, the steps that removed it or something in it, newest first. */
  vanished: ReadonlyMap<string, [Step, ...Step[]]>;
  formerFileOf(file: ContextFile): ContextFile;
  vintageOf(file: ContextFile, mention: PathMention, step: Step): Vintage;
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
    vintageOf: (file, { line }) => vintageInChange(change, file, line),
    memo: createMemo(head.snapshot.progress),
  };
}

export const formerPathsInHistory = perSnapshot((now): FormerPaths => {
  const steps = stepsTo(now);
  const vanished = vanishedIn(steps, now);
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
    vanished,
    formerFileOf: (file) => file,
    vintageOf: (file, { line, path, glob }, step) => vintageInHistory(step, file, line, glob ?? path),
    memo: createMemo(now.progress),
  };
});

function vanishedIn(steps: readonly Step[], now: Snapshot): FormerPaths["vanished"] {
  const vanished = new Map<string, [Step, ...Step[]]>();
  for (const step of steps) {
    for (const { path: file } of step.changes.filter(({ after }) => !after)) {
      for (let path = file; path && !now.has(path); path = folderOf(path)) {
        const known = vanished.get(path);
        if (!known) vanished.set(path, [step]);
        else if (known.at(-1) !== step) known.push(step);
      }
    }
  }
  return vanished;
}

/** Where a path that is gone has ended up, through every later move. */
export function successorOf(path: string, paths: FormerPaths, step = paths.vanished.get(path)?.[0]): Move | undefined {
  const move = step && moveOf(path, step);
  if (!step || !move) return undefined;
  // A folder that was emptied bit by bit did not go where its last file went.
  const [last, all] = [removedBy(step).filesUnder(path), paths.former.filesUnder(path)];
  if (last.length < MIN_FILES_OF_FOLDER && last.length * 2 < all.length) return undefined;
  if (paths.now.has(move.to)) return move;
  const later = paths.vanished.get(move.to)?.[0];
  const next = later && later.age < step.age ? successorOf(move.to, paths, later) : undefined;
  return next && { to: next.to, isCertain: move.isCertain && next.isCertain };
}

/** The outermost folder that went in one step with `path`, or else the path itself. */
export function vanishedRoot(path: string, { vanished }: FormerPaths): string {
  return chainTo(path).find((outer) => vanished.get(outer)?.[0] === vanished.get(path)?.[0]) ?? path;
}
