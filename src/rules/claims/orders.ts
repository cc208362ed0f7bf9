import { PRACTICES } from "../lists/english.js";
import { hasCue, isBareVerb, termsAmong, type Word } from "../prose/words.js";
import type { Order, Reading } from "./claim.js";

const LONGEST_ACTION = 10;

export function ordersIn(reading: Reading): Order[] {
  const { words, negated, isOrder, label } = reading.clause;
  // What "it" or "this" stands for is in another sentence.
  if (
    !(isOrder || hasCue(words, "always")) ||
    reading.statement.text.endsWith(":") ||
    hasCue(words, "pronoun") ||
    words.some(({ kind }) => kind === "quotation")
  )
    return [];
  return alternativesIn(reading).flatMap((own) => {
    const action = termsAmong(own);
    // "Lint styles with A, not B" says nothing about B in general.
    if (termsAmong(reading.inherited).length > action.length) return [];
    if (!action.length || action.length > LONGEST_ACTION) return [];
    const orderOf = (core: string[], used?: Word): Order => {
      const span = used?.kind === "code" ? used.written : undefined;
      const side = [negated ? "against" : "for", ...action.toSorted()].join(" ");
      const terms = action.filter((term) => !core.includes(term));
      return {
        ...reading,
        kind: "order",
        topic: "act",
        family: `act ${core.toSorted().join(" ")}`,
        side,
        terms,
        negated,
        action: core,
        isParticular: !!used,
        span,
      };
    };
    // "Use `x` for speed" also goes against a flat ban on `x`.
    const used = own.filter(
      (word, at) => isParticular(word) && (negated || !label.includes(word)) && isUsed(own, at, negated),
    );
    const particular = used.map((word) => orderOf([word.term], word));
    return action.length === 1 && used.length ? particular : [...particular, orderOf(action)];
  });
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

function isParticular({ kind, term }: Word): boolean {
  return kind === "code" || PRACTICES.has(term);
}

/** Whether the clause is about using the word at `at`, and not about doing something else to it. */
function isUsed(words: readonly Word[], at: number, negated: boolean): boolean {
  const before = words.slice(0, at);
  if (words[at]?.isForeign) return hasCue(words, "light", "banned");
  if (words[at + 1]?.term || hasCue(before, "condition")) return false;
  const link = before.findLast(({ cue }) => cue === "preposition")?.text;
  const verb = before.find((word) => word.cue === "light" || isBareVerb(word))?.text ?? "use";
  if (verb === "import") return !link || link === "from";
  if (!link)
    return (
      /^(?:use|using|run|call|invoke|add|write|include|put|pass)$/.test(verb) &&
      !before.some(({ term }) => term && negated)
    );
  return !negated && /^(?:with|via|through|as)$/.test(link) && !/^(?:replace|compare)$/.test(before[0]?.text ?? "");
}
