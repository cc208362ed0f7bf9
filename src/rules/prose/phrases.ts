/** The phrases of a list, which separates them by commas. */
export function phrasesIn(list: string): string[] {
  return list.trim().split(/\s*,\s+/);
}

/** A lower-case word without its plural ending. It need not be a word, only the same for both forms. */
export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith("s") || word.endsWith("ss")) return word;
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.slice(0, /(?:ch|sh|ss|x)es$/.test(word) ? -2 : -1);
}

interface PhraseMatch<T> {
  start: number;
  length: number;
  /** One for each entry that has the phrase. */
  values: T[];
}

/** The phrases that begin with some words: the values of those that end there, and the others by their next word. */
interface Branch<T> {
  values?: T[];
  next?: Map<string, Branch<T>>;
}

/** Finds listed phrases among words. */
export class PhraseTable<T> {
  readonly #root: Branch<T> = {};

  /** `formOf` gives the form in which two words count as one. */
  constructor(private readonly formOf: (word: string) => string = singular) {}

  add(list: string, value: T): this {
    for (const phrase of phrasesIn(list)) {
      let branch = this.#root;
      for (const form of phrase
        .toLowerCase()
        .split(/[\s-]+/)
        .map(this.formOf)) {
        branch.next ??= new Map();
        const next = branch.next.get(form) ?? {};
        branch.next.set(form, next);
        branch = next;
      }
      branch.values = [...(branch.values ?? []), value];
    }
    return this;
  }

  /** The phrases among lower-case words, from left to right. The longest wins, and none overlap. */
  matchesIn(words: readonly string[]): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    for (let start = 0; start < words.length; ) {
      let longest: PhraseMatch<T> | undefined;
      let branch: Branch<T> | undefined = this.#root;
      for (let at = start; branch?.next && at < words.length; at += 1) {
        branch = branch.next.get(this.formOf(words[at] ?? ""));
        if (branch?.values) longest = { start, length: at + 1 - start, values: branch.values };
      }
      if (longest) matches.push(longest);
      start += longest?.length ?? 1;
    }
    return matches;
  }
}
