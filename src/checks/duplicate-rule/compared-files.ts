// Raw lines tell the few files in which a change can add or remove a repeat, which spares the others their parse.

import { holdsRules } from "../../agents/agent.js";
import { changedPartOf } from "../../context/changed-parts.js";
import { lineKeysOf } from "../../context/known-lines.js";
import type { Change, Repository } from "../../context/repository.js";
import { affectedPaths } from "../../context/sides.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";

/** The paths of the files that are to be compared with themselves, and with each other. */
export type Compared = Record<"within" | "across", ReadonlySet<string>>;

// Two copies of a rule may be wrapped differently.
const LINE_START = 24;
const NO_RULE = /^\s*(?:```|#|\||\d+[.)] )|[:：{}]$|^(?!\s*[-*+] ).*;$/;

/** How many of the lines that may be a rule start with the same letters. */
const countsByStart = perBlob((blob) => {
  const counts = new Map<string, number>();
  for (const [index, key] of lineKeysOf(blob).entries()) {
    const start = key.slice(0, LINE_START);
    if (start && !NO_RULE.test(blob.lines[index] ?? "")) counts.set(start, (counts.get(start) ?? 0) + 1);
  }
  return counts;
});

/** The same for both sides, so that an old repeat is seen on both or on neither. */
export function filesToCompare(change: Change): Compared {
  const { base, head } = change;
  const changed = new Set([...changedStarts(base, head), ...changedStarts(head, base)]);
  const holders = (changed.size ? [base, head] : []).flatMap(({ files }) => {
    const held = [...files.values()]
      .filter(holdsRules)
      .flatMap(({ path, blob }) =>
        [...countsByStart(blob)].flatMap(([start, count]) => (changed.has(start) ? { path, start, count } : [])),
      );
    return [...groupBy(held, ({ start }) => start).values()];
  });
  const affected = affectedPaths(change);
  return {
    within: new Set(holders.flat().flatMap(({ path, count }) => (count > 1 && affected.has(path) ? path : []))),
    across: new Set(holders.flatMap((same) => (same.length > 1 ? same.map(({ path }) => path) : []))),
  };
}

/** A line that stays can become a repeat through its heading or lead-in, so all lines of a changed section count. */
function changedStarts({ affected }: Repository, other: Repository): string[] {
  return affected.filter(holdsRules).flatMap((file) => [...countsByStart(changedPartOf(file, other).blob).keys()]);
}
