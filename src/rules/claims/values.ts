import { ABOUT_LIMITS, ABOUT_VERSIONS, MEASURES, UNITS, VERSIONED } from "../lists/measures.js";
import { lazily, PhraseTable, singular } from "../prose/phrases.js";
import { hasCue, numberOf, termsAmong, termsOf, type Word } from "../prose/words.js";
import { isPrescriptive, type Reading, type Value } from "./claim.js";
import { OptionTable } from "./options.js";
import { languageWordsIn } from "./scope.js";

const versioned = lazily(() =>
  new OptionTable().add("", VERSIONED.replace(/\b(Node|Python|Java|Ruby)\b/g, "$1, $1 version")),
);
const aboutVersions = lazily(() => new Set(termsOf(`${ABOUT_VERSIONS}, ${ABOUT_LIMITS}`)));
const aboutLimits = lazily(() => new Set(termsOf(ABOUT_LIMITS)));
const measures = lazily(() =>
  Object.entries(MEASURES).map(([name, { needs, keys, about, ...rest }]) => ({
    ...rest,
    name,
    needs: new PhraseTable<true>().add(needs, true),
    keys: keys ? new PhraseTable<true>().add(keys, true) : undefined,
    about: new Set(termsOf(about)),
  })),
);

const VERSION = /^(?:[v^~]|>= ?)?(\d+(?:\.\d+)*)(?:\.x)?$/;
const BEFORE_VERSION = /^(?:version|is|must|be|should|to|at|least|minimum|>=|≥|=)$/;
const AT_MOST =
  /\b(?:max|maximum|at most|up to|limit|limited|cap|capped|within|or (?:less|fewer|older|earlier))\b|<=|≤/;
const AT_LEAST = /\b(?:minimum|at least|(?:or|and) (?:more|newer|later|higher|above|greater|up))\b|\bmin \D|>=|≥|\d \+/;
const UNDER = /\b(?:under|below|(?:less|fewer|shorter) than) \d|</;
const OVER = /\b(?:over|above|beyond|past|exceeds?|(?:more|longer|greater) than) \d|>/;

export function valuesIn(reading: Reading): Value[] {
  const { words } = reading.clause;
  const isPerLine = (word: Word, at: number) => word.text === "1" && words[at + 1]?.text === "line";
  const numbers = words.filter(
    (word, at) => (VERSION.test(word.text) || (numberOf(word.text) !== undefined && !word.cue)) && !isPerLine(word, at),
  );
  // A preferred figure can stand beside a hard limit.
  if (!numbers.length || words.some(({ text }) => text.startsWith("prefer"))) return [];
  const versions = versionsIn(reading);
  // Several numbers are a range, a list or a comparison.
  const values =
    versions.length || numbers.length > 1 ? versions : numbers.flatMap((number) => amountOf(number, reading) ?? []);
  return values.filter(({ terms }) => !terms.length || isPrescriptive(reading) || boundIn(words, false));
}

function versionsIn(reading: Reading): Value[] {
  const { words, negated, label } = reading.clause;
  const found = versioned()
    .mentionsIn(words)
    .flatMap(({ name, words: named }) => {
      const after = words.slice(words.indexOf(named.at(-1) as Word) + 1);
      const at = after.findIndex(({ text }) => !BEFORE_VERSION.test(text));
      const [number, next, following] = after.slice(at);
      const digits = VERSION.exec(number?.text ?? "")?.[1];
      const isListed = /^(?:,|or|and|to|—|\/|through)$/.test(next?.text ?? "") && VERSION.test(following?.text ?? "");
      if (!number || !digits || isListed || negated) return [];
      return { name, digits, own: [...named, ...after.slice(0, at + 1)], near: after.slice(0, at + 3) };
    });
  const spent = new Set(found.flatMap(({ own }) => own));
  // In "Backend: Rails 7, Ruby 3.3, PostgreSQL", the other names narrow nothing.
  const isOtherName = (word: Word) =>
    !reading.clause.isOrder && !label.includes(word) && word !== words[0] && /^[A-Z]/.test(word.written);
  const terms = termsAmong(words.filter((word) => !spent.has(word) && !isOtherName(word))).filter(
    (term) => !aboutVersions().has(term),
  );
  return found.flatMap(({ name, digits, near }) => {
    if (found.some((other) => other.name === name && other.digits !== digits)) return [];
    const bound = boundIn(found.length > 1 ? near : words, false) ?? "exact";
    const value = digits.split(".").map(Number);
    const [family, side] = [`quantity ${name}`, `${bound} ${value.join(".")}`];
    return {
      ...reading,
      kind: "value",
      topic: family,
      family,
      side,
      terms,
      measure: name,
      value,
      bound,
      isVersion: true,
    };
  });
}

function amountOf(number: Word, reading: Reading): Value | undefined {
  const { words, negated, isOrder, label } = reading.clause;
  const at = words.indexOf(number);
  const amount = numberOf(number.text);
  if (amount === undefined || label.includes(number)) return undefined;
  // Japanese and Korean put the noun first: "spaces 2".
  const next = words[at + 1]?.text === "+" ? words[at + 2] : words[at + 1];
  const noun = number.isForeign && words[at - 1]?.text === "spaces" ? words[at - 1] : next;
  const { unit, factor } = unitOf(noun);
  const texts = [...words, ...reading.title].map(({ text }) => text);
  const nearby = texts.slice(Math.max(at - 7, 0), Math.min(at + 2, words.length));
  const measure = measures().find((one) =>
    unit && one.unit === unit
      ? one.needs.matchesIn(texts).length
      : !Object.hasOwn(UNITS, unit) && one.keys?.matchesIn(nearby).length,
  );
  const stated = boundIn(words, negated);
  const isKnownUnit = Object.hasOwn(UNITS, unit);
  if ((negated && !stated) || (stated && measure?.bound && stated !== measure.bound)) return undefined;
  if (measure?.isAlsoReported && !stated && !isOrder) return undefined;
  if (!measure && !(stated || (isKnownUnit && (isOrder || label.length || hasCue(words, "is"))))) return undefined;

  const spent = new Set([number, ...(measure || isKnownUnit ? [noun] : []), ...languageWordsIn(words)]);
  const terms = termsAmong(words.filter((word) => !spent.has(word))).filter(
    (term) => !aboutLimits().has(term) && !measure?.about.has(term),
  );
  const bound = stated ?? measure?.bound ?? "exact";
  const value = amount * factor;
  if (!measure && terms.length < (isKnownUnit ? 1 : 2)) return undefined;
  const topic = `quantity ${measure?.name ?? (isKnownUnit ? unit : "count")}`;
  const subject = measure ? [] : terms.toSorted();
  const [family, side] = [[topic, ...subject].join(" "), [bound, value, ...subject].join(" ")];
  return {
    ...reading,
    kind: "value",
    topic,
    family,
    side,
    terms,
    measure: measure?.name,
    value: [value],
    bound,
    isVersion: false,
  };
}

function unitOf(noun: Word | undefined): { unit: string; factor: number } {
  const name = singular(noun?.term || noun?.text === "%" ? noun.text : "");
  for (const [unit, factors] of Object.entries(UNITS))
    if (Object.hasOwn(factors, name)) return { unit, factor: factors[name] ?? 1 };
  return { unit: name, factor: 1 };
}

function boundIn(words: readonly Word[], negated: boolean): "min" | "max" | undefined {
  const text = words.map((word) => word.text).join(" ");
  if (AT_LEAST.test(text)) return "min";
  if (AT_MOST.test(text)) return "max";
  if (UNDER.test(text)) return negated ? "min" : "max";
  if (OVER.test(text)) return negated ? "max" : "min";
  return undefined;
}
