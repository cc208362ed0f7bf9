// Parsing is the costliest step of a review, and most files hold nothing that a changed rule could clash with.
import { TOPICS } from "../claims/choices.js";
import { type Claim, isFirm, isForeign } from "../claims/claim.js";
import { phrasesIn } from "../prose/phrases.js";

const STEM = 5;
const REACH = 100;

/** Gives a test of raw text that passes all that states a rival of one of these claims in the same words. */
export function mayHoldRivalOf(claims: readonly Claim[]): (text: string) => boolean {
  const all = claims.flatMap(fragmentsOf).map((fragments) => fragments.filter(Boolean));
  if (all.some(({ length }) => !length)) return () => true;
  const needs = [...new Map(all.map((fragments) => [fragments.join(), fragments])).values()];
  return (text) => {
    const lower = needs.length ? text.toLowerCase() : "";
    return needs.some(([first = "", ...rest]) => {
      for (let at = lower.indexOf(first); at >= 0; at = lower.indexOf(first, at + REACH)) {
        const near = lower.slice(Math.max(at - REACH, 0), at + 2 * REACH);
        if (rest.every((fragment) => near.includes(fragment))) return true;
      }
      return false;
    });
  };
}

/** Whether it can clash head-on, which is all that counts in text for one task. */
export function isOutright(claim: Claim): boolean {
  if (claim.kind === "order")
    return !claim.terms.length && (isFirm(claim) || claim.clause.words.length === claim.sentence.length);
  return claim.kind === "value" || (claim.kind === "choice" && !claim.isCommand && claim.terms.length < 3);
}

/** Sets of fragments. A rival has all of one set near each other. */
function fragmentsOf(claim: Claim): string[][] {
  const isListed = claim.kind === "choice" || (claim.kind === "value" && !!claim.measure);
  if (!isListed) return [stemsOf(claim, claim.kind === "order" ? claim.action : claim.terms)];
  // The lists are in English, so they cannot tell how a rival is spelt.
  if (isForeign(claim)) return [[]];
  if (claim.kind === "value") return [[claim.measure?.toLowerCase().slice(0, 4) ?? ""]];
  const options = TOPICS[claim.topic]?.options.toLowerCase().replace(/\s*\|/g, ",").replaceAll("`", "") ?? "";
  return phrasesIn(options).map((spelling) => spelling.replace(/s$/, "").split(/[ -]/));
}

/** The longest first, since it is the rarest. */
function stemsOf({ clause }: Claim, terms: readonly string[]): string[] {
  return clause.words
    .filter(({ term }) => terms.includes(term))
    .map(({ kind, written }) =>
      (kind === "code" ? written : written.replace(/(?<=...)(?:e?s|e|ed|ing)$/, "").slice(0, STEM)).toLowerCase(),
    )
    .sort((a, b) => b.length - a.length);
}
