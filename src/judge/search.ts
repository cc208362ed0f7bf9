// Ranks passages by the rare words that they share with a change: BM25, over terms that suit both prose and code.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { textOf } from "./excerpt.js";
import type { Passage } from "./passages.js";

export interface Match {
  passage: Passage;
  score: number;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, "gu");
const NAME = /[\p{L}\p{N}]+(?:[_.:/-]{1,2}[\p{L}\p{N}]+)*/gu;
const WORD_BREAK = /[_.:/-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;
const LONGEST_NAME = 120;
/** Above 1, one rare name counts for more than several common words with the same sum. */
const POWER = 1.4;
const MOST_PASSAGES_OF_TERM = 500;
const LEAST_PASSAGES = 12;
const FIELD_BOOST = { text: 1, code: 0.4, headings: 0.4 };
const COMMON_WORDS = new Set(
  `a an and are as at be but by can do for from has have if in into is it its no not of on or so than that the their
  them then there these they this to was were what when which will with you your`.split(/\s+/),
);

/** Stemmed words, and each compound name whole: `src/getUser.ts` gives src, get, user, ts, =getuser, =getuser.ts... */
export function termsOf(text: string): string[] {
  const pairs = (text.match(UNSPACED_RUN) ?? []).flatMap((run) => [...run].map((_, at) => run.slice(at, at + 2)));
  const names = text.replace(UNSPACED_RUN, " ").match(NAME) ?? [];
  return [...pairs, ...names.flatMap((name) => (name.length > LONGEST_NAME ? [] : termsOfName(name)))];
}

function termsOfName(name: string): string[] {
  const words = name.split(WORD_BREAK).map((word) => word.toLowerCase());
  const stems = words.filter((word) => !COMMON_WORDS.has(word)).map((word) => stemmer(word));
  if (words.length === 1) return stems;
  const wholes = new Set([name, ...name.split("/"), ...name.split(/[./:]+/)]);
  const compounds = [...wholes].filter((whole) => WORD_BREAK.test(whole));
  return [...stems, ...compounds.map((whole) => `=${whole.toLowerCase().replace(/^v(?=\d)/, "")}`)];
}

/** Whether a term is a whole identifier, path or version, which two texts seldom share by chance. */
export function isName(term: string): boolean {
  return term.startsWith("=");
}

export class PassageIndex {
  readonly #index = new MiniSearch<{ id: number; text?: string; code?: string; headings?: string }>({
    fields: ["text", "code", "headings"],
    tokenize: termsOf,
    processTerm: (term) => term,
    // Low `k` and `b`: a passage's length and its repetitions should count for little.
    searchOptions: { tokenize: (term) => [term], boost: FIELD_BOOST, bm25: { k: 0.6, b: 0.3, d: 0.5 } },
  });
  readonly #results = new Map<string, { id: number; score: number }[]>();

  constructor(private readonly passages: readonly Passage[]) {
    this.#index.addAll(
      passages.map(({ rows, above, code }, id) => ({
        id,
        text: textOf(rows.filter(({ mark }) => mark !== "-")),
        code,
        headings: textOf(above),
      })),
    );
    // Among a handful of passages every term would count as common.
    for (let id = passages.length; id < LEAST_PASSAGES; id += 1) this.#index.add({ id });
  }

  /** Best first. A term that only one passage holds scores about 1, in a repository of any size. */
  search(query: ReadonlyMap<string, number>, boostOf: (passage: Passage) => number): Match[] {
    const sums = new Map<number, number>();
    for (const [term, weight] of query) {
      for (const { id, score } of this.#resultsFor(term)) sums.set(id, (sums.get(id) ?? 0) + (score * weight) ** POWER);
    }
    const unit = 1.65 * Math.log(1 + (this.#index.documentCount - 0.5) / 1.5);
    return [...sums]
      .map(([id, sum]) => {
        const passage = this.passages[id] as Passage;
        return { passage, score: (sum ** (1 / POWER) / unit) * boostOf(passage) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  #resultsFor(term: string): { id: number; score: number }[] {
    const results = this.#results.get(term) ?? this.#index.search(term).slice(0, MOST_PASSAGES_OF_TERM);
    this.#results.set(term, results);
    return results;
  }
}
