import type { Phrases } from "./topic.js";

/** Units by dimension, each with its size in the dimension's smallest common unit. */
export const UNITS: Record<string, Record<Phrases, number>> = {
  duration: {
    "ms, millisecond, msec, millis": 0.001,
    "s, sec, second": 1,
    "min, minute": 60,
    "h, hr, hour": 3600,
    "d, day": 86_400,
    "week, wk": 604_800,
    fortnight: 1_209_600,
    month: 2_592_000,
    "year, yr": 31_536_000,
  },
  size: {
    byte: 1,
    "kb, kib, ki, kilobyte": 1024,
    "mb, mib, mi, megabyte": 1024 ** 2,
    "gb, gib, gi, gigabyte": 1024 ** 3,
    "tb, tib, terabyte": 1024 ** 4,
  },
  characters: { "character, char, column, col": 1 },
  lines: { "line, loc": 1 },
  percent: { "%, percent, per cent, pct": 1 },
  spaces: { space: 1 },
  pixels: { "px, pixel, dp, pt, sp": 1, rem: 16 },
  rate: { "hz, hertz, fps, rps, qps, tps": 1, khz: 1000, mhz: 1e6 },
};

/** What a bare number after these is in. */
export const USUAL_UNITS: { of: Phrases; dimension: string; size: number; upTo: number }[] = [
  { of: "ttl, max-age, expires in", dimension: "duration", size: 1, upTo: 1e8 },
  { of: "sample rate, sampling rate, sampling ratio, test size", dimension: "percent", size: 100, upTo: 1 },
];

/** Words that only say what a dimension already does: "cache it for an hour" sets a lifetime without the word. */
export const DIMENSION_WORDS: Record<string, Phrases> = {
  duration: "lifetime, timeout, retention, duration, period, window, delay",
  interval: "interval, frequency, cadence, schedule",
  size: "size, memory",
  characters: "length",
  percent: "rate, share, ratio",
};

/** Words that can stand between a number and its unit. */
export const UNIT_MODIFIERS: Phrases = "+, full, whole, calendar, business, working, consecutive";

export const NUMBER_WORDS: Record<string, number> = {
  one: 1,
  single: 1,
  two: 2,
  twice: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
  eleven: 11,
  twelve: 12,
  thirteen: 13,
  fourteen: 14,
  fifteen: 15,
  sixteen: 16,
  seventeen: 17,
  eighteen: 18,
  nineteen: 19,
  twenty: 20,
  thirty: 30,
  forty: 40,
  fifty: 50,
  sixty: 60,
  seventy: 70,
  eighty: 80,
  ninety: 90,
};

export const MULTIPLIERS: Record<string, number> = { dozen: 12, hundred: 100, k: 1000, thousand: 1000, million: 1e6 };

export const FRACTIONS: Record<string, number> = { half: 0.5, quarter: 0.25, fifth: 0.2, tenth: 0.1 };

/** The seconds from one time to the next. */
export const FREQUENCIES: Record<string, number> = {
  hourly: 3600,
  daily: 86_400,
  nightly: 86_400,
  weekly: 604_800,
  fortnightly: 1_209_600,
  biweekly: 1_209_600,
  monthly: 2_592_000,
  quarterly: 7_776_000,
  yearly: 31_536_000,
  annually: 31_536_000,
};

/** Words that make a length of time the gap between two times. */
export const INTERVAL_WORDS: Phrases = "interval, frequency, cadence, apart";

/** After these a number names something and measures nothing. */
export const NUMBERED_THINGS: Phrases =
  "step, stage, tier, phase, #, pep, rfc, iso, utf, rule, sha, section, chapter, figure, sev";

export const RANGE_JOINTS: Phrases = "to, through, thru, –, —, -, ~, up to";

export const BOUNDS = {
  /** Limits, whether the sentence is an order or a ban. */
  max: `max, maximum, at most, up to, limit, cap, ceiling, or less, or fewer, or lower, or below, or shorter, or under, or older, or earlier,
    or smaller, as large as, as big as, as high as, as many as, as much as, as long as, as wide as, as deep as, ≤, <=, budget, wrap, tops,
    at or below, within, upper bound, newest, highest`,
  min: `min, minimum, at least, or more, or higher, or above, or newer, or later, or greater, or longer, or larger, or bigger, or better, and up, and above,
    and later, and newer, ≥, >=, floor, threshold, gate, at or above, lower bound, lowest, oldest, onward, onwards, back to, deployment target, as low as, as short as`,
  /** Comparisons, which a ban turns round. */
  below: "under, below, less than, fewer than, shorter than, smaller than, lower than, <, older than, sooner than",
  above: `over, above, more than, longer than, greater than, larger than, bigger than, higher than, exceed, beyond, past, >, wider than, slower than, deeper than, newer than, more often than, more frequently than`,
} satisfies Record<string, Phrases>;

/** Bounds that only say that there is one. The measure knows which way it points. */
export const UNDIRECTED_BOUNDS: Phrases = "limit, gate, threshold";

export const NEGATED_COMPARISONS: Phrases = `no more than, no longer than, no less than, no fewer than, not more than, no larger than,
  no bigger than, no higher than, no lower than, no smaller than, no shorter than, no deeper than, no wider than, no older than`;

export const AHEAD_OF_END: Phrases =
  "before it expires, before they expire, before expiry, before expiration, before it ends, in advance";

/** A goal can stand above a limit without contradicting it. */
export const GOALS: Phrases = "target, goal, ideal";

/** Words, exactly as spelt, by which a sentence tells what was found or what happens, and sets nothing. */
export const REPORTING_WORDS: Phrases = `took, ran, reached, dropped, grew, rose, fell, hit, saw, found, showed, measured, observed, peaked, averaged,
  shipped with, began, caused, crashed, crashes, broke, diverged, authors, paper, upstream, recommends, reports, about, around, so far,
  at present, at the moment, right now, on average, last time, happens to, out of the box, currently at, currently sits, currently stands`;

/** Labels of a sum, which counts what is there. */
export const TOTALS: Phrases = "total, sum";

/** Code that holds a number, with the same in words. */
export const NOTATIONS: [RegExp, string][] = [
  [/^-Xmx(\d+)([gm])$/i, "heap $1 $2b"],
  [/^net(?:coreapp)?(\d+\.\d)$/, ".NET $1"],
  [/^pragma solidity [=^]?([\d.]+);?$/, "Solidity $1"],
  [/^(?:runs-on: )?(ubuntu|macos)-([\d.]+)$/, "$1 $2"],
  [/^go (1\.[\d.]+)$/, "golang $1"],
  [/^(?:--release|-source|-target) (\d+)$/, "Java $1"],
  [/^(?:-std=)?(?:c|gnu)\+\+(\d\d)$/i, "C++ $1"],
  [/^(?:-j|-n) ?(\d+)$/, "$1 workers"],
  [/^([a-z][\w.-]*) ?(?:==|@\^?|~=)(\d[\d.]*)$/i, "$1 $2"],
  [/^([a-z][\w.-]*) ?([<>]=?) ?(\d[\d.]*)$/i, "$1 $2 $3"],
  [/^(?:--)?([a-z][\w-]*)(?:=|(?<=^--.*) )(\d[\d.]*[a-z]{0,2})$/i, "$1 $2"],
  [/^<(\w+)>([\d.]+)<\/\w+>$/, "$1 $2"],
];
