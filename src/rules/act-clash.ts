import { stemmer } from "stemmer";
import type { Act, Grade } from "./claim.js";
import { isAround, type Side, sharedBy, sideOf } from "./evidence/side.js";
import { type Limit, saysOnlyWhen, takesAll } from "./extent.js";
import { removalIn } from "./polarity.js";
import type { Placed } from "./roles.js";
import { REMEDYING_VERBS } from "./vocabulary/verbs.js";
import { termsIn } from "./words.js";

// A ban with more words than this that the order lacks is about something else.
const MAX_OWN_WORDS = 3;

/** How far an order and a ban cover the same ground. Whether that makes a conflict is left to the evidence. */
export function actsClash(a: Act, b: Act): Grade | undefined {
  if (a.negated === b.negated) return undefined;
  const [ban, order] = a.negated ? [a, b] : [b, a];
  if (ban.clause.approval === "needed" && order.clause.approval === "needed") return undefined;
  if (ban.limit && !exceeds(order, ban.limit)) return undefined;
  const banned = sideOf(ban, order);
  if (banned.own.length > MAX_OWN_WORDS || !sharedBy(banned).some((word) => ban.core.includes(word))) return undefined;
  const ordered = sideOf(order, ban);
  if (!sharedBy(ordered).some((word) => order.core.includes(word))) return undefined;
  if (nameOtherCode(banned, ordered) || isOnlyPurpose(ordered) || !bansWhatIsDemanded(ordered)) return undefined;
  if (isRemedy(ordered, ban) || lacksImpliedVerb(banned, ordered) || lacksImpliedVerb(ordered, banned))
    return undefined;
  if (takeAwayAlike(ban, order)) return undefined;
  if (ban.limit || banned.same.length < ban.qualifiers.length) return "loose";
  if (ban.clause.strong && order.clause.strong && sameWording(ban, order)) return "certain";
  return ordered.same.length < order.qualifiers.length ? "nested" : "direct";
}

/** "Clean up listeners" is for a deletion and against listeners, which sets it against no rule that says the same. */
function takeAwayAlike(a: Act, b: Act): boolean {
  if (!a.isImplied && !b.isImplied) return false;
  const [first, second] = [a, b].map(({ clause }) => {
    const removal = removalIn(clause) ?? (clause.verb?.term === "delete" ? clause.verb : undefined);
    return removal && [removal.term || stemmer(removal.text), clause.negated, clause.approval].join();
  });
  return !!first && first === second;
}

/** "Never merge without a review" asks for the review. It does not ask for the merge. */
function bansWhatIsDemanded(order: Side): boolean {
  const { demanded } = order.claim.clause;
  return !demanded || sharedBy(order).some(({ tokens }) => demanded.some((word) => word.tokens === tokens));
}

/** "Import from `icons`" and "never import from `icons-legacy`". */
function nameOtherCode(ban: Side, order: Side): boolean {
  const isCode = ({ literal }: Placed) => !!literal;
  return ban.own.some(isCode) && order.own.some(isCode) && !sharedBy(ban).some(isCode);
}

/** "To change the files in `gen/`, edit the schema" edits no file in `gen/`. */
function isOnlyPurpose(order: Side): boolean {
  const things = sharedBy(order).filter(({ verb }) => !verb);
  return (
    things.length > 0 && things.every((word) => word.role === "to" && order.claim.clause.circumstances.includes(word))
  );
}

/** "Replace every Moment call" is what "no Moment" asks for. */
function isRemedy({ own }: Side, ban: Act): boolean {
  const remedies = own.some(({ role, term }) => role === "verb" && termsIn(REMEDYING_VERBS).has(term));
  return remedies && !ban.core.some(({ role, inverted }) => role === "verb" || inverted);
}

/** "Omit semicolons" is for skipping them, which only a ban on skipping opposes. */
function lacksImpliedVerb({ claim, own }: Side, other: Side): boolean {
  const mayCover = other.own.some(({ role, inverted }) => role === "verb" || inverted);
  const isMissing = ({ role, term }: Placed) =>
    role === "verb" && (term === "skip" || (term === "delete" && !mayCover));
  return claim.kind === "act" && claim.isImplied && own.some(isMissing);
}

function exceeds(order: Act, { extent, allowed }: Limit): boolean {
  if (extent === "things") return takesAll(order.clause);
  // "Deploy on every merge" leaves open from where, and with what.
  if (allowed.some(({ role }) => role === "from" || role === "with") && saysOnlyWhen(order.clause)) return false;
  return !allowed.length || !allowed.every((word) => isAround(word, order));
}

/** Whether the two are orders that differ in nothing but their polarity. Light verbs and empty words count here. */
function sameWording(a: Act, b: Act): boolean {
  const counts = ({ cue, text }: Placed) =>
    cue ? cue === "preposition" || cue === "only" : /[\p{L}\p{N}]/u.test(text);
  const wording = ({ clause }: Act) =>
    [...clause.words, ...clause.circumstances]
      .filter(counts)
      .map(({ term, text }) => term || text)
      .join(" ");
  return a.clause.negated !== b.clause.negated && !!a.clause.verb && !a.clause.isContrast && wording(a) === wording(b);
}
