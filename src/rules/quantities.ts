import type { Grade, Quantity } from "./claim.js";
import type { Clause } from "./clauses.js";
import { type Reading, readingAt, tables } from "./numbers.js";
import { mentions } from "./phrase-table.js";
import { haveOneSubject, overlapOf, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { BOUNDS, MEASURES, PENALTIES, UNITS, VERSION_WORDS } from "./vocabulary/measures.js";
import { find, hasCue, termsIn, tokensOf, type Word } from "./words.js";

export function quantitiesIn(clause: Clause): Quantity[] {
  const words = [...clause.circumstances, ...clause.words];
  const numbered = words
    .flatMap((_, index) => readingAt(words, index, clause) ?? [])
    .filter(({ words: [number] }) => {
      const role = (number as Placed).role;
      return role !== "label" && (role !== "condition" || mentions(tokensOf(words), PENALTIES));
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
  const kindOf = ({ dimension, versionOf }: Reading) => versionOf ?? dimension;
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
  const { dimension, value, versionOf } = reading;
  const { statement } = clause;
  const fits = (around: readonly Word[]) =>
    Object.entries(MEASURES).find(([, { units, needs, keys }]) =>
      dimension
        ? units.some((unit) => unit === dimension || termsIn(unit).has(dimension)) && mentions(tokensOf(around), needs)
        : keys && mentions(tokensOf(around), keys),
    );
  const [name, measure] = versionOf
    ? [versionOf]
    : (fits(words) ?? fits([...statement.words, ...statement.earlier, ...(statement.titles[0] ?? [])]) ?? []);

  const bounds = find(tables().bounds, words).filter(
    (match) =>
      match.value !== "below" ||
      words.indexOf(match.words.at(-1) as Placed) + 3 > words.indexOf(reading.words[0] as Placed),
  );
  const at = words.indexOf(reading.words[0] as Placed);
  const distance = (match: { words: Placed[] }) => Math.abs(words.indexOf(match.words[0] as Placed) - at);
  const [stated] = bounds.toSorted((x, y) => distance(x) - distance(y));
  const isTurned =
    clause.negated ||
    mentions(tokensOf(words), PENALTIES) ||
    mentions(tokensOf(words), "no more than, no longer than, no less than, no fewer than, not more than");
  if (clause.negated && !stated) return undefined;
  const literalBound = /^>|\+$/.test(reading.words[0]?.text ?? "") ? "min" : undefined;
  let bound: Quantity["bound"] = literalBound ?? measure?.bound ?? "exact";
  let amount = value;
  if (stated?.value === "below" || stated?.value === "above")
    bound = (stated.value === "below") === isTurned ? "min" : "max";
  else if (stated && stated.words[0]?.text === "or" && isTurned) {
    bound = stated.value === "min" ? "max" : "min";
    amount = [(value[0] ?? 0) + (bound === "max" ? -1 : 1)];
  } else if (stated)
    bound = /^(?:limit|gate|threshold)/.test(stated.words[0]?.text ?? "")
      ? (measure?.bound ?? (stated.value === "max" ? "max" : "exact"))
      : stated.value;

  const spent = new Set<Word>([...numbers, ...bounds.flatMap((match) => match.words)]);
  // In "3 replicas" the noun is part of the subject, as it is in "replicas: 3".
  const isCount = !name && !(dimension in UNITS);
  if (isCount && reading.words[1]) spent.delete(reading.words[1]);
  const qualifiers = qualifiersOf(
    clause,
    spent,
    termsIn(versionOf ? VERSION_WORDS : (measure?.about ?? "")),
    termsIn(PENALTIES),
  );
  if (
    measure?.isAlsoReported &&
    !stated &&
    !literalBound &&
    !(clause.mood === "order" && clause.verb && !qualifiers.length)
  )
    return undefined;
  if (statement.block.kind === "code" && name !== "port") return undefined;
  if (!name && (reading.words[0]?.text === "one" || (!dimension && clause.mood === "fragment"))) return undefined;
  // In "orders over $500 need a review" the number picks the orders out.
  if (!name && (at < words.indexOf(clause.verb as Placed) || hasCue(words.slice(at), "auxiliary", "modal")))
    return undefined;
  if (versionOf && clause.words.some(({ text }) => text === "or") && !stated) return undefined;
  if (!name && !qualifiers.length) return undefined;
  if (clause.mood === "fragment" && !stated && qualifiers.length) return undefined;
  if (
    versionOf &&
    (clause.conditional || (reading.words[0] as Placed).role === "subject") &&
    qualifiers.length &&
    !hasCue(clause.words, "required")
  )
    return undefined;
  return {
    kind: "quantity",
    clause,
    family: `quantity ${name ?? (isCount ? "count" : dimension)}${measure?.isAlsoReported && mentions(tokensOf(words), "target, goal, ideal") ? " goal" : ""}`,
    side: `${bound} ${amount.join(".")}`,
    measure: name,
    value: amount,
    bound,
    isVersion: !!versionOf,
    qualifiers,
    setting: settingOf(
      clause,
      new Set([
        ...spent,
        ...words.filter(
          ({ term }) => name && !versionOf && termsIn(measure?.about ?? "").has(term) && term !== "local",
        ),
      ]),
    ),
  };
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
  return haveOneSubject(a, b) ? (overlap === "direct" && a.qualifiers.length > 1 ? overlap : "loose") : undefined;
}

/** Whether `a` rules out what the higher `b` asks for. Two different limits for one thing count too. */
function exclude(a: Quantity, b: Quantity): boolean {
  const index = a.value.findIndex((part, at) => at < b.value.length && part !== b.value[at]);
  if (index < 0 || (a.value[index] ?? 0) > (b.value[index] ?? 0)) return false;
  if (a.bound === b.bound) return true;
  return a.bound !== "min" && b.bound !== "max";
}
