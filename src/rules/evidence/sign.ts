import type { Placed } from "../roles.js";
import { EVERYDAY_WORDS, FAMILIAR_WORDS } from "../vocabulary/frequency.js";
import { termsIn, type Word } from "../words.js";
import type { Side } from "./side.js";

/** What the files around two rules say about them. */
export interface Surroundings {
  /** The number of sentences in the two files that hold a term. */
  uses(term: string): number;
}

/** Something that can be seen in one side of a pair, and speaks for or against a conflict. A number says how often. */
export type Sign = (side: Side, other: Side, around: Surroundings) => boolean | number;

export function withRole(words: readonly Placed[], roles: RegExp): Placed[] {
  return words.filter(({ role }) => roles.test(role));
}

export function isEveryday({ term }: Word): boolean {
  return termsIn(EVERYDAY_WORDS).has(term);
}

export function isRare(word: Word): boolean {
  return !isEveryday(word) && !termsIn(FAMILIAR_WORDS).has(word.term);
}

/** A count, up to the point where more makes no difference. */
export function countOf(words: readonly Word[], most = 3): number {
  return Math.min(new Set(words.map(({ term }) => term)).size, most);
}

export function doublings(ratio: number): number {
  return Math.min(Math.max(Math.log2(ratio), 0), 5);
}
