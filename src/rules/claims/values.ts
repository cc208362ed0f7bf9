import { ABOUT_LIMITS, MEASURES, UNITS } from "../lists/measures.js";
import { lazily, PhraseTable, singular } from "../prose/phrases.js";
import { hasCue, numberOf, termsAmong, termsOf, type Word } from "../prose/words.js";
import { boundIn } from "./bounds.js";
import { isPrescriptive, type Reading, type Value } from "./claim.js";
import { languageWordsIn } from "./scope.js";
import { VERSION, versionsIn } from "./versions.js";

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

// How many words before a number its name can stand: "the line length of this project is 100".
const REACH = 7;

export function valuesIn(reading: Reading): Value[] {
  const { words } = reading.clause;
  const [number, ...more] = words.filter((word, at) => isNumber(word, words[at + 1]));
  // A preferred figure can stand beside a hard limit.
  if (!number || words.some(({ text }) => text.startsWith("prefer"))) return [];
  const versions = versionsIn(reading);
  // Several amounts are a range, a list or a comparison.
  const values = versions.length || more.length ? versions : amountsAt(number, reading);
  return values.filter(({ terms }) => !terms.length || isPrescriptive(reading) || boundIn(words, false));
}

function isNumber({ text, cue }: Word, next: Word | undefined): boolean {
  const meansPerLine = text === "1" && next?.text === "line";
  return !meansPerLine && (VERSION.test(text) || (!cue && numberOf(text) !== undefined));
}

function amountsAt(number: Word, reading: Reading): Value[] {
  const { words, negated, isOrder, label } = reading.clause;
  const amount = numberOf(number.text);
  const stated = boundIn(words, negated);
  if (amount === undefined || label.includes(number) || (negated && !stated)) return [];
  const noun = nounOf(number, words);
  const { unit, factor, isListed } = unitOf(noun);
  const measure = measureOf(number, unit, isListed, reading);
  // A lower bound on a line's length sets no limit, and a figure without one may be today's.
  const isSet = measure
    ? (stated ?? measure.bound) === (measure.bound ?? stated) && (stated || isOrder || !measure.isAlsoReported)
    : stated || (isListed && (isOrder || label.length > 0 || hasCue(words, "is")));

  const spent = new Set([number, ...(measure || isListed ? [noun] : []), ...languageWordsIn(words)]);
  const rest = termsAmong(words.filter((word) => !spent.has(word)));
  const terms = rest.filter((term) => !aboutLimits().has(term) && !measure?.about.has(term));
  // Without a listed measure, only the terms say what is measured, and a noun alone does not.
  const subject = measure ? [] : terms.toSorted();
  if (!isSet || (!measure && subject.length < (isListed ? 1 : 2))) return [];

  const bound = stated ?? measure?.bound ?? "exact";
  const value = amount * factor;
  const topic = `quantity ${measure?.name ?? (isListed ? unit : "count")}`;
  const [family, side] = [[topic, ...subject].join(" "), [bound, value, ...subject].join(" ")];
  return [
    {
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
    },
  ];
}

function nounOf(number: Word, words: readonly Word[]): Word | undefined {
  const at = words.indexOf(number);
  // Japanese and Korean say "spaces 2".
  if (number.isForeign && words[at - 1]?.text === "spaces") return words[at - 1];
  return words[at + (words[at + 1]?.text === "+" ? 2 : 1)];
}

function unitOf(noun: Word | undefined): { unit: string; factor: number; isListed: boolean } {
  const name = singular(noun?.term || noun?.text === "%" ? noun.text : "");
  const [unit, factors] = Object.entries(UNITS).find(([, spellings]) => Object.hasOwn(spellings, name)) ?? [];
  return { unit: unit ?? name, factor: factors?.[name] ?? 1, isListed: !!unit };
}

/** A measure is known by its unit and a word that it needs, or by its name just before a bare number. */
function measureOf(number: Word, unit: string, isListedUnit: boolean, { clause: { words }, title }: Reading) {
  const at = words.indexOf(number);
  const all = [...words, ...title].map(({ text }) => text);
  const near = words.slice(Math.max(at - REACH, 0), at + 2).map(({ text }) => text);
  return measures().find((measure) =>
    unit && measure.unit === unit
      ? measure.needs.matchesIn(all).length
      : !isListedUnit && measure.keys?.matchesIn(near).length,
  );
}
