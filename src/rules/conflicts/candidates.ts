// Parsing is the costliest step of a review, and most files hold nothing that a changed rule could clash with.
import { TOPICS } from "../claims/choices.js";
import type { Claim } from "../claims/claim.js";
import { phrasesIn } from "../prose/phrases.js";

const STEM = 4;

/** Gives a test of raw text that passes all that states a claim of these families in the same words. */
export function mayHoldRivalOf(claims: readonly Claim[]): (text: string) => boolean {
  const byFamily = new Map(claims.map((claim) => [claim.family, claim]));
  const needs = [...byFamily.values()].flatMap(fragmentsOf);
  return (text) => {
    const lower = needs.length ? text.toLowerCase() : "";
    return needs.some(([first = "", ...rest]) => {
      for (let at = lower.indexOf(first); at >= 0; at = lower.indexOf(first, at + 200)) {
        const near = lower.slice(Math.max(at - 200, 0), at + 400);
        if (rest.every((fragment) => near.includes(fragment))) return true;
      }
      return false;
    });
  };
}

/** Sets of fragments. A rival has all of one set near each other. */
function fragmentsOf(claim: Claim): string[][] {
  if (claim.kind === "choice") {
    const spellings = phrasesIn(
      (TOPICS[claim.topic]?.options ?? "").toLowerCase().replace(/\s*\|/g, ",").replaceAll("`", ""),
    );
    return spellings.map((spelling) => spelling.replace(/s$/, "").split(/[ -]/));
  }
  // A clash of these is never certain, and no other counts in text for one task.
  if (claim.kind === "assignment") return [];
  if (claim.kind === "value" && claim.measure) return [[claim.measure.toLowerCase().slice(0, STEM)]];
  const terms = claim.kind === "order" ? claim.action : claim.terms;
  const words = claim.clause.words
    .filter(({ term }) => terms.includes(term))
    .sort((a, b) => b.text.length - a.text.length);
  return [words.map(({ kind, written }) => written.toLowerCase().slice(0, kind === "code" ? undefined : STEM))];
}
