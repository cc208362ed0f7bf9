import { type Claim, isBan } from "../claim.js";
import { claimsBeside } from "../claims.js";
import { mentions } from "../phrase-table.js";
import type { Mood, Placed } from "../roles.js";
import { HEARSAY } from "../vocabulary/contrasts.js";
import { type Cue, REPORTING_WORDS } from "../vocabulary/grammar.js";
import { WHOLE_ACTIONS } from "../vocabulary/verbs.js";
import { hasCue, isDistinct, termsIn, termsOf, tokensOf } from "../words.js";
import { isAround, type Side, sharedBy } from "./side.js";
import { countOf, isRare, type Sign, withRole } from "./sign.js";

const inMood = (mood: Mood) => (side: Side) => side.claim.clause.mood === mood;
const says =
  (...cues: Cue[]) =>
  (side: Side) =>
    hasCue(side.claim.clause.statement.words, ...cues);

/** Whether a sentence is a standing rule, and how far it reaches. */
export const WORDING = {
  "any rule": () => true,
  order: inMood("order"),
  permission: inMood("permission"),
  entry: inMood("entry"),
  fragment: inMood("fragment"),
  "permission for a case of its own": (side) => inMood("permission")(side) && side.own.length > 0,
  "opens with its verb": ({ claim: { clause } }) => clause.verb?.tokens === clause.statement.words[0]?.tokens,
  "has no verb": ({ claim }) => !claim.clause.verb,
  "has a light verb": ({ claim }) => claim.clause.verb?.verb === "light",
  "says must": says("modal"),
  "says we or you": says("reader"),
  "says prefer": says("prefer"),
  "says banned": says("banned"),
  strong: ({ claim }) => claim.clause.strong,
  universal: ({ claim }) => claim.clause.universal,
  exclusive: ({ claim }) => claim.clause.exclusive,
  soft: ({ claim }) => claim.clause.soft,
  conditional: ({ claim }) => claim.clause.conditional,
  "only under a condition": ({ claim: { clause } }) => clause.exclusive && clause.conditional,
  "against without a negation": ({ claim }) => isBan(claim) && !claim.clause.negated,
  "for through two negations": ({ claim }) => !isBan(claim) && claim.clause.negated,
  "needs approval": ({ claim }) => claim.clause.approval === "needed",
  "needs approval that the other waives": ({ claim }, other) =>
    claim.clause.approval === "needed" && other.claim.clause.approval === "waived",
  "waives approval": ({ claim }) => claim.clause.approval === "waived",
  "has an aside": ({ claim }) => claim.clause.asides.length > 0,
  "has a relative clause": ({ claim }) => hasCue(claim.clause.words, "relative"),
  "has a list": ({ claim }) =>
    claim.clause.words.some(({ text, cue }) => text === "," || cue === "or" || cue === "and"),
  "has a label": ({ claim }) => claim.clause.circumstances.some(({ role }) => role === "label"),
  "unread words of its own": ({ claim }, other) =>
    Math.min(unreadIn(claim).filter((word) => !isAround(word, other.claim)).length, 3),
  "unread words in common": ({ claim }, other) =>
    Math.min(unreadIn(claim).filter((word) => isAround(word, other.claim)).length, 2),
  "blanket rule that the other falls under": (side) => isBlanket(side),
  "blanket rule on a rare word": (side) =>
    isBlanket(side) && side.same.some((word) => isRare(word) || isDistinct(word)),
  "blanket rule on a whole action": (side) =>
    isBlanket(side) && side.same.length > 0 && side.same.every(({ term }) => termsIn(WHOLE_ACTIONS).has(term)),
  "verb is a guess": ({ claim: { clause } }) => !!clause.verb && !clause.verb.verb && !clause.verb.cue,
  "third person": ({ claim: { clause } }) => clause.mood === "statement" && /[^s]s$/.test(clause.verb?.text ?? ""),
  "past form": ({ claim: { clause } }) =>
    !hasCue(clause.words, "auxiliary", "modal") &&
    clause.words.some(
      ({ text }, at) =>
        /^(?:\w{3,}ed|ran|took|told|came|went|wrote|said|began)$/.test(text) &&
        !!clause.words[at - 1]?.term &&
        clause.words[at - 1]?.role !== "verb" &&
        (!!clause.words[at + 1]?.cue || !!clause.words[at + 1]?.tokens[0]?.capital),
    ),
  "speaks of what is left over": ({ claim }) => mentions(tokensOf(claim.clause.statement.words), REPORTING_WORDS),
  hearsay: ({ claim: { clause } }) =>
    mentions(tokensOf([...clause.statement.earlier, ...clause.statement.words]), HEARSAY),
  "a subject with a relative clause": ({ claim: { clause } }) =>
    clause.words.some(({ role, cue }, at) => at > 0 && role === "subject" && cue === "reader"),
  "a subject that is someone's, or only some": ({ claim: { clause } }) =>
    clause.mood === "statement" &&
    /^(?:(?:The )?(?:[\w-]+ )?[\w-]+['’]s|Some|Most|Many|Older|Several) /.test(clause.statement.text),
  "an active subject of its own": ({ claim: { clause }, own }) =>
    !!clause.verb && !hasCue(clause.words, "auxiliary", "modal") && countOf(withRole(own, /^subject$/), 2),
  "opens with a gerund": ({ claim: { clause } }) =>
    !clause.negated && /^[a-z]{2,}ing$/.test(clause.words[0]?.text ?? ""),
  "item of a checklist": ({ claim }) => /^\[[ x]\]/i.test(claim.clause.statement.block.text),
  "code spans past the first": ({ claim }) =>
    Math.min(Math.max(claim.clause.statement.words.filter(({ literal }) => literal).length - 1, 0), 3),
  "happens by itself": ({ claim: { clause } }) => clause.words.some(({ text }) => text === "automatically"),
  implied: ({ claim }) => claim.kind === "act" && claim.isImplied,
  "one item of a list": ({ claim }) =>
    claim.kind === "act" &&
    claim.clause.words.some((word) => word.term && word.role === "object" && !claim.core.includes(word)),
  "left to others": ({ claim }) => claim.clause.isLeftToOthers,
  "agrees with another clause of the other": (side, other) => agreesElsewhere(side, other),
  "words outside the claim": ({ claim }) => {
    const terms = termsOf(claim.qualifiers);
    return (
      countOf(
        claim.clause.statement.words.filter(({ term }) => term && !terms.has(term)),
        9,
      ) / 3
    );
  },
  "later sentence of its paragraph": ({ claim }) => claim.clause.statement.earlier.length > 0,
  "speaks of the past": ({ claim: { clause } }) =>
    hasCue([...clause.statement.earlier, ...clause.statement.words], "past"),
  "leads in to a list": ({ claim }) => /[:：]$/.test(claim.clause.statement.text),
  glossed: ({ claim }) => !!claim.clause.statement.glossed,
  "under a ban title": ({ claim }) => !!claim.clause.statement.frame,
  "its paragraph also takes the other side": (side, other) => takesSideOf(side, other),
  "says directly, and the other does not": (side, other) => saysDirectly(side) && !saysDirectly(other),
} satisfies Record<string, Sign>;

/** The words of a clause that have no term, though they may narrow it: "source files". */
function unreadIn({ clause }: Claim): Placed[] {
  return clause.words.filter((word) => !word.term && !word.cue && word !== clause.verb && /\p{L}/u.test(word.text));
}

/** A plain rule with nothing that narrows it, all of whose words the other has. */
function isBlanket({ claim: { clause }, own, near }: Side): boolean {
  const isWhole =
    clause.statement.words.length - clause.words.length <= 2 ||
    !!clause.statement.words.find(({ cue }) => cue === "reason");
  return (
    !own.length &&
    !near.length &&
    isWhole &&
    !clause.isContrast &&
    clause.mood === "order" &&
    !clause.conditional &&
    !clause.approval
  );
}

/** The words that it does not share with the ban are the very remedy that the ban's paragraph offers. */
function agreesElsewhere({ claim, near }: Side, other: Side): boolean {
  return claimsBeside(other.claim).some(
    (each) =>
      each.clause.words !== other.claim.clause.words &&
      each.family === claim.family &&
      each.side === claim.side &&
      (claim.kind !== "act" || near.some(({ term }) => termsOf(each.qualifiers).has(term))),
  );
}

function saysDirectly({ claim }: Side): boolean {
  return claim.clause.words.some(({ text }) => /^(?:direct|directly|straight|manually|by hand)$/.test(text));
}

/** Another clause of its paragraph says of the shared words what the other rule says. */
function takesSideOf(side: Side, other: Side): boolean {
  const { clause } = side.claim;
  return claimsBeside(side.claim).some(
    (each) =>
      each.clause.words !== clause.words &&
      each.family === other.claim.family &&
      each.side === other.claim.side &&
      (each.kind === "choice" || sharedBy(side).every(({ term }) => termsOf(each.qualifiers).has(term))),
  );
}
