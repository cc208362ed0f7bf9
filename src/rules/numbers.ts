import type { Clause } from "./clauses.js";
import { entryOf, isArticle, type Numeral, numeralAt } from "./numerals.js";
import { lazily, mentions, PhraseTable } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { productAt } from "./versions.js";
import { MEASURES } from "./vocabulary/measures.js";
import {
  FREQUENCIES,
  INTERVAL_WORDS,
  NUMBER_WORDS,
  NUMBERED_THINGS,
  RANGE_JOINTS,
  UNIT_MODIFIERS,
  UNITS,
  USUAL_UNITS,
} from "./vocabulary/numbers.js";
import { tokensOf, type Word } from "./words.js";

/** A number with what it measures. */
export interface Reading {
  /** A key of `UNITS`, or "interval", "version", "port" or "status". A bare number or a count has none. */
  dimension?: string;
  value: number[];
  /** The number comes first. */
  words: Placed[];
  /** The words that say what it counts: "failed logins". */
  counted?: Placed[];
  versionOf?: string;
  /** The seconds in which a rate is counted. */
  window?: number;
  /** It is written as how often, so "at most" makes the interval a minimum. */
  isFrequency?: boolean;
  /** Set for either end of a range. */
  end?: "min" | "max";
}

const units = lazily(() => {
  const table = new PhraseTable<{ dimension: string; size: number }>();
  for (const [dimension, sizes] of Object.entries(UNITS))
    for (const [phrases, size] of Object.entries(sizes)) table.add(phrases, { dimension, size });
  return table;
});

const HTTP_STATUS = /^(?:20[0-6]|30[1-8]|4[012]\d|50[0-4])$/;

/** A quick test that most clauses fail. */
export function mayHoldNumber(words: readonly Word[]): boolean {
  return words.some(
    (word) =>
      /\d|^(?:half|quarter|fifth|tenth|hundred|thousand|dozen)$/.test(word.text) ||
      entryOf(NUMBER_WORDS, word) ||
      entryOf(FREQUENCIES, word) ||
      secondsIn(word),
  );
}

export function readingsIn(words: readonly Placed[], clause: Clause): Reading[] {
  const readings: Reading[] = [];
  for (let index = 0; index < words.length; index += 1) {
    if (readings.at(-1)?.words.includes(words[index] as Placed)) continue;
    const reading =
      inCode(words[index] as Placed) ??
      splitAt(words, index) ??
      frequencyAt(words, index) ??
      readingAt(words, index, clause);
    if (reading) readings.push(reading);
  }
  return withRanges(readings, words, clause);
}

function inCode(word: Placed): Reading | undefined {
  const port = /(?:--port[ =]|localhost:|port=)(\d{2,5})\b/.exec(word.text)?.[1];
  if (port) return { dimension: "port", value: [Number(port)], words: [word] };
  const status = word.literal && /^([1-5]\d\d) [a-z ]+$/.exec(word.text)?.[1];
  return status ? { dimension: "status", value: [Number(status)], words: [word] } : undefined;
}

/** The last share of "80/20". */
function splitAt(words: readonly Placed[], index: number): Reading | undefined {
  const own = words.slice(index, index + 3);
  const [first, slash, second] = own.map(({ text }) => text);
  return slash === "/" && Number(first) + Number(second) === 100
    ? { dimension: "percent", value: [Number(second)], words: own }
    : undefined;
}

function secondsIn(word?: Word): number | undefined {
  const [unit] = word ? units().at(word.tokens, 0) : [];
  return unit?.value.dimension === "duration" ? unit.value.size : undefined;
}

/** "A minute", "per hour", "every 15 minutes", "/s". */
function periodAt(words: readonly Placed[], index: number): { seconds: number; end: number } | undefined {
  if (!/^(?:an?|per|each|every|\/)$/.test(words[index]?.text ?? "")) return undefined;
  const numeral = numeralAt(words, index + 1);
  const at = index + 1 + (numeral?.length ?? 0);
  const seconds = secondsIn(words[at]);
  return seconds ? { seconds: seconds * (numeral?.amount ?? 1), end: at + 1 } : undefined;
}

/** "Daily", "every hour", "twice a day", "three times a week". */
function frequencyAt(words: readonly Placed[], index: number): Reading | undefined {
  const [word, next] = [words[index] as Placed, words[index + 1]];
  const interval = (seconds: number, end: number, isFrequency: boolean) => ({
    dimension: "interval",
    value: [seconds],
    words: words.slice(index, end),
    isFrequency,
  });
  const adverb = entryOf(FREQUENCIES, word);
  // "The nightly build" is a name.
  if (adverb) return next?.term || word.role === "subject" ? undefined : interval(adverb, index + 1, true);
  const isTimes = next?.text === "times";
  const times = word.text === "once" ? 1 : isTimes || word.text === "twice" ? numeralAt(words, index)?.amount : 0;
  if (!times && word.text !== "every" && word.text !== "each") return undefined;
  const period = periodAt(words, index + (times ? 1 : 0) + (isTimes ? 1 : 0));
  return period && interval(period.seconds / (times || 1), period.end, true);
}

function readingAt(words: readonly Placed[], index: number, clause: Clause): Reading | undefined {
  const word = words[index] as Placed;
  const unitAt = unitIndexFrom(words, index + 1);
  // "A second opinion" is no time.
  const isOne =
    isArticle(word) && !/\d/.test(words[index - 2]?.text ?? "") && secondsIn(words[unitAt]) && !words[unitAt + 1]?.term;
  const numeral = isOne ? { amount: 1, parts: [1], length: 1 } : numeralAt(words, index);
  if (!numeral || mentions(words[index - 1]?.tokens ?? [], NUMBERED_THINGS)) return undefined;
  const own = words.slice(index, index + numeral.length);
  const withUnit = inUnits(numeral, words, index);
  if (withUnit) return withUnit;
  if (numeral.isFraction) return { dimension: "percent", value: [numeral.amount * 100], words: own };

  const counted = countedFrom(words, index + numeral.length);
  const product = isPortAt(words, index) ? undefined : productAt(words, index);
  if (product && !(numeral.parts.length === 1 && words[index - 1]?.cue && counted.at(-1)?.text.endsWith("s")))
    return { dimension: "version", value: numeral.parts, words: [word, ...product.words], versionOf: product.name };
  if (numeral.parts.length > 2 || (word.tokens[0]?.capital && /^\d/.test(word.text) && !word.literal)) return undefined;

  const value = [numeral.amount];
  const period = periodAt(words, index + numeral.length + counted.length);
  if (period && counted.length) {
    const per = words.slice(index + numeral.length + counted.length, period.end);
    return { dimension: "rate", value, words: [...own, ...per], counted, window: period.seconds };
  }
  const implied = counted.length ? undefined : inImpliedUnits(numeral, words, index);
  if (implied) return implied;
  const dimension = codeOf(numeral, words, index, clause);
  if (dimension) return { dimension, value, words: own };
  return counted.length || /\d|^twice$/.test(word.text) || numeral.amount > 2
    ? { value, words: own, counted }
    : undefined;
}

function unitIndexFrom(words: readonly Word[], index: number): number {
  return mentions(words[index]?.tokens ?? [], UNIT_MODIFIERS) ? index + 1 : index;
}

function inUnits({ amount, length, suffix }: Numeral, words: readonly Placed[], index: number): Reading | undefined {
  const at = unitIndexFrom(words, index + length);
  const tokens = suffix ? [{ text: suffix, forms: [suffix], capital: false }] : tokensOf(words.slice(at, at + 2));
  const unit = units().at(tokens, 0)[0]?.value;
  if (!unit) return undefined;
  const isInterval = unit.dimension === "duration" && mentions(tokensOf(words), INTERVAL_WORDS);
  return {
    dimension: isInterval ? "interval" : unit.dimension,
    value: [amount * unit.size],
    words: words.slice(index, suffix ? index + 1 : at + 1).filter(({ text }) => text !== "+"),
    window: unit.dimension === "rate" ? 1 : undefined,
  };
}

/** A key can end in its unit, as `timeoutMs` does, and some things have a usual one. */
function inImpliedUnits({ amount, length }: Numeral, words: readonly Placed[], index: number): Reading | undefined {
  const own = words.slice(index, index + length);
  const [name, last] = words
    .slice(0, index)
    .filter(({ term }) => term)
    .slice(-2);
  const unit =
    last && name && !/\d/.test(name.text) && last.text.endsWith("s") ? units().at(last.tokens, 0)[0]?.value : undefined;
  if (last && (unit?.dimension === "duration" || unit?.dimension === "size"))
    return { dimension: unit.dimension, value: [amount * unit.size], words: [...own, last] };
  const usual = USUAL_UNITS.find(({ of, upTo }) => amount <= upTo && mentions(tokensOf(words.slice(0, index)), of));
  return usual && { dimension: usual.dimension, value: [amount * usual.size], words: own };
}

function countedFrom(words: readonly Placed[], index: number): Placed[] {
  const after = words.slice(index, index + 4).filter(({ text }) => text !== "+");
  const start = after[0]?.text === "or" && after[1]?.text.match(/^(?:more|fewer|less)$/) ? 2 : 0;
  const rest = after.slice(start, start + 3);
  const stop = rest.findIndex(({ cue, text }) => (cue && cue !== "approval") || !/\p{L}/u.test(text));
  const run = stop < 0 ? rest : rest.slice(0, stop);
  const plural = run.findIndex(({ text }) => text.endsWith("s"));
  return plural < 0 ? run : run.slice(0, plural + 1);
}

/** The number of "serve Storybook on 6006" is too large for a version, and no year. */
function isPortAt(words: readonly Placed[], index: number): boolean {
  return (
    words[index - 1]?.text === "on" &&
    /^(?:[3-9]\d{3}|\d{5})$/.test(words[index]?.text ?? "") &&
    !words[index + 1]?.term
  );
}

/** Whether a bare number is a port or an HTTP status. */
function codeOf({ amount }: Numeral, words: readonly Placed[], index: number, clause: Clause): string | undefined {
  const { block, titles } = clause.statement;
  const sentence = tokensOf([...clause.statement.words, ...(block.kind === "row" ? (titles[0] ?? []) : [])]);
  const before = tokensOf(words.slice(Math.max(index - 5, 0), index));
  const isCount = /[^s]s$/.test(words[index + 1]?.text ?? "") && !words[index + 1]?.cue;
  const isServed =
    !isCount &&
    amount > 1023 &&
    (isPortAt(words, index) || mentions(before, "listen, bind, serve on, server on, server runs on"));
  if (
    amount >= 80 &&
    amount < 65_536 &&
    (isServed || mentions(sentence, "port, `--port`") || mentions(before, "localhost"))
  )
    return "port";
  const isStatus = HTTP_STATUS.test(words[index]?.text ?? "") && !isCount;
  return isStatus && mentions(sentence, MEASURES["status code"]?.needs ?? "") ? "status" : undefined;
}

/** In "3 to 5 seconds" and "Python 3.10–3.13" each number takes what the other says. */
function withRanges(readings: Reading[], words: readonly Placed[], { statement }: Clause): Reading[] {
  return readings.map((reading, at) => {
    const [low, high] =
      [
        [readings[at - 1], reading],
        [reading, readings[at + 1]],
      ].find(([from, to]) => from && to && isRange(from, to, words, statement.text)) ?? [];
    if (!low || !high) return reading;
    const [number] = reading.words;
    const numeral = numeralAt(words, words.indexOf(number as Placed)) as Numeral;
    const end = reading === low ? "min" : "max";
    if (low.versionOf) return { ...low, value: numeral.parts, words: [...reading.words, ...low.words], end };
    if (reading === high || low.dimension) return { ...reading, end };
    const size = (high.value[0] ?? 0) / (numeralAt(words, words.indexOf(high.words[0] as Placed))?.amount || 1);
    return { ...high, value: [numeral.amount * size], words: reading.words, end };
  });
}

function isRange(low: Reading, high: Reading, words: readonly Placed[], text: string): boolean {
  const [from, to] = [low, high].map((reading) => words.indexOf(reading.words[0] as Placed)) as [number, number];
  if (!numeralAt(words, from) || !numeralAt(words, to) || high.dimension === "port") return false;
  const between = words.slice(from + 1, to).filter((word) => !low.words.includes(word));
  if (between.length > 1) return false;
  if (!between.length) return text.includes(`${words[from]?.text}-${words[to]?.text}`);
  if (between[0]?.text === "and") return words[from - 1]?.text === "between";
  return mentions(tokensOf(between), RANGE_JOINTS) && words[from - 1]?.text !== "from";
}
