import { toEnglish } from "./english.js";
import { type Word, wordsOf } from "./words.js";

// Longer text is data or a pasted log, and reading it would cost more than it can find.
const MAX_SENTENCE = 600;
const SENTENCE_END =
  /`[^`\n]*`|["“][^"“”\n]{0,200}["”]|\([^()\n]{0,200}\)|(?<end>(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?]+(?=\s)|[。！？；]|\n(?=[✅❌🚫✓✗]|[A-Z][\w ]{0,30}:\s)|(?<=` )(?=[✅❌🚫] ?`))/gu;

export function sentencesOf(text: string): { text: string; offset: number }[] {
  const ends = [...text.matchAll(SENTENCE_END)].flatMap((match) =>
    match.groups?.end === undefined ? [] : match.index + match[0].length,
  );
  return [...ends, text.length].flatMap((end, index) => {
    const raw = text.slice(ends[index - 1] ?? 0, end);
    return raw.trim() ? { text: raw.trim(), offset: end - raw.trimStart().length } : [];
  });
}

export function lastSentence(text: string): string {
  return sentencesOf(text.slice(-MAX_SENTENCE)).at(-1)?.text ?? "";
}

export function glossOf(text: string): string {
  return text.length > MAX_SENTENCE
    ? ""
    : toEnglish(text.replace(/~~.*?~~|https?:\/\/(?!localhost)[^\s`]+/g, "").trim());
}

export function read(text: string): Word[] {
  return wordsOf(glossOf(text));
}
