import { type Claim, isOpen } from "./claim.js";
import { mentions } from "./phrase-table.js";
import { termsAround } from "./qualifiers.js";
import { inOrder } from "./restate.js";
import type { Placed } from "./roles.js";
import { areDisjoint } from "./setting.js";
import { RIVAL_SCOPES } from "./vocabulary/kin.js";
import { CONVENTIONS } from "./vocabulary/measures/conventions.js";
import { tokensOf } from "./words.js";

/** Whether two claims that give a value or a command each name a case of their own, although their terms hide it. */
export function areForRivalCases(a: Claim, b: Claim): boolean {
  const isProjectWide = a.kind === "quantity" && (a.isVersion || (a.measure ?? "") in CONVENTIONS);
  return nameRivalScopes(a, b) || (!isProjectWide && fillInOneForm(a, b)) || (isOpen(a) && haveRivalModifiers(a, b));
}

function nameRivalScopes(a: Claim, b: Claim): boolean {
  const [first = [], second = []] = [a, b].map(({ clause }) => tokensOf(inOrder(clause)));
  return RIVAL_SCOPES.some((scopes) => {
    const named = (tokens: typeof first) => new Set(scopes.filter((phrases) => mentions(tokens, phrases)));
    return areDisjoint(named(first), named(second));
  });
}

/** "Free plan" and "team plan": a word that says nothing elsewhere does so against a rival. */
function haveRivalModifiers(a: Claim, b: Claim): boolean {
  const [first = [], second = []] = [a, b].map((claim) => modifiedIn(claim, claim === a ? b : a));
  const areRivals = (x: (typeof first)[number], y: typeof x) => x.isOwn && !x.isVerb && (y.isOwn || !y.isVerb);
  return first.some((x) =>
    second.some((y) => x.noun === y.noun && x.text !== y.text && (areRivals(x, y) || areRivals(y, x))),
  );
}

function modifiedIn(claim: Claim, other: Claim) {
  const words = inOrder(claim.clause);
  const isPlain = (word: Placed) => !word.cue && !word.literal && /^[a-z]+$/.test(word.text);
  return words.flatMap((word, at) => {
    const noun = words[at + 1];
    const isOwn = claim.qualifiers.includes(word) && !termsAround(other.clause).has(word.term);
    if (!noun || noun.cue || !isPlain(word) || ((word.term || word.verb) && !isOwn)) return [];
    return /\p{L}/u.test(noun.text)
      ? { text: word.text, noun: noun.term || noun.text, isOwn, isVerb: !!word.verb }
      : [];
  });
}

/** Two "Timeout: ..." lines under two titles are about what the titles name. */
function fillInOneForm(a: Claim, b: Claim): boolean {
  const isOwn = (claim: Claim, other: Claim) =>
    [...claim.setting.title].some((term) => !termsAround(other.clause).has(term));
  return a.clause.mood === "entry" && b.clause.mood === "entry" && isOwn(a, b) && isOwn(b, a);
}
