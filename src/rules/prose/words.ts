import { stemmer } from "stemmer";
import { lazily } from "../../text/lazily.js";
import { CUES, type Cue, LIGHT_VERBS, NUMBER_WORDS, SYNONYMS, VERBS } from "../lists/english.js";
import { PhraseTable, phrasesIn } from "./phrases.js";
import { type Token, tokensOf } from "./tokens.js";

/** A token with its meaning. Of a listed phrase, the first word carries the meaning and the others have none. */
export interface Word extends Token {
  /** The same for synonyms and inflections. "" for a word that says nothing about what a rule covers. */
  term: string;
  cue?: Cue | "light";
}

type Meaning = Pick<Word, "term" | "cue">;

const lexicon = lazily(() => {
  const table = new PhraseTable<Meaning>();
  for (const [term, list] of Object.entries(SYNONYMS)) table.add(list, { term });
  for (const [cue, list] of Object.entries(CUES)) table.add(list, { term: "", cue: cue as Cue });
  return table.add(LIGHT_VERBS, { term: "", cue: "light" });
});
const verbs = lazily(
  () => new Set(phrasesIn(`${VERBS}, ${LIGHT_VERBS}`).filter((verb) => !/(?:[^e]ed|ten|ing|[^s]s)$/.test(verb))),
);

/** The words and marks of a sentence, each with its meaning. */
export function readWords(text: string): Word[] {
  const tokens = tokensOf(text);
  const meanings: (Meaning | undefined)[] = tokens.map(() => undefined);
  const texts = tokens.map(({ kind, text }) => (kind === "word" || kind === "mark" ? text : ""));
  for (const { start, length, values } of lexicon().matchesIn(texts)) {
    meanings.fill({ term: "" }, start, start + length);
    meanings[start] = values[0];
  }
  return tokens.map(({ text, written, start, kind, isForeign }, index) => {
    const { term, cue } = meanings[index] ?? {
      term: termOf(text, kind, !!isForeign && text === written.toLowerCase()),
    };
    return { text, written, start, kind, isForeign, term, cue };
  });
}

function termOf(text: string, kind: Token["kind"], isUnlisted: boolean): string {
  if (kind === "mark") return "";
  // An order and its ban end differently in Spanish, and so do singular and plural in each listed language.
  if (kind === "word" && isUnlisted && /^\p{Script=Latin}{5,}$/u.test(text))
    return text.replace(/(?:[aeo]s?|[aei]r|[ae]n|ez|s)$/, "");
  if (kind === "word") return /^[a-z]{1,30}$/.test(text) ? stemmer(text) : text;
  const name = text.replace(/\(\)$/, "");
  return (/^[\w.]+$/.test(name) && lexicon().matchesIn([name])[0]?.values[0]?.term) || name;
}

/** What a text is about: its words without the small ones, the same for synonyms and inflections. */
export function termsOf(text: string): string[] {
  return termsAmong(readWords(text));
}

export function termsAmong(words: readonly Word[]): string[] {
  return [...new Set(words.map(({ term }) => term))].filter(Boolean);
}

/** The words of a text as written, in lower case. Chinese and Japanese have no spaces, so two characters count as one. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[ぁ-ヺー一-鿿]{1,2}|(?:(?![ぁ-ヺー一-鿿])[\p{L}\p{N}])+/gu) ?? [];
}

export function hasCue(words: readonly Word[], ...cues: Word["cue"][]): boolean {
  return words.some(({ cue }) => cue && cues.includes(cue));
}

/** Whether it is a verb as an order has it, without an ending. */
export function isBareVerb(word: Word | undefined): boolean {
  return word?.kind === "word" && verbs().has(word.text);
}

/** The number that a word spells, in digits or in letters. */
export function numberOf(text: string): number | undefined {
  if (/^\d[\d,]*(?:\.\d+)?$/.test(text)) return Number(text.replaceAll(",", ""));
  const index = NUMBER_WORDS.indexOf(text.toLowerCase());
  return index < 0 ? undefined : index;
}
