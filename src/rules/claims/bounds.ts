import type { Word } from "../prose/words.js";

const AT_MOST =
  /\b(?:max|maximum|at most|(?:up|run) to|allowed \d|as (?:long|many|large) as|maxes|limit|limited|cap|capped|within|or (?:less|fewer|older|earlier))\b|<=|≤/;
const AT_LEAST = /\b(?:minimum|at least|(?:or|and) (?:more|newer|later|higher|above|greater|up))\b|\bmin \D|>=|≥|\d \+/;
const UNDER = /\b(?:under|below|(?:less|fewer|shorter|lower|smaller) than) \d|< \d/;
const OVER = /\b(?:over|above|beyond|past|exceeds?|(?:more|longer|greater|higher|larger) than) \d|> \d/;

/** The bound that the words put on their number, if any. "Never over 80" is a maximum. */
export function boundIn(words: readonly Word[], negated: boolean): "min" | "max" | undefined {
  const text = words.map((word) => word.text).join(" ");
  if (AT_LEAST.test(text)) return "min";
  if (AT_MOST.test(text)) return "max";
  if (UNDER.test(text)) return negated ? "min" : "max";
  if (OVER.test(text)) return negated ? "max" : "min";
  return undefined;
}
