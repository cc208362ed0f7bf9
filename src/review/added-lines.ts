import { diffArrays } from "diff";

// Past this many edits the exact diff is slow, and the file is close to rewritten anyway.
const MAX_EDITS = 2_000;

/** The numbers of the lines in `after` that are not in `before`. */
export function addedLinesBetween(before: readonly string[], after: readonly string[]): Set<number> {
  const parts = diffArrays([...before], [...after], { maxEditLength: MAX_EDITS });
  if (!parts) {
    const known = new Set(before);
    return new Set(after.flatMap((line, index) => (known.has(line) ? [] : index + 1)));
  }
  const added = new Set<number>();
  let line = 1;
  for (const part of parts.filter(({ removed }) => !removed)) {
    for (const end = line + part.value.length; line < end; line += 1) if (part.added) added.add(line);
  }
  return added;
}
