import { entriesOf, type Mood, moodsIn, type SpacedLanguage, type Word, wordsOf } from "./language.js";

/** A word with the other reading that it may have: Spanish "prueba" is both "test" and "try". */
export interface Reading extends Word {
  asVerb?: Word;
}

interface Tables {
  /** Small words by their exact spelling, and phrases of them. */
  exact: Map<string, Word>;
  /** Nouns and adjectives without their declension, and phrases of them. */
  nouns: Map<string, Word>;
  /** Single ones as they are listed, since declension alone tells "puerto" from "puerta". */
  spelled: Map<string, Word>;
  verbs: Map<string, string>;
  endings: Map<string, Mood[]>;
  cognates: [string, string][];
  /** Words that start a phrase, without their declension. */
  starters: Set<string>;
}

const LONGEST_PHRASE = 6;
const PLAIN_WORD = /^\p{L}+$/u;
/** Verbs respell their last consonant before some endings: "normaliza", "normalices". */
const SPELLING_CHANGE = /(?:[czj]|[qg]u?)$/;
const DECIMAL_COMMA = /^(\d+),(?=\d\d?(?!\d))/;
const built = new Map<SpacedLanguage, Tables>();

export const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

function tablesOf(language: SpacedLanguage): Tables {
  let tables = built.get(language);
  if (tables) return tables;
  const bare = (word: string) => word.replace(language.declension, "");
  tables = {
    exact: new Map(),
    nouns: new Map(),
    spelled: new Map(),
    verbs: new Map(),
    endings: new Map([...entriesOf(language.conjugation)].map(([ending, moods]) => [folded(ending), moodsIn(moods)])),
    cognates: [...entriesOf(language.cognates)],
    starters: new Set(),
  };
  for (const [spelling, word] of wordsOf(language)) {
    const parts = partsOf(spelling, language).map(folded);
    const [first = "", ...rest] = parts;
    if (rest.length > 0) tables.starters.add(bare(first));
    if (word.role === "verb" && language.infinitive.test(first))
      addVerb(tables, language, [first.replace(language.infinitive, ""), ...rest], word.english);
    else if (/^(noun|adjective|action)$/.test(word.role)) {
      tables.nouns.set(parts.map(bare).join(" "), word);
      if (rest.length === 0) tables.spelled.set(first, word);
    } else {
      // Accents are often left out, but where they stand they tell "está" from "esta".
      const written = partsOf(spelling, language).join(" ").toLowerCase();
      if (!tables.exact.has(parts.join(" "))) tables.exact.set(parts.join(" "), word);
      tables.exact.set(written, word);
    }
  }
  built.set(language, tables);
  return tables;
}

/** A stem that is only guessed never hides one that is listed. */
function addVerb({ verbs }: Tables, language: SpacedLanguage, [stem = "", ...rest]: string[], english: string): void {
  verbs.set([stem, ...rest].join(" "), english);
  for (const other of language.stems?.(stem) ?? []) {
    const key = [other, ...rest].join(" ");
    if (!verbs.has(key)) verbs.set(key, english);
  }
}

function partsOf(text: string, language: SpacedLanguage): string[] {
  const parts = text.split(/[\s¿¡]+/).filter(Boolean);
  return language.split ? parts.flatMap(language.split) : parts;
}

/** The words of a text in the Latin alphabet, the longest phrase first. */
export function lookUp(text: string, language: SpacedLanguage): Reading[] {
  const tables = tablesOf(language);
  const parts = partsOf(text, language);
  const keys = parts.map(folded);
  const bare = keys.map((key) => key.replace(language.declension, ""));
  const words: Reading[] = [];
  for (let at = 0; at < parts.length; ) {
    const part = parts[at] as string;
    const startsPhrase = tables.starters.has(bare[at] as string) || verbOf([keys[at] as string], tables);
    let length = startsPhrase ? Math.min(LONGEST_PHRASE, parts.length - at) : 1;
    let word: Reading | undefined;
    for (; length > 0 && !word; length--) {
      const exact =
        (length === 1 && tables.exact.get(part.toLowerCase())) ||
        tables.exact.get(keys.slice(at, at + length).join(" "));
      const key = length === 1 ? (keys[at] as string) : "";
      const noun =
        tables.spelled.get(key) ??
        tables.spelled.get(key.replace(/s$/, "")) ??
        tables.nouns.get(bare.slice(at, at + length).join(" "));
      const verb = verbOf(keys.slice(at, at + length), tables);
      word = exact ?? (noun ? { ...noun, asVerb: verb } : verb);
    }
    const shouted = length === 0 && /^[A-Z]{2,3}$/.test(part) && word?.role !== "mood" && word?.role !== "noun";
    const isName = !language.headLast && at > 0 && length === 0 && /^\p{Lu}\p{Ll}/u.test(part);
    // In "React Hook Form" every word is part of the name.
    if (isName && (!word || isNamePart(words.at(-1)))) words.push({ role: "unknown", english: part });
    else if (word && !shouted) words.push(word);
    else words.push(...(compound(part, language, tables) ?? [strange(part, language, tables)]));
    at += length + 1;
  }
  return words;
}

const isNamePart = (word: Reading | undefined) => word?.role === "unknown" && !word.asVerb;

function verbOf([first = "", ...rest]: string[], tables: Tables): Word | undefined {
  for (let cut = first.length; cut >= Math.max(2, first.length - 8); cut--) {
    const moods = tables.endings.get(first.slice(cut));
    const english = moods && tables.verbs.get([first.slice(0, cut), ...rest].join(" "));
    if (english) return { role: "verb", english, moods };
  }
  return undefined;
}

/** A German compound ends in the noun that says what it is. */
function compound(part: string, language: SpacedLanguage, tables: Tables): Reading[] | undefined {
  if (!language.headLast || !/^\p{Lu}\p{Ll}{7,30}$/u.test(part)) return undefined;
  const nounOf = (text: string) => tables.nouns.get(folded(text).replace(language.declension, ""));
  for (let cut = 3; cut <= part.length - 4; cut++) {
    const head = nounOf(part.slice(cut));
    if (head) return [nounOf(part.slice(0, cut)) ?? { role: "unknown", english: part.slice(0, cut) }, head];
  }
  return undefined;
}

/** Names and English loanwords pass through. Other words lose what would make two mentions differ. */
function strange(part: string, language: SpacedLanguage, tables: Tables): Reading {
  if (!PLAIN_WORD.test(part) || /.\p{Lu}/u.test(part))
    return { role: "literal", english: part.replace(DECIMAL_COMMA, "$1.") };
  const key = folded(part);
  const cognate = tables.cognates.find(([ending]) => key.length > ending.length + 2 && key.endsWith(ending));
  if (cognate) {
    const english = key.slice(0, -cognate[0].length) + cognate[1];
    return { role: cognate[1] === "ly" ? "adverb" : "noun", english };
  }
  const english = /^[A-Za-z]+$/.test(part) ? part : key;
  const moods: Mood[] = language.infinitive.test(key) ? ["infinitive"] : [];
  const stem = key.replace(language.infinitive, "").replace(language.declension, "").replace(SPELLING_CHANGE, "");
  return { role: "unknown", english, asVerb: { role: "verb", english: `perform ${stem}`, moods } };
}
