import { type Clause, wordsBefore } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { OTHER_ACTORS } from "./vocabulary/grammar.js";
import { isBareVerb, type Word } from "./words.js";

/** Whether a clause does something to a thing that was named before: "never create one", "hands off". */
export function pointsBack({ words, statement }: Clause): boolean {
  const endsPhrase = (at: number) => !words[at + 1]?.term;
  if (words.length <= 2 && words[0]?.inverted && statement.earlier.length > 0) return true;
  return words.some(
    ({ text, role }, at) =>
      (/^(?:it|them)$/.test(text) && (role === "object" || (role === "on" && words[at - 2]?.role === "verb"))) ||
      (/^(?:one|ones|any)$/.test(text) && role === "object" && endsPhrase(at) && words[at - 1]?.text !== "the"),
  );
}

/** A pronoun stands for the first code span before it, or else for the first thing named, or for the title. */
export function antecedentOf(clause: Clause): Placed[] {
  const before = wordsBefore(clause);
  const named = before.find(({ literal }) => literal) ?? before.findLast(({ isPractice }) => isPractice);
  const found = named ? [named] : (firstThingIn(before) ?? clause.statement.titles[0] ?? []);
  return found.filter(({ term }) => term).map((word) => ({ ...word, role: "object", inverted: false }));
}

function firstThingIn(words: readonly Word[]): Word[] | undefined {
  // In "CI owns the version, so never change it" the first thing named is the one who acts.
  const skipped = mentions(words[0]?.tokens ?? [], OTHER_ACTORS) ? 2 : 0;
  const isVerb = (at: number) =>
    words[at - 1]?.cue === "reader" ||
    (!!words[at + 1]?.cue && (isBareVerb(words[at]) || (at === 0 && !!words[at]?.verb)));
  const from = words.findIndex(({ term }, at) => at >= skipped && term && !isVerb(at));
  if (from < 0) return undefined;
  // A plural ends its phrase, and what follows is the verb.
  const length = words
    .slice(from)
    .findIndex(({ term }, at) => !term || (at > 0 && words[from + at - 1]?.text.endsWith("s")));
  return words.slice(from, from + Math.min(length >>> 0, 3));
}
