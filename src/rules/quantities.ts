import type { Grade, Quantity } from "./claim.js";
import type { Clause } from "./clauses.js";
import { type Reading, readingAt, tables } from "./numbers.js";
import { mentions } from "./phrase-table.js";
import { haveOneSubject, overlapOf, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import {
  BOUNDS,
  GOALS,
  MEASURES,
  type Measure,
  NEGATED_COMPARISONS,
  PENALTIES,
  UNITS,
  VERSION_WORDS,
} from "./vocabulary/measures.js";
import { find, hasCue, termsIn, tokensOf, type Word } from "./words.js";

export function quantitiesIn(clause: Clause): Quantity[] {
  const words = [...clause.circumstances, ...clause.words];
  const numbered = words
    .flatMap((_, index) => readingAt(words, index, clause) ?? [])
    .filter(({ words: [number] }) => {
      const role = (number as Placed).role;
      // "Purged after 14 days" sets a number, where other conditions only test one.
      const isDelay = words[words.indexOf(number as Placed) - 1]?.text === "after";
      return role !== "label" && (role !== "condition" || isDelay || mentions(tokensOf(words), PENALTIES));
    });
  if (
    !numbered.length ||
    clause.isContrast ||
    clause.soft ||
    (clause.mood === "permission" && !mentions(tokensOf(words), BOUNDS.max)) ||
    clause.approval === "given"
  )
    return [];
  const spent = new Set<Word>(numbered.flatMap((reading) => reading.words));
  // Several numbers of one kind are a range, a list or a comparison.
  const kindOf = ({ dimension, versionOf }: Reading) => versionOf ?? (dimension in UNITS ? dimension : "count");
  const single = numbered.filter(
    (reading) =>
      !numbered.some((other) => kindOf(other) === kindOf(reading) && other.value.join() !== reading.value.join()),
  );
  return single.flatMap((reading) => quantityOf(reading, clause, words, spent) ?? []);
}

function quantityOf(
  reading: Reading,
  clause: Clause,
  words: readonly Placed[],
  numbers: ReadonlySet<Word>,
): Quantity | undefined {
  const { dimension, versionOf } = reading;
  const [name, measure] = versionOf ? [versionOf] : (measureOf(dimension, words, clause) ?? []);
  const { bound, value, isStated, wording } = boundOf(reading, clause, words, measure);
  const spent = new Set<Word>([...numbers, ...wording]);
  // In "3 replicas" the noun is part of the subject, as it is in "replicas: 3".
  const isCount = !name && !(dimension in UNITS);
  if (isCount && reading.words[1]) spent.delete(reading.words[1]);

  const about = termsIn(versionOf ? VERSION_WORDS : (measure?.about ?? ""));
  const isGoal = measure?.isAlsoReported && mentions(tokensOf(words), GOALS);
  const named = versionOf ? [] : words.filter(({ term }) => about.has(term) && term !== "local");
  const quantity: Quantity = {
    kind: "quantity",
    clause,
    family: `quantity ${name ?? (isCount ? "count" : dimension)}${isGoal ? " goal" : ""}`,
    side: `${bound} ${value.join(".")}`,
    measure: name,
    value,
    bound,
    isVersion: !!versionOf,
    qualifiers: qualifiersOf(clause, spent, about, termsIn(PENALTIES)),
    setting: settingOf(clause, new Set([...spent, ...named])),
  };
  const isOrdered = clause.mood === "order" && !!clause.verb && !quantity.qualifiers.length;
  if (!isStated && (clause.negated || (measure?.isAlsoReported && !isOrdered))) return undefined;
  return isSet(quantity, reading, words, isStated) ? quantity : undefined;
}

/** The known measure that the clause names, or else that its paragraph or title does. */
function measureOf(dimension: string, words: readonly Word[], { statement }: Clause): [string, Measure] | undefined {
  const fitting = (around: readonly Word[]) =>
    Object.entries(MEASURES).find(([, { units, needs, keys }]) => {
      if (!dimension) return keys && mentions(tokensOf(around), keys);
      return (
        units.some((unit) => unit === dimension || termsIn(unit).has(dimension)) && mentions(tokensOf(around), needs)
      );
    });
  return fitting(words) ?? fitting([...statement.words, ...statement.earlier, ...(statement.titles[0] ?? [])]);
}

function boundOf({ value, words: [number] }: Reading, clause: Clause, words: readonly Placed[], measure?: Measure) {
  const at = words.indexOf(number as Placed);
  const offsetOf = (word?: Placed) => words.indexOf(word as Placed) - at;
  // Far before a number, "under" and "below" tell a place.
  const matches = find(tables().bounds, words).filter(
    (match) => match.value !== "below" || offsetOf(match.words.at(-1)) > -3,
  );
  const [nearest] = matches.toSorted((x, y) => Math.abs(offsetOf(x.words[0])) - Math.abs(offsetOf(y.words[0])));
  const isMinimum = /^>|\+$/.test(number?.text ?? "");
  const result = (bound: Quantity["bound"], amount = value) => ({
    bound,
    value: amount,
    isStated: !!nearest || isMinimum,
    wording: matches.flatMap((match) => match.words),
  });
  if (!nearest) return result(isMinimum ? "min" : (measure?.bound ?? "exact"));

  const namesFault =
    clause.negated || mentions(tokensOf(words), PENALTIES) || mentions(tokensOf(words), NEGATED_COMPARISONS);
  const opening = nearest.words[0]?.text ?? "";
  if (nearest.value === "below" || nearest.value === "above")
    return result((nearest.value === "below") === namesFault ? "min" : "max");
  // "101 characters or more fail" allows 100.
  if (opening === "or" && namesFault)
    return nearest.value === "min" ? result("max", [(value[0] ?? 0) - 1]) : result("min", [(value[0] ?? 0) + 1]);
  if (!/^(?:limit|gate|threshold)/.test(opening)) return result(nearest.value);
  return result(measure?.bound ?? (nearest.value === "max" ? "max" : "exact"));
}

/** Whether the clause sets the number, and does not report it or pick something out by it. */
function isSet(
  { clause, measure, isVersion, qualifiers }: Quantity,
  reading: Reading,
  words: readonly Placed[],
  hasBound: boolean,
): boolean {
  const number = reading.words[0] as Placed;
  if (clause.statement.block.kind === "code" && measure !== "port") return false;
  const isSentence = clause.statement.text.endsWith(".");
  if (clause.mood === "fragment" && !hasBound && !isSentence && qualifiers.length) return false;
  if (isVersion) {
    const isAside = (clause.conditional || number.role === "subject") && qualifiers.length > 0;
    return (
      (hasBound || !clause.words.some(({ text }) => text === "or")) && (!isAside || hasCue(clause.words, "required"))
    );
  }
  if (measure) return true;
  // In "orders over $500 need a review" the number is part of the subject.
  const at = words.indexOf(number);
  const isInSubject =
    number.role !== "condition" &&
    (at < words.indexOf(clause.verb as Placed) || hasCue(words.slice(at), "auxiliary", "modal"));
  return (
    qualifiers.length > 0 &&
    !isInSubject &&
    (number.text !== "one" || reading.dimension in UNITS) &&
    (!!reading.dimension || clause.mood !== "fragment")
  );
}

export function quantitiesClash(a: Quantity, b: Quantity): Grade | undefined {
  if (!exclude(a, b) && !exclude(b, a)) return undefined;
  const overlap = overlapOf(a, b);
  if (!overlap) return undefined;
  if (a.measure === "port") return overlap === "direct" ? overlap : overlap === "nested" ? "loose" : undefined;
  if (
    a.isVersion &&
    overlap !== "direct" &&
    [a, b].some((claim) => claim.qualifiers.some(({ role }) => role === "subject")) &&
    !a.clause.universal &&
    !b.clause.universal
  )
    return undefined;
  if (a.measure && a.measure !== "status code") return overlap;
  // A figure for each and a figure in total measure two things.
  const isTotal = ({ qualifiers }: Quantity) => qualifiers.some(({ term }) => term === "total");
  if (isTotal(a) !== isTotal(b) && (a.clause.universal || b.clause.universal)) return undefined;
  return haveOneSubject(a, b) ? (overlap === "direct" && a.qualifiers.length > 1 ? overlap : "loose") : undefined;
}

/** Whether `a` rules out what the higher `b` asks for. Two different limits for one thing count too. */
function exclude(a: Quantity, b: Quantity): boolean {
  const index = a.value.findIndex((part, at) => at < b.value.length && part !== b.value[at]);
  if (index < 0 || (a.value[index] ?? 0) > (b.value[index] ?? 0)) return false;
  if (a.bound === b.bound) return a.bound === "exact" || !(a.bound === "max" ? isAimWithin(a, b) : isAimWithin(b, a));
  return a.bound !== "min" && b.bound !== "max";
}

/** "Keep it under 400" agrees with "never exceed 1,000". Lines are the exception: they are filled up to their limit. */
function isAimWithin({ clause, measure }: Quantity, outer: Quantity): boolean {
  return clause.mood === "order" && !clause.negated && outer.clause.negated && measure !== "line length";
}
