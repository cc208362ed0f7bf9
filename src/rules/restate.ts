import type { Clause } from "./clauses.js";
import { lazily, spellingsOf } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { isPath } from "./tokens.js";
import { KIN } from "./vocabulary/kin.js";
import { NOTATIONS } from "./vocabulary/numbers.js";
import type { Phrases } from "./vocabulary/topic.js";
import { termsIn, type Word, wordsOf } from "./words.js";

const kin = lazily(() => {
  const termOf = (spelling: string) => wordsOf(spelling)[0]?.term ?? "";
  const groups = KIN.map((phrases) => spellingsOf(phrases).map(termOf).filter(Boolean));
  return new Map(groups.flatMap(([first = "", ...rest]) => rest.map((term) => [term, first] as const)));
});

/** The clause with one term for all words of a kin. */
export function withKin(clause: Clause): Clause {
  return restated(clause, (word) => {
    const term = kin().get(word.term);
    return term ? [{ ...word, term }] : undefined;
  });
}

const termSets = new Map<Phrases, ReadonlySet<string>>();

/** The terms of the phrases as `withKin` leaves them. */
export function kinTermsIn(phrases: Phrases): ReadonlySet<string> {
  const terms = termSets.get(phrases) ?? new Set([...termsIn(phrases)].map((term) => kin().get(term) ?? term));
  termSets.set(phrases, terms);
  return terms;
}

/** The clause with its settings in words, so that `maxPoolSize: 10` reads as "max pool size 10". */
export function withSettingsInWords(clause: Clause): Clause {
  const { words } = clause.statement;
  return restated(clause, (word) => {
    const { literal } = word;
    if (!literal || word.tokens.length > 1) return undefined;
    const notation = NOTATIONS.find(([pattern]) => pattern.test(literal));
    if (notation) return wordsOf(splitNames(literal.replace(...notation)));
    const after = words.slice(words.findIndex(({ tokens }) => tokens === word.tokens) + 1);
    const isKey = /^[<-]*[a-z][a-z_.-]*>?$/i.test(literal) && !isPath(literal) && !/^[a-z]+\.[a-z]+$/.test(literal);
    const isGivenNumber = /^\d/.test(after.find(({ term }) => term)?.text ?? "");
    const split = splitNames(literal.replace(/^[<-]+|>$/g, ""));
    return isKey && isGivenNumber && split.includes(" ") ? wordsOf(split.toLowerCase()) : undefined;
  });
}

function splitNames(code: string): string {
  return code.replace(/(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-zA-Z])[_.-](?=[a-zA-Z])/g, " ");
}

/** The words of a clause and its circumstances, in the order of the sentence. */
export function inOrder({ words, circumstances, statement }: Clause): Placed[] {
  const places = new Map(statement.words.map(({ tokens }, index) => [tokens, index]));
  return [...circumstances, ...words].sort((a, b) => (places.get(a.tokens) ?? 0) - (places.get(b.tokens) ?? 0));
}

function restated(clause: Clause, replace: (word: Word) => Word[] | undefined): Clause {
  const { statement } = clause;
  const replacements = new Map(statement.words.map((word) => [word.tokens, replace(word)]));
  if (![...replacements.values()].some(Boolean)) return clause;
  const placed = (words: readonly Placed[]) =>
    words.flatMap((word) => replacements.get(word.tokens)?.map((each) => ({ ...each, role: word.role })) ?? word);
  const words = placed(clause.words);
  return {
    ...clause,
    words,
    verb: clause.verb && words.find(({ role }) => role === "verb"),
    circumstances: placed(clause.circumstances),
    statement: { ...statement, words: statement.words.flatMap((word) => replacements.get(word.tokens) ?? word) },
  };
}
