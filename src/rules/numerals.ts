import { FRACTIONS, MULTIPLIERS, NUMBER_WORDS } from "./vocabulary/numbers.js";
import type { Word } from "./words.js";

/** A number as written, in one word or several: "1,000", "3e-4", "two hundred", "half a". */
export interface Numeral {
  amount: number;
  /** What it would be as a version. */
  parts: number[];
  /** How many words it takes. */
  length: number;
  /** The unit inside a code span such as `30s`. */
  suffix?: string;
  isFraction?: boolean;
}

const DIGITS = /^(?:[>=^~]{0,2}|v)(\d[\d,_]*(?:\.\d+)*)(e-?\d+)?(?:\.x|\+)?$/;

export function entryOf(table: Record<string, number>, word?: Word): number | undefined {
  return word && Object.hasOwn(table, word.text) ? table[word.text] : undefined;
}

export function isArticle(word?: Word): boolean {
  return word?.text === "a" || word?.text === "an";
}

export function numeralAt(words: readonly Word[], index: number): Numeral | undefined {
  const ahead = words.slice(index, index + 6);
  return inDigits(ahead) ?? asFraction(ahead) ?? inWords(ahead);
}

function inDigits([word, next, third]: readonly Word[]): Numeral | undefined {
  const [, text = word?.text ?? "", suffix] = (word?.literal && /^([\d.]+) ?([a-z%]+)$/.exec(word.text)) || [];
  const [, written, exponent = ""] = DIGITS.exec(text) ?? [];
  if (!written) return undefined;
  const digits = written.replace(/[,_]/g, "");
  const [amount, parts] = [Number.parseFloat(digits + exponent), digits.split(".").map(Number)];
  // The hyphen of "3e-4" is no token.
  if (next?.text === "e" && /^\d$/.test(third?.text ?? ""))
    return { amount: Number(`${digits}e-${third?.text}`), parts, length: 3 };
  if (/^(?:_\d{3})+$/.test(next?.text ?? ""))
    return { amount: Number(digits + next?.text.replaceAll("_", "")), parts, length: 2 };
  const multiplier = entryOf(MULTIPLIERS, next);
  return { amount: amount * (multiplier ?? 1), parts, length: multiplier ? 2 : 1, suffix };
}

/** "Half a second", "a quarter of". */
function asFraction(words: readonly Word[]): Numeral | undefined {
  const start = isArticle(words[0]) ? 1 : 0;
  const amount = entryOf(FRACTIONS, words[start]);
  const hasOf = words[start + 1]?.text === "of";
  if (!amount || (!hasOf && amount !== 0.5)) return undefined;
  const end = start + (hasOf ? 2 : 1);
  if (!hasOf && words[end]?.cue !== "determiner") return undefined;
  return { amount, parts: [amount], length: end + (isArticle(words[end]) ? 1 : 0), isFraction: true };
}

function inWords(words: readonly Word[]): Numeral | undefined {
  let [amount, length] = isArticle(words[0]) && entryOf(MULTIPLIERS, words[1]) ? [1, 1] : [0, 0];
  for (; length < words.length; length += 1) {
    const [value, multiplier] = [entryOf(NUMBER_WORDS, words[length]), entryOf(MULTIPLIERS, words[length])];
    const hasRoomFor = (more = Number.NaN) => amount % (more < 10 ? 10 : 100) === 0 && amount !== 10 && more > 0;
    if (multiplier && amount) amount *= multiplier;
    else if (value && hasRoomFor(value)) amount += value;
    else if (words[length]?.text !== "and" || amount < 100 || !hasRoomFor(entryOf(NUMBER_WORDS, words[length + 1])))
      break;
  }
  return amount ? { amount, parts: [amount], length } : undefined;
}
