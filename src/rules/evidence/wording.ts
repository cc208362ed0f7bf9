import type { Claim } from "../claim.js";
import { claimsIn } from "../claims.js";
import type { Mood } from "../roles.js";
import type { Cue } from "../vocabulary/grammar.js";
import { hasCue, termsOf } from "../words.js";
import { type Side, sharedBy } from "./side.js";
import { countOf, type Sign } from "./sign.js";

const inMood = (mood: Mood) => (side: Side) => side.claim.clause.mood === mood;
const says = (...cues: Cue[]) => (side: Side) => hasCue(side.claim.clause.statement.words, ...cues);

/** Whether a sentence is a standing rule, and how far it reaches. */
export const WORDING = {
  "any rule": () => true,
  order: inMood("order"),
  permission: inMood("permission"),
  entry: inMood("entry"),
  fragment: inMood("fragment"),
  "statement with a subject of its own": (side) => inMood("statement")(side) && side.own.some(({ role }) => role === "subject"),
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
  "second half of a contrast": ({ claim }) => claim.clause.isContrast,
  "against without a negation": ({ claim }) => isAgainst(claim) && !claim.clause.negated,
  "for through two negations": ({ claim }) => !isAgainst(claim) && claim.clause.negated,
  "needs approval": ({ claim }) => claim.clause.approval === "needed",
  "needs approval that the other waives": ({ claim }, other) =>
    claim.clause.approval === "needed" && other.claim.clause.approval === "waived",
  "waives approval": ({ claim }) => claim.clause.approval === "waived",
  "has an aside": ({ claim }) => claim.clause.asides.length > 0,
  "has a relative clause": ({ claim }) => hasCue(claim.clause.words, "relative"),
  "has a list": ({ claim }) => claim.clause.words.some(({ text, cue }) => text === "," || cue === "or" || cue === "and"),
  "has a label": ({ claim }) => claim.clause.circumstances.some(({ role }) => role === "label"),
  "unread words": ({ claim: { clause, qualifiers } }) =>
    Math.min(clause.words.filter((word) => !word.term && !word.cue && word !== clause.verb && /\p{L}/u.test(word.text)).length, 3) * Number(qualifiers.length >= 0),
  "words outside the claim": ({ claim }) => {
    const terms = termsOf(claim.qualifiers);
    return countOf(claim.clause.statement.words.filter(({ term }) => term && !terms.has(term)), 9) / 3;
  },
  "later sentence of its paragraph": ({ claim }) => claim.clause.statement.earlier.length > 0,
  "speaks of the past": ({ claim: { clause } }) => hasCue([...clause.statement.earlier, ...clause.statement.words], "past"),
  "speaks of an exception": says("except"),
  "leads in to a list": ({ claim }) => /[:：]$/.test(claim.clause.statement.text),
  "ends in a full stop": ({ claim }) => /[.。]$/.test(claim.clause.statement.text),
  glossed: ({ claim }) => !!claim.clause.statement.glossed,
  "under a ban title": ({ claim }) => !!claim.clause.statement.frame,
  "only shown in a command": ({ claim }) => claim.kind === "choice" && claim.stance === "shown",
  "bans an option": ({ claim }) => claim.kind === "choice" && claim.negated,
  "bans an option for a case of its own": ({ claim, own }) => claim.kind === "choice" && claim.negated && own.length > 0,
  "a quantity": ({ claim }) => claim.kind === "quantity",
  "a command": ({ claim }) => claim.kind === "assignment" && claim.sort === "command",
  "a limit": ({ claim }) => claim.kind === "act" && !!claim.limit,
  "its paragraph also takes the other side": (side, other) => takesSideOf(side, other),
  "offers what the other asks for": ({ claim, same }, other) =>
    !!claim.clause.favoured?.some(
      ({ term }) => term && !same.some((word) => word.term === term) && termsOf(other.claim.qualifiers).has(term),
    ),
  "says directly, and the other does not": (side, other) => saysDirectly(side) && !saysDirectly(other),
} satisfies Record<string, Sign>;

function isAgainst(claim: Claim): boolean {
  return "negated" in claim && claim.negated;
}

function saysDirectly({ claim }: Side): boolean {
  return claim.clause.words.some(({ text }) => /^(?:direct|directly|straight|manually|by hand)$/.test(text));
}

/** Another clause of its paragraph says of the shared words what the other rule says. */
function takesSideOf(side: Side, other: Side): boolean {
  const { clause } = side.claim;
  return claimsIn(clause.statement.block).some(
    (each) =>
      each.clause.words !== clause.words &&
      each.family === other.claim.family &&
      each.side === other.claim.side &&
      (each.kind === "choice" || sharedBy(side).every(({ term }) => termsOf(each.qualifiers).has(term))),
  );
}
