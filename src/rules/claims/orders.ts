import { PRACTICES } from "../lists/english.js";
import type { Clause } from "../prose/clauses.js";
import { hasCue, isBareVerb, termsAmong, type Word } from "../prose/words.js";
import type { Order, Reading } from "./claim.js";

const LONGEST_ACTION = 10;
const USING_VERB = /^(?:use|using|run|call|invoke|add|write|include|put|pass|enable|contain|append)$/;

export function ordersIn(reading: Reading): Order[] {
  const { clause, statement } = reading;
  const isLeadIn = statement.text.endsWith(":");
  if (!mayOrder(clause) || isLeadIn || clause.words.some(({ kind }) => kind === "quotation")) return [];
  return alternativesIn(reading).flatMap((own) =>
    ordersOf(
      own.filter((word, at) => !classifies(word, own[at - 1])),
      reading,
    ),
  );
}

export function mayOrder({ isOrder, words }: Clause): boolean {
  return isOrder || hasCue(words, "always") || words[0]?.cue === "every" || words.some(({ text }) => text === "never");
}

/** The whole order, and its parts that a flat ban would go against: "use `x` for speed" clashes with "never use `x`". */
function ordersOf(words: readonly Word[], reading: Reading): Order[] {
  const { negated, label } = reading.clause;
  const all = termsAmong(words);
  // "Lint styles with A, not B" says nothing about B in general.
  if (!all.length || all.length > LONGEST_ACTION || termsAmong(reading.inherited).length > all.length) return [];
  const side = [negated ? "against" : "for", ...all.toSorted()].join(" ");
  const orderOf = (action: string[], used?: Word): Order => ({
    ...reading,
    kind: "order",
    topic: "act",
    families: familiesOf(action, negated),
    side,
    terms: all.filter((term) => !action.includes(term)),
    negated,
    action,
    isParticular: !!used,
    span: used?.kind === "code" ? used.written : undefined,
  });

  const used = words.filter(
    (word, at) => isParticular(word) && (negated || !label.includes(word)) && isUsed(words, at, negated),
  );
  const particular = used.map((word) => orderOf([word.term], word));
  // What "it" or "this" stands for is in another sentence.
  const pronoun = words.findIndex(({ cue }) => cue === "pronoun");
  if (pronoun >= 0 && (negated || termsAmong(words.slice(0, pronoun)).length < 2)) return negated ? [] : particular;
  if (all.length === 1 && used.length) return particular;
  return [...particular, orderOf(all)];
}

/**
 * The first is for an exact mirror, which a crowded family must not hide. Any other order that breaks a ban has all of
 * the ban's terms, so the longest, which is the rarest, is enough to find it.
 */
function familiesOf(action: readonly string[], negated: boolean): string[] {
  const terms = negated ? action.toSorted((a, b) => b.length - a.length).slice(0, 1) : action;
  return [`act ${action.toSorted().join(" ")}`, ...terms.map((term) => `act on ${term}`)];
}

/** "Never use A or B in tests" bans A in tests, and B in tests. */
function alternativesIn({ clause: { words, negated } }: Reading): Word[][] {
  const first = words.findIndex(({ term }) => term);
  const tail = words.findIndex((word, index) => index > first && hasCue([word], "preposition", "condition"));
  const end = tail < 0 ? words.length : tail;
  const from = isBareVerb(words[first]) && words[first + 1]?.term ? first + 1 : first;
  const items: Word[][] = [[]];
  for (const word of words.slice(from, end)) {
    if (word.text === "," || word.cue === "or") items.push([]);
    else items.at(-1)?.push(word);
  }
  const isList =
    negated && items.length > 1 && items.every((item) => !item.length || item.some(({ kind }) => kind === "code"));
  return isList
    ? items.filter(({ length }) => length).map((item) => [...words.slice(0, from), ...item, ...words.slice(end)])
    : [words];
}

/** "The `data-testid` attribute" is `data-testid`. */
function classifies({ text }: Word, previous: Word | undefined): boolean {
  return (
    previous?.kind === "code" &&
    /^(?:attribute|function|method|flag|annotation|directive|option|hook|operator|macro)s?$/.test(text)
  );
}

export function isParticular({ kind, term }: Word): boolean {
  return kind === "code" || PRACTICES.has(term);
}

/** Whether the clause is about using the word at `at`, and not about doing something else to it. */
function isUsed(words: readonly Word[], at: number, negated: boolean): boolean {
  if (words[at]?.isForeign) return hasCue(words, "light", "banned");
  // In "jobs must never call `x`", the subject narrows the rule and is no part of the verb.
  const before = words.slice(0, at).slice(words.slice(0, at).findLastIndex(({ cue }) => cue === "must") + 1);
  if (words[at + 1]?.term || hasCue(before, "condition")) return false;
  const link = before.findLast(({ cue }) => cue === "preposition")?.text;
  const verb = before.find((word) => word.cue === "light" || isBareVerb(word))?.text ?? "use";
  if (verb === "import") return !link || link === "from";
  if (link)
    return !negated && /^(?:with|via|through|as)$/.test(link) && !/^(?:replace|compare)$/.test(before[0]?.text ?? "");
  return USING_VERB.test(verb) && !(negated && before.some(({ term }) => term));
}
