// Whether a file that an agent passes over has anything to tell it.

import { defersTo } from "../../rules/copy-notes.js";
import { keyedLinesOf } from "../../rules/keyed-lines.js";
import { termsOf } from "../../rules/prose/words.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { nameOf } from "../../text/paths.js";

const MOST_POINTER_LINES = 8;
// A line is restated by one that has this share of its terms.
const SHARED_TERMS = 0.6;
const MOST_HOLDERS = 50;

/** Whether it only sends its reader to `other`, or opens by calling itself a copy of that. */
export function onlyPointsTo(blob: TextBlob, other: string): boolean {
  const name = nameOf(other);
  return keyedLinesOf(blob).size <= MOST_POINTER_LINES ? blob.text.includes(name) : defersTo(blob, name);
}

/** The share of its lines that `others` have too, word for word or reworded. */
export function restatedShare(blob: TextBlob, others: TextBlob[]): number {
  return blob.memo(`restated-in:${others.map(({ id }) => id)}`, () => {
    const keys = [...keyedLinesOf(blob).keys()];
    const unshared = keys.filter((key) => !others.some((other) => keyedLinesOf(other).has(key)));
    const own = unshared.map(termsOf).filter((terms) => !others.some((other) => isRewordedIn(terms, other)));
    return keys.length ? 1 - own.length / keys.length : 1;
  });
}

const linesByTerm = perBlob((blob) =>
  groupBy(
    [...keyedLinesOf(blob).keys()].flatMap((key) => termsOf(key).map((term) => ({ term, key }))),
    ({ term }) => term,
  ),
);

function isRewordedIn(terms: string[], other: TextBlob): boolean {
  const byTerm = linesByTerm(other);
  const needed = Math.max(2, SHARED_TERMS * terms.length);
  if (terms.filter((term) => byTerm.has(term)).length < needed) return false;
  const holders = terms.flatMap((term) => byTerm.get(term)?.slice(0, MOST_HOLDERS) ?? []);
  return [...groupBy(holders, (holder) => holder.key).values()].some(({ length }) => length >= needed);
}
