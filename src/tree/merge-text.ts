import { diff3Merge } from "node-diff3";
import { groupBy } from "../text/group.js";
import { sumBy } from "../text/sum.js";

// The library's time grows with the pairs of equal lines. This many take about a second.
const MOST_EQUAL_PAIRS = 20_000_000;

/** The three-way merge of a file's bytes, line by line. Undefined on a conflict. */
export function mergeText(old: Uint8Array, base: Uint8Array, head: Uint8Array): Uint8Array | undefined {
  const [original, ours, theirs] = [linesOf(old), linesOf(base), linesOf(head)];
  const copies = groupBy(original, (line) => line);
  const equalPairs = sumBy([...ours, ...theirs], (line) => copies.get(line)?.length ?? 0);
  if (equalPairs > MOST_EQUAL_PAIRS) return undefined;
  const regions = diff3Merge(ours, original, theirs);
  if (regions.some(({ conflict }) => conflict)) return undefined;
  return Buffer.from(regions.flatMap(({ ok = [] }) => ok).join(""), "latin1");
}

// Latin-1 keeps every byte as it is.
function linesOf(bytes: Uint8Array): string[] {
  return Buffer.from(bytes)
    .toString("latin1")
    .split(/(?<=\n)/);
}
