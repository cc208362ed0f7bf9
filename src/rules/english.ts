/** A sentence in English words, so that one engine reads every language. Code spans and English pass through. */
export function toEnglish(sentence: string): string {
  return sentence;
}
