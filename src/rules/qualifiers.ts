import type { Claim } from "./claim.js";
import type { Clause } from "./clauses.js";
import type { Placed } from "./roles.js";
import { sharesAxis } from "./setting.js";
import { termsOf, type Word } from "./words.js";

/** The words of a clause that are neither spent on its claim nor among the terms that any such claim has. */
export function qualifiersOf(clause: Clause, spent: ReadonlySet<Word>, ...expected: ReadonlySet<string>[]): Placed[] {
  return [...clause.circumstances, ...clause.words].filter(
    (word) => word.term && !spent.has(word) && !expected.some((terms) => terms.has(word.term)),
  );
}

const vocabularies = new WeakMap<Clause, ReadonlySet<string>>();

/** Every term in and around a clause. */
export function termsAround(clause: Clause): ReadonlySet<string> {
  const { words, earlier, titles } = clause.statement;
  const terms = vocabularies.get(clause) ?? termsOf([...words, ...earlier, ...(titles[0] ?? [])]);
  vocabularies.set(clause, terms);
  return terms;
}

/** The qualifiers of one claim of which the other says nothing. */
export function ownWords(claim: Claim, other: Claim): Placed[] {
  const isSettled = (word: Placed) =>
    word.role === "given" || (claim.kind !== "act" && sharesAxis(word, other.setting));
  return claim.qualifiers.filter((word) => !termsAround(other.clause).has(word.term) && !isSettled(word));
}

/**
 * How far two claims cover the same ground. Each having words of its own proves little, since two authors word one
 * thing differently. Own words in the same place do: "library crates" and "binary crates", "for tests" and "for docs".
 */
export function overlapOf(a: Claim, b: Claim): "direct" | "nested" | "loose" | undefined {
  const [ofA, ofB] = [a, b].map((claim) =>
    ownWords(claim, claim === a ? b : a).filter(({ role }) => role !== "verb"),
  ) as [Placed[], Placed[]];
  // "Access tokens last ..." and "refresh tokens last ..." open with words that only look like verbs.
  const [first, second] = [a, b].map(({ clause }) => clause.words) as [Placed[], Placed[]];
  const opensWithOwnModifier = ([word, noun]: Placed[], other: Claim) =>
    !!word?.term && !!noun?.term && !termsAround(other.clause).has(word.term);
  if (a.kind === "quantity" && !a.measure && opensWithOwnModifier(first, b) && opensWithOwnModifier(second, a))
    return undefined;
  if (!ofA.length || !ofB.length) return ofA.length || ofB.length ? "nested" : "direct";
  const shareVerb = (a.clause.verb?.term ?? "") === (b.clause.verb?.term ?? "");
  const areRivals = (x: Placed, y: Placed) =>
    (placeOf(x) === placeOf(y) && (x.role !== "object" || shareVerb)) || modifyAlike(x, a.clause, y, b.clause);
  return ofA.some((x) => ofB.some((y) => areRivals(x, y))) ? undefined : "loose";
}

/** Whether their words alone show that two claims are about one thing: they share more than sets them apart. */
export function haveOneSubject(a: Claim, b: Claim): boolean {
  const nouns = (words: readonly Placed[]) => termsOf(words.filter(({ role }) => role !== "verb")).size;
  const sharedBy = (claim: Claim, other: Claim) =>
    claim.qualifiers.filter(({ term }) => termsAround(other.clause).has(term));
  const shared = [sharedBy(a, b), sharedBy(b, a)];
  // "Before committing, run A" and "before committing, run B" share a moment, not a subject.
  if (
    !overlapOf(a, b) ||
    (a.kind === "assignment" && shared.every((words) => words.every(({ role }) => role === "condition")))
  )
    return false;
  const size = Math.min(...shared.map((words) => termsOf(words).size));
  const own = [nouns(ownWords(a, b)), nouns(ownWords(b, a))];
  return (
    Math.min(...own) < size &&
    Math.max(...own) <= size + (size > 1 || (a.kind === "quantity" && a.family !== "quantity count") ? 1 : 0)
  );
}

function placeOf({ role }: Placed): string {
  return /^(?:label|subject|for|in|on)$/.test(role) ? "scope" : role;
}

function modifyAlike(x: Placed, ofX: Clause, y: Placed, ofY: Clause): boolean {
  const [first, second] = [nounAfter(x, ofX), nounAfter(y, ofY)];
  return !!first && !!second && (first.term || first.text) === (second.term || second.text);
}

/** The word that this one modifies, if any. */
export function nounAfter(word: Placed, clause: Clause): Placed | undefined {
  const words = clause.words.includes(word) ? clause.words : clause.circumstances;
  const next = words[words.indexOf(word) + 1];
  return next && !next.cue && next.role === word.role && /\p{L}/u.test(next.text) ? next : undefined;
}
