/** Entries of the form `english: spelling, spelling`, separated by semicolons. A word with no English is dropped. */
export type Glossary = string;

/** What a word does in its clause. The English of some roles is an instruction to the reader of that language. */
export type Role =
  /** A thing. Where adjectives precede their noun, they are listed here too. */
  | "noun"
  /** Follows its noun, and is moved in front of it. */
  | "adjective"
  /** A noun that can serve as the verb, as "test" does in English. */
  | "action"
  /** In its dictionary form. */
  | "verb"
  /** Holds for the whole clause, wherever it stands. */
  | "adverb"
  /** Its English is one or more `Mood`s. */
  | "mood"
  /** Like a mood, but only straight after a verb. */
  | "ending"
  /** Opens a phrase. */
  | "preposition"
  /** Closes a phrase: a preposition, or `topic`, `subject`, `object`, `of`, `only`, `place`, `means`, `start`, `done`. */
  | "particle"
  /** Opens a clause: "if", "because". */
  | "opener"
  /** Closes a clause, with the same meanings. */
  | "closer"
  /** "and", "or", "but". */
  | "conjunction"
  /** Shows that a noun follows. */
  | "determiner"
  /** Follows a number, and is moved in front of it: "at most". */
  | "bound"
  /** Follows a number, and may name its unit. */
  | "counter";

export type Mood =
  | "not"
  | "must"
  | "may"
  | "can"
  | "needless"
  | "prefer"
  | "past"
  | "passive"
  /** Says how things are, rather than what to do. */
  | "habit"
  /** Is said to the reader, as a request or in the second person. */
  | "order"
  | "infinitive"
  | "participle"
  /** The verb is used as a noun. */
  | "nominal"
  /** The verb describes the noun that follows. */
  | "relative"
  /** Another clause follows. */
  | "and"
  /** Another clause follows, of which this one may be the means. */
  | "then"
  /** Another clause follows, and its negation holds for this one too. */
  | "or";

export interface Word {
  /** A literal is code, a number or a Latin name, and passes through. An unknown word keeps its own spelling. */
  role: Role | "literal" | "unknown" | "comma" | "aside";
  english: string;
  /** What the inflection of a verb says. */
  moods?: Mood[];
}

export interface Language {
  words: Partial<Record<Role, Glossary>>;
}

/** Korean, Japanese and Chinese, where the vocabulary must find the ends of words. */
export interface UnspacedLanguage extends Language {
  /** The one spelling of a text that is looked up. */
  fold(text: string): string;
  /** A verb describes the noun after it only with a `relative` ending. */
  marksRelatives?: boolean;
  /** The mark `、` only separates the items of a list. */
  hasListComma?: boolean;
  /** The forms of a verb that endings attach to. */
  stems(verb: string): string[];
}

/** A language in the Latin alphabet. Accents and case are ignored. */
export interface SpacedLanguage extends Language {
  /** Common words that English lacks, separated by spaces, with `_` inside a pair. They nominate the language. */
  signs: string;
  /** Spellings that give the language away. */
  letters: RegExp;
  /** Matches the ending of an infinitive. */
  infinitive: RegExp;
  /** The other stems that a verb may have, given the stem of its infinitive. */
  stems?(stem: string): string[];
  /** The endings of verbs, by their moods. */
  conjugation: Glossary;
  /** Matches what number and gender add to a noun or an adjective. */
  declension: RegExp;
  /** Endings by which an unknown word becomes English. */
  cognates: Glossary;
  /** Respells a word before it is looked up, as one or several. */
  split?(word: string): string[];
  /** Nouns end their phrase and verbs may end their clause, as in German. */
  headLast?: boolean;
}

export function* entriesOf(glossary: Glossary): Generator<[spelling: string, english: string]> {
  for (const entry of glossary.split(";")) {
    const colon = entry.indexOf(":");
    const english = entry.slice(0, colon).trim();
    if (colon >= 0) for (const spelling of entry.slice(colon + 1).split(",")) yield [spelling.trim(), english];
  }
}

export function* wordsOf(
  language: Language,
  fold = (glossary: Glossary) => glossary,
): Generator<[spelling: string, word: Word]> {
  for (const [role, glossary] of Object.entries(language.words)) {
    for (const [spelling, english] of entriesOf(fold(glossary))) yield [spelling, { role: role as Role, english }];
  }
}

export const moodsIn = (english: string): Mood[] => (english ? (english.split(" ") as Mood[]) : []);

const NOMINAL = new Set<Word["role"]>(["noun", "adjective", "action", "literal", "unknown"]);

export const isNominal = (word: Word | undefined): boolean => word !== undefined && NOMINAL.has(word.role);

export const isNumber = (word: Word | undefined): boolean => /^\d/.test(word?.english ?? "");

export const is = (word: Word | undefined, role: Word["role"], english?: string): boolean =>
  word?.role === role && (english === undefined || word.english === english);

export const has = (word: Word | undefined, mood: Mood): boolean => word?.moods?.includes(mood) ?? false;

/** A verb in the present tense or the imperative. */
export const isPresent = ({ moods }: Word): boolean => moods?.every((mood) => mood === "order") ?? false;
