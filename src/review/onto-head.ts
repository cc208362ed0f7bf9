// A review of a merge counts lines in the merged files, which nobody can open. This moves them to the head's files.
import type { Location } from "../checks/check.js";
import type { Edit } from "../edits/edit.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { lineMap } from "../text/line-map.js";
import { lineNumbersOf } from "../text/lines.js";
import { quotePlace } from "../text/quote.js";
import type { Finding, Review, Told } from "./result.js";

type MergeSnapshots = Record<"mergeBase" | "base" | "head" | "merged", Snapshot>;

export function ontoHead(review: Review, sides: MergeSnapshots): Review {
  return {
    ...review,
    findings: review.findings.map((finding) => findingOntoHead(finding, sides)),
    told: review.told.map((entry) => toldOntoHead(entry, sides)),
    notes: review.notes.map((note) => wordsOntoHead(note, sides)),
  };
}

function findingOntoHead({ edits, cause, fix, ...finding }: Finding, sides: MergeSnapshots): Finding {
  const movedEdits = edits?.map((edit) => editOntoHead(edit, sides));
  const movedCause = cause && causeOntoHead(cause, sides);
  return {
    ...placeOntoHead(finding, sides),
    message: wordsOntoHead(finding.message, sides),
    related: finding.related.map((place) => placeOntoHead(place, sides)),
    ...(fix && { fix: wordsOntoHead(fix, sides) }),
    ...(movedCause && { cause: movedCause }),
    ...(movedEdits?.every((edit) => edit !== undefined) && { edits: movedEdits }),
  };
}

function toldOntoHead(entry: Told, sides: MergeSnapshots): Told {
  const moved = entry.onBase ? entry : placeOntoHead(entry, sides);
  return entry.detail ? { ...moved, detail: wordsOntoHead(entry.detail, sides) } : moved;
}

function placeOntoHead<Place extends Location>(place: Place, { merged, head, base }: MergeSnapshots): Place {
  const line = lineIn(head, merged, place);
  return line ? { ...place, line } : { ...place, line: lineIn(base, merged, place) ?? place.line, onBase: true };
}

/** A pull request's diff shows the merge base on its left side. */
function causeOntoHead(cause: NonNullable<Finding["cause"]>, sides: MergeSnapshots): Finding["cause"] {
  if (cause.line === undefined) return cause;
  const place = { path: cause.path, line: cause.line };
  const line =
    cause.side === "head" ? lineIn(sides.head, sides.merged, place) : lineIn(sides.mergeBase, sides.base, place);
  return line === undefined ? undefined : { ...cause, line };
}

/** Undefined where the head's text is not the text for which the edit was made. */
function editOntoHead(edit: Edit, { head, merged }: MergeSnapshots): Edit | undefined {
  const isAlike = (path: string) => head.entry(path)?.id === merged.entry(path)?.id;
  if (isAlike(edit.path)) return edit.kind !== "rename" || isAlike(edit.to) ? edit : undefined;
  if (edit.kind !== "replace") return undefined;
  const { path, line, endLine } = edit;
  const lines = lineNumbersOf(edit).map((number) => lineIn(head, merged, { path, line: number }));
  const [first] = lines;
  const isWhole = first !== undefined && lines.every((moved, at) => moved === first + at);
  return isWhole ? { ...edit, line: first, endLine: first + endLine - line } : undefined;
}

function wordsOntoHead(markdown: string, sides: MergeSnapshots): string {
  return markdown.replace(/`([^`]+):(\d+)`/g, (span, path: string, number: string) => {
    if (!sides.merged.entry(path)) return span;
    const { line, onBase } = placeOntoHead<Location>({ path, line: Number(number) }, sides);
    return `${quotePlace({ path, line })}${onBase ? " on the base branch" : ""}`;
  });
}

/** The number that a line of `from` has in `to`. */
function lineIn(to: Snapshot, from: Snapshot, { path, line }: Location): number | undefined {
  const [source, target] = [from.entry(path), to.entry(path)];
  if (!source || source.id === target?.id) return line;
  const numbers = from.memo(`lines:${source.id}:${target?.id}`, () =>
    lineMap(from.blobOf(source)?.lines ?? [], (target && to.blobOf(target))?.lines ?? []),
  );
  return numbers[line - 1];
}
