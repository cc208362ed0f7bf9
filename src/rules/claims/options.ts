import { PhraseTable, phrasesIn } from "../prose/phrases.js";
import type { Word } from "../prose/words.js";

interface Spelling {
  group: string;
  name: string;
  needs?: "capital" | "code";
}

export interface Mention {
  group: string;
  name: string;
  words: Word[];
  /** It only opens a longer code span. */
  isCommand: boolean;
}

/** Finds the options of topics among words. lists/topic.ts has the notation. */
export class OptionTable {
  readonly #table = new PhraseTable<Spelling>();

  add(group: string, options: string): this {
    for (const spellings of options.split("|").map(phrasesIn)) {
      const name = spellings[0]?.replaceAll("`", "") ?? "";
      for (const spelling of spellings) {
        const needs = spelling.startsWith("`") ? "code" : /^[A-Z][a-z]+$/.test(spelling) ? "capital" : undefined;
        this.#table.add(spelling.replaceAll("`", ""), { group, name, needs });
      }
    }
    return this;
  }

  mentionsIn(words: readonly Word[]): Mention[] {
    const inProse = this.#table
      .matchesIn(words.map(({ kind, text }) => (kind === "quotation" ? "" : text)))
      .flatMap(({ start, length, values }) => {
        const own = words.slice(start, start + length);
        if (own.every(({ kind }) => kind === "code")) return [];
        const isCapital = /^[A-Z]/.test(own[0]?.written ?? "");
        return values.flatMap(({ group, name, needs }) =>
          !needs || (needs === "capital" && isCapital) ? { group, name, words: own, isCommand: false } : [],
        );
      });
    return [...inProse, ...words.flatMap((word) => (word.kind === "code" ? this.#opening(word) : []))];
  }

  #opening(span: Word): Mention[] {
    const parts = span.text.split(/[\s-]+|::|(?<=^@\w+)\//, 8);
    const [match] = this.#table.matchesIn(parts);
    if (match?.start !== 0) return [];
    const rest = span.text.slice(parts.slice(0, match.length).join(" ").length);
    // `jest-dom` is another package.
    if (rest.startsWith("-")) return [];
    return match.values.map(({ group, name }) => ({ group, name, words: [span], isCommand: !!rest }));
  }
}
