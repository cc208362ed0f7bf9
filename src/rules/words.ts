import { stemmer } from "stemmer";
import { lazily, type Match, PhraseTable, spellingsOf } from "./phrase-table.js";
import { settleSenses } from "./senses.js";
import { type Token, tokenise } from "./tokens.js";
import { CUES, type Cue, EMPTY_WORDS } from "./vocabulary/grammar.js";
import { PRACTICES, SYNONYMS } from "./vocabulary/synonyms.js";
import type { Phrases } from "./vocabulary/topic.js";
import { ACTIONS, LIGHT_VERBS, REMOVING_VERBS, VERBS } from "./vocabulary/verbs.js";

/** One or more tokens with one meaning. */
export interface Word extends Meaning {
  tokens: readonly Token[];
  text: string;
  literal?: string;
  /** It means the opposite of its term, as "read-only" does of "edit". */
  inverted: boolean;
}

interface Meaning {
  /** The same for all synonyms and inflections. "" for a word that says nothing about what a rule covers. */
  term: string;
  cue?: Cue;
  /** Set for a word that can be a verb. */
  verb?: "light" | "removing" | "full";
  isPractice?: boolean;
}

const lexicon = lazily(() => {
  const table = new PhraseTable<Meaning>();
  for (const [cue, phrases] of Object.entries(CUES)) table.add(phrases, { term: "", cue: cue as Cue }, false);
  for (const [term, phrases] of Object.entries(PRACTICES)) table.add(phrases, { term, isPractice: true });
  for (const [term, phrases] of Object.entries(ACTIONS)) table.add(phrases, { term, verb: "full" });
  for (const [term, phrases] of Object.entries(SYNONYMS)) table.add(phrases, { term });
  table.add(REMOVING_VERBS, { term: "", verb: "removing" }).add(LIGHT_VERBS, { term: "", verb: "light" });
  for (const verb of spellingsOf(VERBS)) table.add(verb, { term: stemmer(verb), verb: "full" });
  return table.add(EMPTY_WORDS, { term: "" });
});

const practicesInCode = lazily(() => {
  const table = new PhraseTable<Meaning>(true);
  for (const [term, phrases] of Object.entries(PRACTICES))
    for (const spelling of spellingsOf(phrases))
      if (/^!?`/.test(spelling)) table.add(spelling, { term, isPractice: true });
  return table;
});

export function wordsOf(text: string): Word[] {
  const tokens = tokenise(text);
  const words: Word[] = [];
  for (let start = 0; start < tokens.length; ) {
    const token = tokens[start] as Token;
    const known = lexicon().at(tokens, start);
    const matches = known.length || !token.literal ? known : practicesInCode().at(tokens, start);
    const [best] = matches;
    const own = tokens.slice(start, start + (best?.length ?? 1));
    const verb = token.literal && !best?.value.term ? undefined : matches.find(({ value }) => value.verb)?.value.verb;
    // The capital of "Express it as a chain" is the sentence's, not a name's.
    if (start === 0 && verb && !token.literal && !/^(?:\d|version$|:?$)/.test(tokens[1]?.text ?? ""))
      token.capital = false;
    words.push({
      tokens: own,
      text: own.length > 1 ? own.map((part) => part.text).join(" ") : token.text,
      literal: own.find((part) => part.literal)?.literal,
      term: best && (best.value.term || !token.literal) ? best.value.term : unknownTerm(token),
      cue: best?.value.cue,
      verb: best?.value.cue ? undefined : verb,
      isPractice: best?.value.isPractice,
      inverted: !!best?.inverted !== !!token.isOff,
    });
    start += own.length;
  }
  settleSenses(words);
  return words;
}

function unknownTerm({ text, forms, literal }: Token): string {
  const [form = text] = forms;
  if (/^[a-z]{1,30}$/.test(form)) return stemmer(form.replace(/(?<=.{4})is(?=e|ing|ation)/, "iz"));
  return literal || /[\p{L}\p{N}]/u.test(text) ? form : "";
}

const termSets = new Map<Phrases, ReadonlySet<string>>();

export function termsIn(phrases: Phrases): ReadonlySet<string> {
  const terms = termSets.get(phrases) ?? termsOf(wordsOf(phrases));
  termSets.set(phrases, terms);
  return terms;
}

export function termsOf(words: readonly Word[]): Set<string> {
  const terms = new Set<string>();
  for (const { term } of words) if (term) terms.add(term);
  return terms;
}

export function tokensOf(words: readonly Word[]): Token[] {
  const all: Token[] = [];
  for (const { tokens } of words) all.push(...tokens);
  return all;
}

export function hasCue(words: readonly Word[], ...cues: Cue[]): boolean {
  return words.some(({ cue }) => cue && cues.includes(cue));
}

/** Whether naming it is enough to know what a rule is about. */
export function isDistinct({ isPractice, literal, text }: Word): boolean {
  return !!isPractice || !!literal || /\w[._]\w/.test(text);
}

/** Whether it is a verb as an order has it, without an ending. */
export function isBareVerb(word: Word | undefined): boolean {
  return (
    !!word?.verb &&
    !word.literal &&
    !word.inverted &&
    !/^(?!embed$|ping$).*(?:[^s]s|[^e]ed|[^r]ing|ation|etion|ption|ten)$|^(?:built|kept|made|done|out|deployment|removal|inheritance|real|parallel|manual)$/.test(
      word.tokens[0]?.text ?? "",
    )
  );
}

/** The phrases of a table, each with the words that it covers. */
export function find<T, W extends Word>(table: PhraseTable<T>, words: readonly W[]): (Match<T> & { words: W[] })[] {
  const matches = table.in(tokensOf(words));
  if (!matches.length) return [];
  const owners = words.flatMap((word) => word.tokens.map(() => word));
  return matches.map((match) => ({
    ...match,
    words: [...new Set(owners.slice(match.start, match.start + match.length))],
  }));
}
