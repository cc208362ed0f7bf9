import type { Claim } from "../claim.js";
import { claimsBeside } from "../claims.js";
import { wordsBefore } from "../clauses.js";
import { narrowing } from "../own-words.js";
import { lazily, mentions, PhraseTable } from "../phrase-table.js";
import { overlapOf } from "../qualifiers.js";
import { areDisjoint, axesIn } from "../setting.js";
import { CONTRASTS, MANNERS } from "../vocabulary/contrasts.js";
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
    const [first, second] = [side, other].map(({ claim }) => contrastsIn(wordsAround(claim)));
    return [...(first ?? [])].some(([set, cases]) => areDisjoint(cases, second?.get(set)));
  },
  "rival code spans": (side, other) => hasOwnCodeSpan(side, other) && hasOwnCodeSpan(other, side),
  "rival lead-ins": (side, other) => hasOwnLeadIn(side, other) && hasOwnLeadIn(other, side),
  "a lead-in of its own": (side, other) => hasOwnLeadIn(side, other),
  "own words in an earlier clause": ({ claim }, other) =>
    wordsBefore(claim.clause).some((word) => word.term && !isChosen(word, claim) && !isAround(word, other.claim)),
  "own words in the same place": ({ claim }, other) => !overlapOf(claim, other.claim),
  "a value for a case of its own": (side, other) =>
    side.claim.kind !== "act" && side.claim.kind !== "choice" && Math.min(narrowing(side.claim, other.claim).length, 3),
  "says non- before a shared word": (side, other) => negatesSharedWord(side) && !negatesSharedWord(other),
  "subject and object change places": (side, other) =>
    [side, other].every((each) => isOthersObject(each, each === side ? other : side)),
  "the other gives another value to what it limits": ({ claim }, other) =>
    claim.kind === "act" && !!claim.limit && other.own.some(({ role }) => role === claim.limit?.allowed[0]?.role),
  "both have a condition": (side, other) => [side, other].every(({ claim }) => claim.clause.conditional),
  "one frame around other words": (side, other) => fillOneFrame(side, other),
  "one manner only": ({ claim }, other) =>
    mentions(tokensOf(claim.clause.words), MANNERS) && !mentions(tokensOf(other.claim.clause.words), MANNERS),
  "the two agree on a known decision": (side, other) =>
    knownClaimsOf(side).some((mine) => knownClaimsOf(other).some((theirs) => agree(mine, theirs))),
  "each bans what the other asks for": (side, other) => [side, other].every(({ claim }) => hasContrast(claim)),
  "shares a number": ({ claim }, other) =>
    claim.clause.words.some((word) => /^\d/.test(word.text) && isAround(word, other.claim)),
} satisfies Record<string, Sign>;

/** All that stands in and above a claim's sentence, but for its own option. */
function wordsAround(claim: Claim): Word[] {
  const { words, earlier, titles } = claim.clause.statement;
  return [...(titles[0] ?? []), ...earlier, ...words].filter((word) => !isChosen(word, claim));
}

const contrasts = lazily(() => {
  const table = new PhraseTable<[set: number, phrases: string]>(true);
  for (const [set, cases] of CONTRASTS.entries()) for (const phrases of cases) table.add(phrases, [set, phrases]);
  return table;
});

function contrastsIn(words: readonly Word[]): Map<number, Set<string>> {
  const tokens = tokensOf(words);
  const named = new Map<number, Set<string>>();
  for (const {
    value: [set, phrases],
  } of tokens.flatMap((_, start) => contrasts().at(tokens, start)))
    named.set(set, (named.get(set) ?? new Set<string>()).add(phrases));
  return named;
}

function hasOwnCodeSpan({ claim }: Side, other: Side): boolean {
  const texts = new Set(other.claim.clause.statement.words.map(({ text }) => text));
  const words = [...claim.clause.words, ...claim.clause.circumstances];
  return words.some((word) => word.literal && !isChosen(word, claim) && !texts.has(word.text));
}

function hasOwnLeadIn(side: Side, other: Side): boolean {
  const { block, titles } = side.claim.clause.statement;
  if (titles.length <= block.headings.length + Number(block.kind === "row")) return false;
  const terms = termsOf(wordsAround(other.claim));
  return [...side.claim.setting.title].some((term) => !terms.has(term));
}

function knownClaimsOf({ claim }: Side): Claim[] {
  return claimsBeside(claim).filter(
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

function hasContrast(claim: Claim): boolean {
  return claimsBeside(claim).some((each) => each.clause.isContrast);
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
