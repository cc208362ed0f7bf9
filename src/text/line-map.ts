import { diffArrays } from "diff";

// Past this many edits the exact diff is slow, and the file is close to rewritten anyway.
const MAX_EDITS = 2_000;

/** For each line of `from`, the number that it has in `to`, or undefined where `to` lacks it. */
export function lineMap(from: readonly string[], to: readonly string[]): (number | undefined)[] {
  const parts = diffArrays([...to], [...from], { maxEditLength: MAX_EDITS });
  if (!parts) {
    const numbers = new Map(to.map((line, index) => [line, index + 1]));
    return from.map((line) => numbers.get(line));
  }
  let next = 1;
  return parts.flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => undefined);
    const numbers = value.map(() => next++);
    return removed ? [] : numbers;
  });
}

/** The numbers of the lines in `after` that are not in `before`. */
export function addedLinesBetween(before: readonly string[], after: readonly string[]): Set<number> {
  return new Set(lineMap(after, before).flatMap((line, index) => (line === undefined ? index + 1 : [])));
}
