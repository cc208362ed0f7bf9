import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { type Count, countsIn, isMeasure } from "./counts.js";

interface PlacedCount extends Count {
  line: number;
  /** The noun with its adjectives. */
  things: string;
  /** "12 tools in total", "exactly 12 tools". */
  isTotal: boolean;
  /** "The 12 tools", "all 12 tools". */
  isDefinite: boolean;
}

/** A count that is given as the whole, and others of the same things that cannot be a part of it. */
interface RivalCounts {
  total: PlacedCount;
  others: [PlacedCount, ...PlacedCount[]];
}

const MOST_COUNTS = 40;
// Smaller numbers recur for unrelated things.
const LEAST_TELLING_TOTAL = 10;

export const rivalCountsOf = perBlob(({ text, lines }): RivalCounts[] => {
  if (!/\b(?:total|exactly)\b/i.test(text)) return [];
  const counts = lines.flatMap(placedCountsIn).filter((count) => count.number > 2 && !isMeasure(count));
  return [...groupBy(counts, ({ things }) => things).values()].flatMap((same) => {
    const totals = same.filter(({ isTotal }) => isTotal);
    const [total] = totals;
    // Totals that differ count different things.
    if (!total || same.length > MOST_COUNTS || totals.some(({ number }) => number !== total.number)) return [];
    const [other, ...more] = same.filter((count) => count.line !== total.line && contradicts(count, total));
    return other ? { total, others: [other, ...more] } : [];
  });
});

function placedCountsIn(line: string, index: number): PlacedCount[] {
  return countsIn(line).map((count) => {
    const end = count.start + count.written.length;
    const [before, after] = [line.slice(Math.max(count.start - 14, 0), count.start), line.slice(end, end + 10)];
    return {
      ...count,
      line: index + 1,
      things: count.written.toLowerCase().replace(/^[^ -]+[ -]/, ""),
      isTotal: /\b(?:total(?: of)?|exactly)\W+$/i.test(before) || /^ (?:in )?total\b/.test(after),
      isDefinite: /\b(?:the|all) \W*$/i.test(before),
    };
  });
}

function contradicts({ number, isDefinite }: PlacedCount, total: PlacedCount): boolean {
  return isDefinite ? number !== total.number : number > total.number && total.number >= LEAST_TELLING_TOTAL;
}
