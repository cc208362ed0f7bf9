/** The phrases of a list, which separates them by commas. */
export function phrasesIn(list: string): string[] {
  return list.trim().split(/\s*,\s+/);
}

/** A lower-case word without its plural ending. It need not be a word, only the same for both forms. */
export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith("s") || word.endsWith("ss")) return word;
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.slice(0, /(?:ch|sh|ss|x)es$/.test(word) ? -2 : -1);
}

export interface PhraseMatch<T> {
  start: number;
  length: number;
  /** One for each entry that has the phrase. */
  values: T[];
}

/** Finds listed phrases among words. */
export class PhraseTable<T> {
  readonly #values = new Map<string, T[]>();
  /** By first word, the most words that a phrase has. */
  readonly #longest = new Map<string, number>();

  /** `formOf` gives the form in which two words count as one. */
  constructor(private readonly formOf: (word: string) => string = singular) {}

  add(list: string, value: T): this {
    for (const phrase of phrasesIn(list)) {
      const forms = phrase
        .toLowerCase()
        .split(/[\s-]+/)
        .map(this.formOf);
      const [first = "", key] = [forms[0], forms.join(" ")];
      this.#values.set(key, [...(this.#values.get(key) ?? []), value]);
      this.#longest.set(first, Math.max(forms.length, this.#longest.get(first) ?? 0));
    }
    return this;
  }

  /** The phrases among lower-case words, from left to right. The longest wins, and none overlap. */
  matchesIn(words: readonly string[]): PhraseMatch<T>[] {
    const forms = words.map(this.formOf);
    const matches: PhraseMatch<T>[] = [];
    for (let start = 0; start < forms.length; start += 1) {
      const most = Math.min(this.#longest.get(forms[start] ?? "") ?? 0, forms.length - start);
      for (let length = most; length > 0; length -= 1) {
        const values = this.#values.get(forms.slice(start, start + length).join(" "));
        if (!values) continue;
        matches.push({ start, length, values });
        start += length - 1;
        break;
      }
    }
    return matches;
  }
}

/** Builds a table when it is first needed, since most reviews need none. */
export function lazily<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => {
    built ??= build();
    return built;
  };
}
