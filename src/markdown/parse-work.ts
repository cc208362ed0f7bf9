// The parser's time grows with the square of three things: the nesting, the lines between two headings, and the marks
// in one paragraph. They are counted beforehand, so that a busy machine gives the same verdict as an idle one.
import { type TextBlob, TooComplex } from "../snapshot/text-blob.js";
import { sumBy } from "../text/sum.js";

// About ten seconds of parsing: 20,000 lines in one section, or as many marks in one paragraph.
const MOST_WORK = 20_000 ** 2;

// Parsing and checking also take a fixed time for each line of text, and a quarter of that for each mark or cell.
const MOST_LINES = 35_000;

// No real line opens this many lists or quotes, or is indented so far.
const ENDLESS_NESTING = /^(?:(?:[ \t]{0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){200}|[ \t]{600,}(?:[-*+>]|\d+[.)])\s)/m;

const PARAGRAPH_BREAK = /\n[ \t]{0,40}(?=\n|[-*+] )/;
const MARKS = /[*_[\]<`]/g;

const NESTED_TOO_DEEPLY = "it is nested too deeply to analyse";

/** Runs work that descends into a file's nodes, which the stack may not hold. */
export function withinDepth<T>(blob: TextBlob, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new TooComplex(blob, NESTED_TOO_DEEPLY) : error;
  }
}

/** Why these stretches of Markdown, each parsed by itself, would take too long. */
export function parseRefusal(texts: readonly string[]): string | undefined {
  if (texts.some((text) => ENDLESS_NESTING.test(text))) return NESTED_TOO_DEEPLY;
  const counts = texts.flatMap((text) => [
    text.split("\n").length,
    ...text.split(PARAGRAPH_BREAK).map((paragraph) => paragraph.match(MARKS)?.length ?? 0),
  ]);
  const work = sumBy(counts, (count) => count ** 2);
  if (work > MOST_WORK) return "its sections or paragraphs are too long to analyse";
  const whole = texts.join("");
  const lines = (whole.match(/\S.*/g)?.length ?? 0) + (whole.match(/[*[<`|]/g)?.length ?? 0) / 4;
  return lines > MOST_LINES ? "it has too many lines and marks to analyse" : undefined;
}
