import type { Claim } from "../claim.js";
import { nounAfter } from "../qualifiers.js";
import type { Placed } from "../roles.js";
import { areDisjoint } from "../setting.js";
import { INSPECTING_VERBS, WHOLE_ACTIONS, WIDER_ACTIONS } from "../vocabulary/verbs.js";
import { hasCue, isDistinct, termsIn, type Word } from "../words.js";
import { isAround, isChosen, type Side, sharedBy } from "./side.js";
import { countOf, isEveryday, isRare, type Sign, withRole } from "./sign.js";

const SCOPE = /^(?:label|for|in|on|at|under|above|below|from|to|during)$/;

const ownIn = (roles: RegExp) => (side: Side) => withRole(side.own, roles).length > 0;
const bothOwnIn = (roles: RegExp) => (side: Side, other: Side) => ownIn(roles)(side) && ownIn(roles)(other);
const sharedIn = (roles: RegExp) => (side: Side) => withRole(sharedBy(side), roles).length > 0;

/** Whether two claims are about the same thing. */
export const GROUND = {
  "shared words": (side) => countOf(sharedBy(side), 4),
  "shares a second word": (side) => countOf(sharedBy(side)) > 1,
  "shared rare words": (side) => countOf(sharedBy(side).filter(isRare), 2),
  "shares only everyday words": (side) => sharedBy(side).length > 0 && sharedBy(side).every(isEveryday),
  "shares a known practice": (side) => side.same.some(({ isPractice }) => isPractice),
  "shares a whole action": (side) => side.same.some(({ term }) => termsIn(WHOLE_ACTIONS).has(term)),
  "shares only relatives of words": ({ same, akin }) => !same.length && akin.length > 0,
  "shares its verb": sharedIn(/^verb$/),
  "shares its verb and its object": (side) => sharedIn(/^verb$/)(side) && sharedIn(/^(?:object|subject)$/)(side),
  "shares the head of its object": (side) => sharedBy(side).includes(headOf(side.claim) as Placed),
  "shares its subject": sharedIn(/^subject$/),
  "shares its means": sharedIn(/^(?:with|as)$/),
  "shares its condition": sharedIn(/^condition$/),
  "shares only a condition or a place": (side) =>
    sharedBy(side).length > 0 && sharedBy(side).every(({ role }) => SCOPE.test(role) || role === "condition"),
  "shares only modifiers": (side) =>
    sharedBy(side).length > 0 && sharedBy(side).every((word) => side.own.includes(nounOf(word, side) as Placed)),
  "shared words elsewhere in the sentence": (side, other) =>
    countOf(
      side.claim.clause.statement.words.filter(
        (word) => word.term && !sharedBy(side).some(({ term }) => term === word.term) && isAround(word, other.claim),
      ),
    ),
  "shares most of its words": (side) => sharedBy(side).length > side.own.length,
  "shares all its words": ({ own, near }) => !own.length && !near.length,
  "shares all, with a rare word": (side) => !side.own.length && sharedBy(side).some((w) => isRare(w) || isDistinct(w)),
  "the same sentence but for its polarity or option": (side, other) => {
    const [first, second] = [side, other].map(({ claim }) =>
      claim.clause.statement.words
        .flatMap((word) =>
          word.cue || isChosen(word, claim) || !/[\p{L}\p{N}]/u.test(word.text) ? [] : word.term || word.text,
        )
        .join(" "),
    );
    const [title, otherTitle] = [side, other].map(({ claim }) => claim.setting.title);
    return first === second && side.claim.kind !== "assignment" && !areDisjoint(title, otherTitle);
  },
  "is a single word": ({ claim }) => countOf(claim.qualifiers) === 1,
  "has no qualifier": ({ claim }) => !claim.qualifiers.length,

  "has words of its own": ({ own }) => own.length > 0,
  "own words": ({ own }) => countOf(own, 6),
  "own rare words": ({ own }) => countOf(own.filter(isRare)),
  "own code span": ({ own }) => own.some(({ literal }) => literal),
  "own verb, which covers the other's": (side, other) => coversVerb(side, other),
  "own verb, which only inspects": ({ own }) =>
    withRole(own, /^verb$/).some(({ term }) => termsIn(INSPECTING_VERBS).has(term)),
  "own subject": ownIn(/^subject$/),
  "own label": ownIn(/^label$/),
  "own place": ownIn(SCOPE),
  "own means": ownIn(/^(?:with|as)$/),
  "own condition": ownIn(/^condition$/),
  "own modifier of a shared word": (side) =>
    side.own.some((word) => sharedBy(side).includes(nounOf(word, side) as Placed)),
  "own words, against a rule for every case": (side, other) =>
    side.own.length > 0 && !other.own.length && other.claim.clause.universal,

  "rival objects": bothOwnIn(/^(?:object|subject)$/),
  "rival places": bothOwnIn(SCOPE),
  "rival words before one word": (side, other) => haveRivalNeighbours(side, other, -1),
  "rival words after one word": (side, other) => haveRivalNeighbours(side, other, 1),
  "words that the other only mentions": ({ near }) => countOf(near, 2),
  "shares a word that it uses as a tool": (side) =>
    sharedBy(side).some((word) => isDistinct(word) && /^(?:with|in|from|as|to)$/.test(word.role)),
  "narrower than the other": (side, other) => side.own.length > 0 && !other.own.length,
  "shares a word in another role": (side, other) =>
    side.same.some(
      (word) => (word.role === "verb") !== other.same.some(({ term, role }) => term === word.term && role === "verb"),
    ),
  "own opener": ({ own, claim }) =>
    own.some(
      (word) =>
        claim.clause.circumstances.includes(word) &&
        hasCue(claim.clause.statement.words.slice(0, 1), "preposition", "condition"),
    ),
  "both open with a case": (side, other) =>
    [side, other].every(({ claim }) => hasCue(claim.clause.statement.words.slice(0, 1), "preposition", "condition")),
  "sentences differ in few words": (side, other) => {
    const differing = ({ claim }: Side, than: Side) =>
      claim.clause.statement.words.filter(
        (word) => !word.cue && /\p{L}/u.test(word.text) && !isChosen(word, claim) && !isAround(word, than.claim),
      ).length;
    return [differing(side, other), differing(other, side)].every((count) => count > 0 && count < 3);
  },
} satisfies Record<string, Sign>;

function nounOf(word: Placed, { claim }: Side): Placed | undefined {
  return nounAfter(word, claim.clause);
}

/** The noun that a claim is about: the "files" of "never edit generated files of the client". */
function headOf({ qualifiers, clause }: Claim): Placed | undefined {
  const [objects, subjects] = [withRole(qualifiers, /^object$/), withRole(qualifiers, /^subject$/)];
  return (objects.length ? objects : subjects).find((word) => !qualifiers.includes(nounAfter(word, clause) as Placed));
}

function coversVerb(side: Side, other: Side): boolean {
  return side.own.some(
    ({ term }) =>
      Object.hasOwn(WIDER_ACTIONS, term) &&
      withRole(other.own, /^verb$/).some((verb) => termsIn(WIDER_ACTIONS[term] ?? "").has(verb.term)),
  );
}

/** "Feature PRs" and "release PRs": the sentences fill one slot differently. */
function haveRivalNeighbours(side: Side, other: Side, step: 1 | -1): boolean {
  const anchors = anchorsOf(side, other, step);
  return anchorsOf(other, side, step).some((anchor) => anchors.includes(anchor));
}

/** The words beside which a sentence has a word that the other lacks, and that is not what it chooses. */
function anchorsOf({ claim }: Side, other: Side, step: 1 | -1): string[] {
  const words = claim.clause.statement.words.filter(({ cue }) => cue !== "determiner" && cue !== "every");
  const isOwn = (word?: Word) =>
    !!word &&
    !word.cue &&
    word.verb !== "light" &&
    /\p{L}/u.test(word.text) &&
    !isChosen(word, claim) &&
    !isAround(word, other.claim);
  return words.flatMap((word, at) => {
    const isAnchor = step > 0 ? !!word.term || word.cue === "preposition" : !word.cue && /\p{L}/u.test(word.text);
    const beside = words[at + step];
    return isAnchor && isOwn(beside) && !(step < 0 && at === 1 && claim.clause.verb?.tokens === beside?.tokens)
      ? word.term || word.tokens[0]?.forms.at(-1) || []
      : [];
  });
}
