import type { Claim } from "../claim.js";
import { claimsIn } from "../claims.js";
import { wordsBefore } from "../clauses.js";
import { narrowing } from "../own-words.js";
import { mentions } from "../phrase-table.js";
import { overlapOf } from "../qualifiers.js";
import { areDisjoint, axesIn } from "../setting.js";
import { CASE_POINTERS, CONTRASTS, MANNERS } from "../vocabulary/contrasts.js";
import { termsOf, tokensOf, type Word } from "../words.js";
import { isAround, isChosen, type Side } from "./side.js";
import { type Sign, withRole } from "./sign.js";

/** Whether two rules speak of different cases, or agree in the end. */
export const CASES = {
  "rival settings anywhere in the text": (side, other) => {
    const [first, second] = [side, other].map(({ claim }) => axesIn(wordsAround(claim)));
    return [...(first ?? [])].some(([axis, values]) => areDisjoint(values, second?.get(axis)));
  },
  "contrasting cases": (side, other) => {
    const [first = [], second = []] = [side, other].map(({ claim }) => tokensOf(wordsAround(claim)));
    return CONTRASTS.some((cases) => {
      const named = (tokens: typeof first) => new Set(cases.filter((phrases) => mentions(tokens, phrases)));
      return areDisjoint(named(first), named(second));
    });
  },
  "rival code spans": (side, other) => namesAlone(side, other, isCode) && namesAlone(other, side, isCode),
  "rival names": (side, other) => namesAlone(side, other, isName) && namesAlone(other, side, isName),
  "rival lead-ins": (side, other) => hasOwnLeadIn(side, other) && hasOwnLeadIn(other, side),
  "a lead-in of its own": (side, other) => hasOwnLeadIn(side, other),
  "rival titles that are no themes": (side, other) => hasOwnTitle(side, other) && hasOwnTitle(other, side),
  "points to a case named before": ({ claim: { clause } }) =>
    wordsBefore(clause).length > 0 && mentions(tokensOf(clause.words), CASE_POINTERS),
  "own words in an earlier clause": ({ claim }, other) =>
    wordsBefore(claim.clause).some((word) => word.term && !isChosen(word, claim) && !isAround(word, other.claim)),
  "the other names part of what it allows": ({ claim }, other) =>
    claim.kind === "act" && !!claim.limit?.allowed.some((word) => isAround(word, other.claim)),
  "own words in the same place": ({ claim }, other) => !overlapOf(claim, other.claim),
  "a value for a case of its own": (side, other) =>
    side.claim.kind !== "act" && side.claim.kind !== "choice" && Math.min(narrowing(side.claim, other.claim).length, 3),
  "says non- before a shared word": (side, other) => negatesSharedWord(side) && !negatesSharedWord(other),
  "subject and object change places": (side, other) =>
    [side, other].every((each) => isOthersObject(each, each === side ? other : side)),
  "the other gives another value to what it limits": ({ claim }, other) =>
    claim.kind === "act" && !!claim.limit && other.own.some(({ role }) => role === claim.limit?.allowed[0]?.role),
  "both have a condition": (side, other) => [side, other].every(({ claim }) => claim.clause.conditional),
  "a condition of its own, against a rule without one": ({ own }, other) =>
    !other.claim.clause.conditional && own.some(({ role }) => role === "condition"),
  "one frame around other words": (side, other) => fillOneFrame(side, other),
  "contrast to an order with an object of its own": ({ claim }, other) =>
    !!claim.clause.favoured?.some(
      (word) => word.term && !word.tokens[0]?.capital && !isAround(word, other.claim) && !isChosen(word, claim),
    ),
  "one manner only": ({ claim }, other) =>
    mentions(tokensOf(claim.clause.words), MANNERS) && !mentions(tokensOf(other.claim.clause.words), MANNERS),
  "the two agree on a known decision": (side, other) =>
    knownClaimsOf(side).some((mine) => knownClaimsOf(other).some((theirs) => agree(mine, theirs))),
  "each bans what the other asks for": (side, other) => [side, other].every(({ claim }) => hasContrast(claim)),
  "shares a number": ({ claim }, other) =>
    claim.clause.words.some((w) => /^\d/.test(w.text) && isAround(w, other.claim)),
} satisfies Record<string, Sign>;

/** All that stands in and above a claim's sentence, but for its own option. */
function wordsAround(claim: Claim): Word[] {
  const { words, earlier, titles } = claim.clause.statement;
  return [...(titles[0] ?? []), ...earlier, ...words].filter((word) => !isChosen(word, claim));
}

const isCode = ({ literal }: Word) => !!literal;
const isName = ({ literal, tokens, term }: Word, at: number) => at > 0 && !literal && !!term && !!tokens[0]?.capital;

function namesAlone({ claim }: Side, other: Side, isOfKind: (word: Word, at: number) => boolean): boolean {
  const texts = new Set(other.claim.clause.statement.words.map(({ text }) => text));
  const own = new Set([...claim.clause.words, ...claim.clause.circumstances].map(({ tokens }) => tokens));
  return claim.clause.statement.words.some(
    (word, at) => own.has(word.tokens) && isOfKind(word, at) && !isChosen(word, claim) && !texts.has(word.text),
  );
}

function hasOwnLeadIn(side: Side, other: Side): boolean {
  const { block, titles } = side.claim.clause.statement;
  return titles.length > block.headings.length + Number(block.kind === "row") && hasOwnTitle(side, other);
}

function hasOwnTitle({ claim }: Side, other: Side): boolean {
  const terms = termsOf(wordsAround(other.claim));
  return claim.setting.title.size > 0 && [...claim.setting.title].some((term) => !terms.has(term));
}

function knownClaimsOf({ claim }: Side): Claim[] {
  return claimsIn(claim.clause.statement.block).filter(
    (each) => each.family !== claim.family && (each.kind === "choice" || each.kind === "quantity"),
  );
}

/** "Squash" agrees with "squash" and with "no merge commits". */
function agree(a: Claim, b: Claim): boolean {
  if (a.family !== b.family) return false;
  return (
    a.side === b.side ||
    (a.kind === "choice" && b.kind === "choice" && a.negated !== b.negated && a.option !== b.option)
  );
}

function hasContrast({ clause }: Claim): boolean {
  return claimsIn(clause.statement.block).some((each) => each.clause.isContrast);
}

/** Two sentences that run alike word for word, yet each put something of its own in, are written to be told apart. */
function fillOneFrame(side: Side, other: Side): boolean {
  const [first = [], second = []] = [side, other].map(({ claim }) =>
    wordsAround(claim).filter(
      ({ text, cue }) => /[\p{L}\p{N}]/u.test(text) && !/^(?:not|auxiliary|always|modal)$/.test(cue ?? ""),
    ),
  );
  const steps = (words: readonly Word[]) => words.slice(1).map(({ text }, at) => `${words[at]?.text} ${text}`);
  const inCommon = steps(first).filter((step) => steps(second).includes(step)).length;
  const hasOwn = (words: readonly Word[], than: Side) =>
    words.some((word) => !word.cue && !word.verb && !isAround(word, than.claim));
  return inCommon >= 2 && hasOwn(first, other) && hasOwn(second, side);
}

function negatesSharedWord({ claim: { clause }, same }: Side): boolean {
  return same.some((word) => clause.words[clause.words.indexOf(word) - 1]?.text === "non");
}

/** "The core must not import the UI" and "the UI imports the core". */
function isOthersObject({ same }: Side, other: Side): boolean {
  const objects = termsOf(withRole(other.same, /^object$/));
  return withRole(same, /^subject$/).some(({ term }) => objects.has(term));
}
