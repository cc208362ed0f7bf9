import { spacedLanguageOf, unspacedLanguageOf } from "./languages/detect.js";
import type { Word } from "./languages/language.js";
import { lookUp } from "./languages/look-up.js";
import { glossPieces } from "./languages/pieces.js";
import { segment } from "./languages/segment.js";
import { orderVerbFirst } from "./languages/verb-first.js";
import { orderVerbLast } from "./languages/verb-last.js";
import { orderVerbMiddle } from "./languages/verb-middle.js";
import { CHINESE } from "./languages/vocabulary/chinese.js";

/** No rule is this long, and the limit keeps the work on one sentence small. */
const LONGEST_SENTENCE = 1000;

/** A sentence in English words, so that one engine reads every language. Code spans and English pass through. */
export function toEnglish(sentence: string): string {
  if (sentence.length > LONGEST_SENTENCE) return sentence;
  const unspaced = unspacedLanguageOf(sentence);
  if (unspaced) {
    const order = unspaced === CHINESE ? orderVerbMiddle : (words: Word[]) => orderVerbLast(words, unspaced);
    return glossPieces(sentence, (text) => segment(text, unspaced), order);
  }
  const spaced = spacedLanguageOf(sentence);
  if (!spaced) return sentence;
  return glossPieces(
    sentence,
    (text) => lookUp(text, spaced),
    (words) => orderVerbFirst(words, spaced),
  );
}
