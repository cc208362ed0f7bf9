import type { Grade, Quantity } from "./claim.js";
import { ownNouns } from "./named-assignments.js";
import { haveOneSubject, overlapOf } from "./qualifiers.js";
import type { ReadQuantity } from "./quantities.js";
import { areForRivalCases } from "./rivals.js";
import { CONVENTIONS } from "./vocabulary/measures/conventions.js";
import { MEASURES } from "./vocabulary/measures.js";

export function quantitiesClash(a: ReadQuantity, b: ReadQuantity): Grade | undefined {
  if ((!exclude(a, b) && !exclude(b, a)) || (a.isFallback && b.isFallback)) return undefined;
  const overlap = overlapOf(a, b);
  if (!overlap || areForRivalCases(a, b)) return undefined;
  if (a.measure === "port") return overlap === "direct" ? overlap : overlap === "nested" ? "loose" : undefined;
  if (a.isVersion) return overlap !== "direct" && (isOfOnePart(a, b) || isOfOnePart(b, a)) ? undefined : overlap;
  if (a.measure && a.measure !== "status code")
    return a.measure in CONVENTIONS || areForOneThing(a, b) ? overlap : undefined;
  // A figure for each and a figure in total measure two things.
  const isTotal = ({ qualifiers }: Quantity) => qualifiers.some(({ term }) => term === "total");
  if (isTotal(a) !== isTotal(b) && (a.clause.universal || b.clause.universal)) return undefined;
  return haveOneSubject(a, b) ? (overlap === "direct" && a.qualifiers.length > 1 ? overlap : "loose") : undefined;
}

/** "The importer needs Ruby 3.3" leaves the rest of the project alone. */
function isOfOnePart({ qualifiers, clause }: Quantity, other: Quantity): boolean {
  return qualifiers.some(({ role }) => role === "subject") && !clause.universal && !other.clause.universal;
}

/** The more words two rules have of their own, the likelier it is that they set one measure for two things. */
function areForOneThing(a: Quantity, b: Quantity): boolean {
  const [fewer, more] = ownNouns(a, b);
  return MEASURES[a.measure ?? ""]?.isPerThing ? (more <= 1 && !fewer) || haveOneSubject(a, b) : fewer + more <= 3;
}

/** Whether `a` rules out what the higher `b` asks for. Two different limits for one thing count too. */
function exclude(a: ReadQuantity, b: ReadQuantity): boolean {
  const index = a.value.findIndex((part, at) => at < b.value.length && part !== b.value[at]);
  if (index < 0 || (a.value[index] ?? 0) > (b.value[index] ?? 0) || areAboutEqual(a, b)) return false;
  if (a.bound !== b.bound || a.bound === "exact") return a.bound !== "min" && b.bound !== "max";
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
