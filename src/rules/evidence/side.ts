import type { Claim } from "../claim.js";
import { areAkin, hasKinIn } from "../kinship.js";
import { termsAround } from "../qualifiers.js";
import type { Placed } from "../roles.js";
import { sharesAxis } from "../setting.js";
import { termsOf, type Word } from "../words.js";

/** One claim of a pair, with its words sorted by what the other claim makes of them. */
export interface Side {
  claim: Claim;
  /** The other claim has these too. */
  same: Placed[];
  /** It has a relative of these. */
  akin: Placed[];
  /** These only stand somewhere in its paragraph or title. */
  near: Placed[];
  own: Placed[];
}

export function sideOf(claim: Claim, other: Claim): Side {
  const side: Side = { claim, same: [], akin: [], near: [], own: [] };
  const terms = termsOf(other.qualifiers);
  const isSettled = (word: Placed) =>
    word.role === "given" || (claim.kind !== "act" && sharesAxis(word, other.setting));
  for (const word of claim.qualifiers) {
    if (terms.has(word.term)) side.same.push(word);
    else if (other.qualifiers.some((each) => areAkin(word, each))) side.akin.push(word);
    else if (isSettled(word) || isAround(word, other)) side.near.push(word);
    else side.own.push(word);
  }
  return side;
}

export function isAround(word: Word, { clause }: Claim): boolean {
  return termsAround(clause).has(word.term) || hasKinIn(word, clause.statement.words);
}

export function sharedBy({ same, akin }: Side): Placed[] {
  return [...same, ...akin];
}

/** Whether a word is the claim's own option or value. */
export function isChosen(word: Word, claim: Claim): boolean {
  return word.text === claim.side || !!claim.chosen?.some(({ tokens }) => tokens === word.tokens);
}
