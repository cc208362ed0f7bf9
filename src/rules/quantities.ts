import type { Grade, Quantity } from "./claim.js";
import type { Clause } from "./clauses.js";
import { lazily, mentions, PhraseTable, spellingsOf } from "./phrase-table.js";
import { haveOneSubject, overlapOf, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { BOUNDS, MEASURES, NUMBER_WORDS, PENALTIES, UNITS, VERSION_WORDS, VERSIONED } from "./vocabulary/measures.js";
import { find, hasCue, termsIn, tokensOf, type Word } from "./words.js";

const tables = lazily(() => {
  const units = new PhraseTable<{ dimension: string; size: number }>();
  for (const [dimension, sizes] of Object.entries(UNITS))
    for (const [phrases, size] of Object.entries(sizes)) units.add(phrases, { dimension, size });
  const bounds = new PhraseTable<keyof typeof BOUNDS>();
  for (const [bound, phrases] of Object.entries(BOUNDS)) bounds.add(phrases, bound as keyof typeof BOUNDS);
  const versioned = new PhraseTable<string>();
  for (const phrases of VERSIONED)
    versioned.add(
      phrases.replace(/^(?!Go|Swift|Unity|Expo)[A-Z][^,]*/, (name) => name.toLowerCase()),
      spellingsOf(phrases)[0] ?? "",
    );
  return { units, bounds, versioned };
});

interface Reading {
  dimension: string;
  value: number[];
  words: Word[];
  versionOf?: string;
}

export function quantitiesIn(clause: Clause): Quantity[] {
  const words = [...clause.circumstances, ...clause.words];
  const numbered = words
    .flatMap((word, index) => readingAt(words, index, clause) ?? [])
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

function numberOf({ text }: Word): number[] | undefined {
  if (Object.hasOwn(NUMBER_WORDS, text)) return [NUMBER_WORDS[text] ?? 0];
  const digits = /^(?:[>=^~]{0,2}|v)(\d[\d,]*(?:\.\d+)*)(?:\.x|\+)?$/.exec(text)?.[1];
  return digits?.replaceAll(",", "").split(".").map(Number);
}

function readingAt(words: readonly Placed[], index: number, clause: Clause): Reading | undefined {
  const word = words[index] as Placed;
  const port = /(?:--port[ =]|localhost:|port=)(\d{2,5})\b/.exec(word.text)?.[1];
  if (port) return { dimension: "port", value: [Number(port)], words: [word] };
  const status = word.literal && /^([1-5]\d\d) [a-z ]+$/.exec(word.text)?.[1];
  if (status) return { dimension: "status", value: [Number(status)], words: [word] };
  const [, digits = word.text, suffix] = (word.literal && /^([\d.]+) ?([a-z%]+)$/.exec(word.text)) || [];
  const isArticle =
    /^an?$/.test(word.text) &&
    /^(?:second|minute|hour|day|week|month|year)$/.test(
      words[index + (words[index + 1]?.text === "full" ? 2 : 1)]?.text ?? "",
    );
  const parts = isArticle ? [words[index - 1]?.text === "half" ? 0.5 : 1] : numberOf({ ...word, text: digits });
  if (
    !parts ||
    (/^(?:step|phase|#|pep|rfc|iso|utf|rule|sha|http)$/.test(words[index - 1]?.text ?? "") &&
      words[index - 1]?.text !== "http")
  )
    return undefined;
  const amount = Number.parseFloat(digits.replace(/^\D+|,/g, "")) || (parts[0] ?? 0);

  const after = words.slice(index + 1, index + 4).filter(({ text }) => text !== "+" && text !== "full");
  const [unit] = tables().units.at(suffix ? [{ text: suffix, forms: [suffix], capital: false }] : tokensOf(after), 0);
  if (unit)
    return {
      dimension: unit.value.dimension,
      value: [amount * unit.value.size],
      words: [word, ...(suffix ? [] : after.slice(0, 1))],
    };

  const before = words.slice(Math.max(index - 5, 0), index);
  const product = find(tables().versioned, before).at(-1);
  const between = product ? before.slice(before.indexOf(product.words.at(-1) as Placed) + 1) : [];
  if (
    product &&
    /\d/.test(word.text) &&
    between.every(({ term }) => !term || termsIn(`${VERSION_WORDS}, minimum`).has(term))
  )
    return after[0]?.text === "edition"
      ? { dimension: "version", value: parts, words: [word, ...product.words, after[0]], versionOf: "edition" }
      : { dimension: "version", value: parts, words: [word, ...product.words], versionOf: product.value };
  if (parts.length > 2 || (word.tokens[0]?.capital && /^\d/.test(word.text) && !word.literal)) return undefined;

  const sentence = tokensOf(clause.statement.words);
  if (
    amount >= 80 &&
    amount < 65_536 &&
    (mentions(sentence, "port, `--port`") || mentions(tokensOf(before), "localhost"))
  )
    return { dimension: "port", value: [amount], words: [word] };
  if (
    /^(?:20[0-6]|30[1-8]|4[012]\d|50[0-4])$/.test(word.text) &&
    !after[0]?.text.match(/[^s]s$/) &&
    mentions(sentence, MEASURES["status code"]?.needs ?? "")
  )
    return { dimension: "status", value: [amount], words: [word] };
  const run = after.slice(
    0,
    after.findIndex(({ cue, text }) => (cue && cue !== "approval") || !/\p{L}/u.test(text)) >>> 0,
  );
  const counted = run.find(({ text }) => text.endsWith("s")) ?? run.at(-1);
  if (!counted && !/\d/.test(word.text) && word.text !== "twice") return undefined;
  return {
    dimension: counted ? counted.term || (counted.tokens[0]?.forms.at(-1) ?? "") : "",
    value: [amount],
    words: counted ? [word, counted] : [word],
  };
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
