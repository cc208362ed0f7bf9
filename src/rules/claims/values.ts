import { stemmer } from "stemmer";
import { lazily } from "../../text/lazily.js";
import { ABOUT_LIMITS, MEASURES, UNITS } from "../lists/measures.js";
import type { Clause } from "../prose/clauses.js";
import { PhraseTable, singular } from "../prose/phrases.js";
import { numberOf, readWords, termsOf, type Word } from "../prose/words.js";
import { boundIn } from "./bounds.js";
import { isForeign, isPrescriptive, type Reading, scopeBeyond, type Value } from "./claim.js";
import { languageWordsIn } from "./scope.js";
import { subjectAmong } from "./subject.js";
import { VERSION, versionsIn } from "./versions.js";

const aboutLimits = lazily(() => new Set(termsOf(ABOUT_LIMITS)));
const measures = lazily(() =>
  Object.entries(MEASURES).map(([name, { needs, keys, about, ...rest }]) => ({
    ...rest,
    name,
    needs: new PhraseTable<true>(stemmer).add(needs, true),
    keys: keys ? new PhraseTable<true>().add(keys, true) : undefined,
    about: new Set(termsOf(about)),
  })),
);

// How many words before a number its name can stand: "the line length of this project is 100".
const REACH = 7;
const GIVES = /^(?:to|is|of|at|be|with|status|http|returns?|gets?)$/;
const SETTING = /^(?:-std=)?(\w+(?= ?=)|net|c\+\+)[ ="]*(\d[\d.]*)"?$/i;

export function valuesIn(written: Reading): Value[] {
  const reading = withSettingsRead(written);
  const { words } = reading.clause;
  const [number, ...more] = words.filter((word, at) => isNumber(word, words[at + 1]));
  // A preferred figure can stand beside a hard limit.
  if (!number || words.some(({ text }) => text.startsWith("prefer"))) return [];
  const versions = versionsIn(reading);
  // Several amounts are a range, a list or a comparison.
  const values = versions.length || more.length ? versions : amountsAt(number, reading);
  const isRule = isPrescriptive(reading) || isForeign(reading) || !!boundIn(words, false) || words.some(setsDuration);
  return values.filter(({ terms }) => isRule || !terms.length);
}

/** `minSdk = 24` and `net8.0` read as a name and a number. */
function withSettingsRead(reading: Reading): Reading {
  const { clause } = reading;
  if (!clause.words.some(({ kind, text }) => kind === "code" && SETTING.test(text))) return reading;
  const words = clause.words.flatMap((word) => {
    const [, name, value] = (word.kind === "code" && SETTING.exec(word.written)) || [];
    return name ? readWords(`${name} ${value}`) : word;
  });
  return { ...reading, clause: { ...clause, words } };
}

function isNumber({ text, cue }: Word, next: Word | undefined): boolean {
  const meansPerLine = text === "1" && next?.text === "line";
  // "One" is a number only where it counts something.
  return !meansPerLine && (VERSION.test(text) || ((!cue || unitOf(next).isListed) && numberOf(text) !== undefined));
}

function amountsAt(number: Word, reading: Reading): Value[] {
  const { words, negated, isOrder, label } = reading.clause;
  const amount = numberOf(number.text);
  const stated = boundIn(words, negated);
  if (amount === undefined || label.includes(number) || (negated && !stated)) return [];
  const noun = nounOf(number, words);
  const { unit, factor, isListed } = unitOf(noun);
  const measure = measureOf(number, unit, isListed, reading);
  // A lower bound on a line's length sets no limit, and a figure without a bound may only report the present state.
  const isSet = measure
    ? (stated ?? measure.bound) === (measure.bound ?? stated) &&
      (stated || isOrder || !measure.isAlsoReported || words.some(isThreshold))
    : stated || isListed || isGiven(number, reading.clause);

  const spent = new Set([number, ...(measure || isListed ? [noun] : []), ...languageWordsIn(words)]);
  const rest = subjectAmong(words.filter((word) => !spent.has(word)));
  const terms = rest.filter((term) => !aboutLimits().has(term) && !measure?.about.has(term));
  // Without a listed measure, only the terms say what is measured, and a noun alone does not.
  const subject = measure ? [] : terms.toSorted();
  const fewestTerms = isListed || words.some(({ text }) => text === "size") ? 1 : 2;
  if (!isSet || (!measure && subject.length < fewestTerms)) return [];

  const bound = stated ?? measure?.bound ?? "exact";
  const value = amount * factor;
  const topic = `quantity ${measure?.name ?? (isListed ? unit : "count")}`;
  const side = [bound, value, ...subject].join(" ");
  return [
    {
      ...reading,
      kind: "value",
      scope: scopeBeyond(reading, measure?.about),
      topic,
      families: measure ? [topic] : subject.map((term) => `${topic} ${term}`),
      side,
      terms,
      measure: measure?.name,
      value: [value],
      bound,
      isVersion: false,
    },
  ];
}

/** Whether a bare number stands where a setting's value does: "Pool size: 40", "set it to 40". */
function isGiven(number: Word, { words, label }: Clause): boolean {
  const at = words.indexOf(number);
  const link = words.slice(0, at).findLast(({ cue }) => cue !== "filler");
  return !!number.isForeign || (at > 0 && at === label.length) || GIVES.test(link?.text ?? "");
}

/** "Tokens expire after an hour" is a rule without a directive. */
function setsDuration({ term }: Word): boolean {
  return term === "lifetime" || term === "timeout";
}

function isThreshold({ text }: Word): boolean {
  return /^(?:gate|threshold|floor|required)$/.test(text);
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
  // "Serve it on 5173", or a cell under "Port".
  const isPort =
    at === words.length - 1 &&
    /^[3-9]\d{3}$/.test(number.text) &&
    (words[at - 1]?.text === "on" || title[0]?.text === "port");
  return measures().find((measure) =>
    unit && measure.unit === unit
      ? measure.needs.matchesIn(all).length
      : !isListedUnit && (measure.keys?.matchesIn(near).length || (isPort && measure.name === "port")),
  );
}
