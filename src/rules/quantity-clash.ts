import type { Grade, Quantity } from "./claim.js";
import { coverOneCase, haveOwnVerb, narrowing, ownNouns } from "./own-words.js";
import { mentions } from "./phrase-table.js";
import { haveOneSubject, overlapOf, termsAround } from "./qualifiers.js";
import type { ReadQuantity } from "./quantities.js";
import { kinTermsIn } from "./restate.js";
import { areForRivalCases } from "./rivals.js";
import { STATES } from "./vocabulary/kin.js";
import { CONVENTIONS } from "./vocabulary/measures/conventions.js";
import { MEASURES, SUPPORTING_VERBS } from "./vocabulary/measures.js";
import { DIMENSION_WORDS } from "./vocabulary/numbers.js";
import { termsOf, tokensOf } from "./words.js";

export function quantitiesClash(a: ReadQuantity, b: ReadQuantity): Grade | undefined {
  if ((!exclude(a, b) && !exclude(b, a)) || (a.isFallback && b.isFallback)) return undefined;
  const overlap = overlapOf(a, b) ?? (a.measure && "loose");
  if (!overlap || areForRivalCases(a, b)) return undefined;
  if (a.measure === "port")
    return overlap === "direct" ? overlap : overlap === "nested" && ownNouns(a, b)[1] <= 2 ? "loose" : undefined;
  if (a.isVersion && [a, b].every(isOneOfSeveral)) return undefined;
  if (a.isVersion) return overlap !== "direct" && (isOfOnePart(a, b) || isOfOnePart(b, a)) ? "loose" : overlap;
  if (a.measure && a.measure !== "status code")
    return a.measure in CONVENTIONS || areForOneThing(a, b) ? overlap : "loose";
  // A figure for each and a figure in total measure two things.
  const isTotal = ({ qualifiers }: Quantity) => qualifiers.some(({ term }) => term === "total");
  if (isTotal(a) !== isTotal(b) && (a.clause.universal || b.clause.universal)) return undefined;
  if (measuresSomethingElse(a, b) || measuresSomethingElse(b, a) || isForOneState(a, b) || isForOneState(b, a))
    return undefined;
  if (!haveOneSubject(a, b)) return nameOneThing(a, b) ? "loose" : undefined;
  return overlap === "direct" && a.qualifiers.length > 1 ? overlap : "loose";
}

/** A "timeout" goes without saying in the other rule, unless that has a word of its own in its place. */
function measuresSomethingElse(claim: Quantity, other: Quantity): boolean {
  const { qualifiers, family } = claim;
  const implied = kinTermsIn(DIMENSION_WORDS[family.replace("quantity ", "")] ?? "");
  const own = qualifiers.some(({ term }) => implied.has(term) && !termsAround(other.clause).has(term));
  return own && narrowing(other, claim).length > 0;
}

/** "When collapsed" is a special case, for which a rule without a condition leaves room. */
function isForOneState(claim: Quantity, other: Quantity): boolean {
  const { circumstances } = claim.clause;
  return (
    mentions(tokensOf(circumstances), STATES) &&
    !other.clause.conditional &&
    !other.clause.universal &&
    narrowing(claim, other).some(({ role }) => role === "condition")
  );
}

/** A name that both have outweighs a few other words, where the two figures are in one unit. */
function nameOneThing(a: Quantity, b: Quantity): boolean {
  const names = ({ qualifiers, clause }: Quantity) =>
    termsOf(
      qualifiers.filter(
        (word) => word.literal || (word.tokens[0]?.capital && word.tokens !== clause.statement.words[0]?.tokens),
      ),
    );
  const [fewer, more] = ownNouns(a, b);
  return (
    !a.measure &&
    a.family !== "quantity count" &&
    fewer <= 1 &&
    more <= 2 &&
    [...names(a)].some((term) => names(b).has(term))
  );
}

/** To support one version is not to drop another. */
function isOneOfSeveral({ bound, clause }: Quantity): boolean {
  return bound === "exact" && !clause.exclusive && mentions(clause.verb?.tokens ?? [], SUPPORTING_VERBS);
}

/** "The importer needs Ruby 3.3" leaves the rest of the project alone. */
function isOfOnePart({ qualifiers, clause }: Quantity, other: Quantity): boolean {
  return qualifiers.some(({ role }) => role === "subject") && !clause.universal && !other.clause.universal;
}

function areForOneThing(a: Quantity, b: Quantity): boolean {
  if (coverOneCase(a, b)) return true;
  // Other words matter less where both name the same thing besides the measure.
  const [fewer, more] = ownNouns(a, b);
  const terms = termsOf(b.qualifiers);
  const sharesNoun = a.qualifiers.some(({ term, role }) => role !== "verb" && terms.has(term));
  return sharesNoun && !fewer && more <= 1 && !haveOwnVerb(a, b) && !MEASURES[a.measure ?? ""]?.isPerThing;
}

/** Whether `a` rules out what the higher `b` asks for. Two different limits for one thing count too. */
function exclude(a: ReadQuantity, b: ReadQuantity): boolean {
  const index = a.value.findIndex((part, at) => at < b.value.length && part !== b.value[at]);
  if (index < 0 || (a.value[index] ?? 0) > (b.value[index] ?? 0) || areAboutEqual(a, b)) return false;
  if (a.bound !== b.bound || a.bound === "exact") return a.bound !== "min" && b.bound !== "max";
  // "At most 4" is "fewer than 5".
  if ((b.value[index] ?? 0) - (a.value[index] ?? 0) === 1 && (a.bound === "max" ? b : a).isStrict) return false;
  return !a.isRangeEnd && !b.isRangeEnd && !(a.bound === "max" ? isAimWithin(a, b) : isAimWithin(b, a));
}

/** Twelve months are a year, and 1,000 kB a megabyte. */
function areAboutEqual({ value: [low = 0], isVersion, measure, family }: Quantity, { value: [high = 0] }: Quantity) {
  const hasUnevenUnits = /duration|interval|size/.test(MEASURES[measure ?? ""]?.units.join() ?? family);
  return !isVersion && hasUnevenUnits && high / low < 1.05;
}

/** "Keep it under 400" agrees with "never exceed 1,000". Lines are the exception: they are filled up to their limit. */
function isAimWithin({ clause, measure }: Quantity, outer: Quantity): boolean {
  return clause.mood === "order" && !clause.negated && outer.clause.negated && measure !== "line length";
}
