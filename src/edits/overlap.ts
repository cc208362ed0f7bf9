import type { Edit } from "./edit.js";

interface Fixable {
  edits?: readonly Edit[];
  related?: readonly { path: string; line: number }[];
}

/** Lines that a fix writes, or that it needs to stay. */
interface Range {
  path: string;
  from: number;
  to: number;
  writes: boolean;
}

/**
 * Those whose edits can be applied together, which is the first of any two that collide. A related line counts as well: a duplicate
 * may go only while its twin stays.
 */
export function withoutOverlaps<T extends Fixable>(fixables: readonly T[]): T[] {
  const taken = new Map<string, Range[]>();
  return fixables.filter((fixable) => {
    const ranges = rangesOf(fixable);
    if (ranges.some((range) => taken.get(range.path)?.some((other) => collide(range, other)))) return false;
    for (const range of ranges) taken.set(range.path, [...(taken.get(range.path) ?? []), range]);
    return true;
  });
}

function collide(a: Range, b: Range): boolean {
  return (a.writes || b.writes) && a.from <= b.to && b.from <= a.to;
}

function rangesOf({ edits = [], related = [] }: Fixable): Range[] {
  const wholeFile = (path: string) => ({ path, from: 0, to: Number.POSITIVE_INFINITY, writes: true });
  return [
    ...related.map(({ path, line }) => ({ path, from: line, to: line, writes: false })),
    ...edits.flatMap((edit) => {
      if (edit.kind === "rename") return [wholeFile(edit.path), wholeFile(edit.to)];
      if (edit.kind !== "replace") return wholeFile(edit.path);
      return { path: edit.path, from: edit.line, to: Math.max(edit.line, edit.endLine), writes: true };
    }),
  ];
}
