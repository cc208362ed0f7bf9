import { matchesOf } from "../../text/matches.js";

export interface Sentence {
  /** On one line. */
  text: string;
  /** Its offsets in the text that it was taken from. */
  start: number;
  end: number;
}

// Code, quotations and brackets are matched only so that a full stop inside them ends nothing.
const SENTENCE_END =
  /`[^`\n]*`|["“][^"“”\n]{0,200}["”]|\([^()\n]{0,200}\)|(?<end>(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?](?=\s)|[。！？]|\n(?=[✅❌🚫✓✔✗✘<]|[A-Z][\w ]{0,30}:\s|(?:Always|Never|Use|Do not|Don't) )|(?<=>)\n)/gu;

export function sentencesOf(text: string): Sentence[] {
  const ends = matchesOf(SENTENCE_END, text).flatMap((match) =>
    match.groups?.end === undefined ? [] : match.index + match[0].length,
  );
  return [...ends, text.length].flatMap((end, index) => {
    const raw = text.slice(ends[index - 1] ?? 0, end);
    const [start, trimmed] = [end - raw.trimStart().length, raw.trim()];
    return trimmed ? { text: trimmed.replaceAll("\n", " "), start, end: start + trimmed.length } : [];
  });
}

/** The sentence that holds the character at `offset`. Only the text near it is searched. */
export function sentenceAt(text: string, offset: number, reach = 400): Sentence {
  const from = Math.max(offset - reach, 0);
  const near = sentencesOf(text.slice(from, offset + reach)).findLast(({ start }) => from + start <= offset);
  return near
    ? { text: near.text, start: from + near.start, end: from + near.end }
    : { text: "", start: offset, end: offset };
}
