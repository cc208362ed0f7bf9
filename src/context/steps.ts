// The commits that may have removed something: the change under review or, in an audit, those of history.

import { distance } from "fastest-levenshtein";
import { isForeign } from "../agents/ownership.js";
import { isSource } from "../project/source-text.js";
import { perSnapshot, type Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { changesBetween } from "../tree/file-changes.js";
import type { FileChange, TreeEntry } from "../tree/tree.js";
import type { Change, ContextFile } from "./repository.js";

/** The change under review, a commit of the past, or what is not committed yet. */
export interface Step {
  changes: readonly FileChange[];
  commit?: { id: string; date: string };
  /** The number of later steps. */
  age: number;
  /** The snapshots to read the old and new texts from. In an audit, both are the audited one. */
  before: Snapshot;
  after: Snapshot;
}

/** A file as it was until a step changed it. */
export interface OldFile extends TreeEntry {
  step: Step;
  change: FileChange;
}

export const MAX_CHANGED_FILES = 1_000;
const MAX_PREDECESSORS = 5;
const DOCUMENT = /\.mdc?$|rules$/;

export function stepBetween(before: Snapshot, after: Snapshot): Step {
  return after.memo(before, () => ({ changes: changesBetween(before.entries, after.entries), age: 0, before, after }));
}

/** The source files that a step edits or removes, with both their texts. One that only moves is not read. */
export function editedSources(step: Step): { file: OldFile; old: string; now: string }[] {
  const { changes, before, after } = step;
  const kept = new Set(changes.map((change) => change.after?.id));
  const edited = changes.flatMap((change) =>
    change.before && isOwnSource(change.before) && !kept.has(change.before.id)
      ? { ...change.before, step, change }
      : [],
  );
  if (edited.length > MAX_CHANGED_FILES) after.codebase.unchecked.add("large-change");
  return edited.slice(0, MAX_CHANGED_FILES).flatMap((file) => {
    const old = before.codebase.textOf(file);
    const now = file.change.after ? after.codebase.textOf(file.change.after) : "";
    return old === undefined || now === undefined ? [] : { file, old, now };
  });
}

export function isOwnSource({ path, kind }: TreeEntry): boolean {
  return kind === "file" && isSource(path) && !isForeign(path);
}

/** Newest first. Empty for a tree without history. */
export const stepsTo = perSnapshot((snapshot): Step[] => {
  const history = snapshot.codebase.history();
  if (!history) return [];
  const sides = { before: snapshot, after: snapshot };
  return [
    { changes: changesBetween(history.entries, snapshot.entries), age: 0, ...sides },
    ...history.commits.map((commit, index) => ({ changes: commit.changes, commit, age: index + 1, ...sides })),
  ];
});

/**
 * When a line was written, compared with the removal of what it names.
 * - older: the line was there before.
 * - reworded: the file had the name in other words, or the change under review writes the line.
 * - later: the file took up the name afterwards, so it may match by chance.
 */
export type LineAge = "older" | "reworded" | "later";

export function lineAgeInChange(change: Change, { path }: ContextFile, line: number): LineAge {
  return change.addedLines(path).has(line) ? "reworded" : "older";
}

export function lineAgeInHistory(step: Step, file: ContextFile, line: number, name: string): LineAge {
  const text = textBefore(step, file.path, name);
  if (!text?.includes(name)) return "later";
  return text.includes(file.blob.lines[line - 1]?.trim() ?? "") ? "older" : "reworded";
}

/** What a document said just before a step. One that was added later may have taken `name` over from another. */
function textBefore(step: Step, path: string, name: string): string | undefined {
  const snapshot = step.after;
  const editsByPath = snapshot.memo(textBefore, () => {
    const edits = stepsTo(snapshot).flatMap((by) => by.changes.map((change) => ({ change, by })));
    return groupBy(edits, ({ change }) => change.path);
  });
  const next = editsByPath.get(path)?.findLast(({ by }) => by.age <= step.age);
  if (!next) return snapshot.read(path)?.text;
  if (next.change.before) return snapshot.codebase.textOf(next.change.before);
  const documents = next.by.changes.flatMap(({ before }) => (before && DOCUMENT.test(before.path) ? before : []));
  const source = documents
    .toSorted((a, b) => distance(a.path, path) - distance(b.path, path))
    .slice(0, MAX_PREDECESSORS)
    .find((document) => snapshot.codebase.textOf(document)?.includes(name));
  return source && textBefore(step, source.path, name);
}
