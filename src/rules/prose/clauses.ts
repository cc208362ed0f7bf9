import { hasCue, isBareVerb, readWords, type Word } from "./words.js";

/** A stretch of a sentence that is either for or against what it names, so "A, not B" is two. */
export interface Clause {
  words: Word[];
  /** The words before the colon of "Package manager: pnpm". They are among `words` too. */
  label: Word[];
  negated: boolean;
  /** It tells the reader what to do, where others state or list. */
  isOrder: boolean;
  /** It is what another clause rejects, as in "instead of B". */
  isContrast: boolean;
  /** A reason, an example or a remark in brackets. */
  isAside: boolean;
}

type Part = Pick<Clause, "words" | "label" | "isContrast" | "isAside">;

const LONGEST_LABEL = 6;

export function clausesOf(words: readonly Word[]): Clause[] {
  return partsOf(words)
    .filter((part) => part.words.some(({ kind }) => kind !== "mark"))
    .map((part) => ({ ...part, negated: isNegated(part), isOrder: isOrder(part) }));
}

/** Whether a sentence, by its first directive, orders or forbids. Undefined for one that only describes. */
export function polarityOf(sentence: string): "orders" | "forbids" | undefined {
  const directive = clausesOf(readWords(sentence)).find(({ isOrder, isAside }) => isOrder && !isAside);
  return directive && (directive.negated ? "forbids" : "orders");
}

/** Whether the sentence is against the thing at `offset`: true for B in "use A, not B" and in "never B". */
export function isNegatedAt(sentence: string, offset: number): boolean {
  const clauses = clausesOf(readWords(sentence));
  const at = clauses.findLastIndex(({ words }) => (words[0]?.start ?? 0) <= offset);
  // The examples of a ban are banned with it.
  return !!clauses[at]?.negated || (!!clauses[at]?.isAside && !!clauses[at - 1]?.negated);
}

function partsOf(words: readonly Word[]): Part[] {
  const parts: Part[] = [];
  const open = (kind: Partial<Part> = {}): Part => {
    const opened = { words: [], label: [], isContrast: false, isAside: false, ...kind };
    parts.push(opened);
    return opened;
  };
  let part = open();
  let outsideBrackets: Part | undefined;
  for (const [index, word] of words.entries()) {
    const mark = word.kind === "mark" ? word.text : "";
    const next = words[index + 1];
    if (mark === "(" && !outsideBrackets) {
      outsideBrackets = part;
      part = open({ isAside: next?.cue !== "not" });
    } else if (mark === ")") {
      [part, outsideBrackets] = [outsideBrackets ?? part, undefined];
    } else if (mark === ":" && isLabel(part)) part.label = [...part.words];
    else if (/^[;:—→]$/.test(mark)) part = open({ isAside: !!outsideBrackets });
    else if (word.text === "no" && next?.text === "," && !part.words.length) continue;
    else if (word.text === "so" && concludes(words.slice(index + 1, index + 12)))
      part = open({ isAside: !!outsideBrackets });
    else if (mark === "," && /^(?:as|whose|where|que)$/.test(next?.text ?? "")) part = open({ isAside: true });
    else if (word.cue === "aside") part = open({ isAside: true, words: [word] });
    else if (word.cue === "contrast" || (word.text === "over" && hasCue(part.words, "prefer")))
      part = open({ isContrast: !isNegated(part), isAside: part.isAside || isNegated(part) });
    else if (
      (mark === "," || (word.cue === "and" && !hasCue(part.words, "condition"))) &&
      opensClause(part, words.slice(index + 1, index + 12))
    )
      part = open({ isAside: !!outsideBrackets });
    else if (word.cue === "not" && followsOrder(part, word)) part = open({ isAside: part.isAside, words: [word] });
    else part.words.push(word);
  }
  return parts;
}

function isLabel({ words, label }: Part): boolean {
  // Each unlisted Chinese character is a word.
  if (
    label.length ||
    words.filter(({ cue }) => cue !== "filler").length > LONGEST_LABEL * (words.at(-1)?.isForeign ? 2 : 1)
  )
    return false;
  return !words.some(({ term }) => term) || !hasCue(words, "not", "banned", "must", "always", "is");
}

/** Whether the words after a comma or an "and" give an order of their own. */
function opensClause(part: Part, rest: readonly Word[]): boolean {
  const said = part.words.slice(part.label.length);
  const isIntroduction = hasCue(said.slice(0, 1), "preposition", "condition") && !said.some(({ text }) => text === ",");
  if (hasCue(said.slice(-2), "banned")) return true;
  if (isIntroduction || !said.some(({ term }) => term)) return false;
  const [first] = rest;
  if (first?.isForeign || said.some(({ isForeign }) => isForeign)) {
    const comma = rest.findIndex(({ text }) => text === ",");
    const directs = (words: readonly Word[]) => hasCue(words, "not", "banned", "light");
    // In Chinese, what follows a ban is its reason or its remedy.
    if (hasCue(said, "not", "banned") && /^\p{Script=Han}/u.test(first?.written ?? "")) return true;
    return directs(said) && directs(comma < 0 ? rest : rest.slice(0, comma));
  }
  if (hasCue(rest.slice(0, 1), "not", "always", "must", "prefer") || first?.text === "use") return true;
  if (first?.text === "do" && rest[1]?.cue === "not") return true;
  // "Never edit, move or delete it" is one ban.
  return isBareVerb(first) && !isNegated(part) && rest[1]?.kind !== "mark" && rest.length > 1;
}

/** Whether the words after "so" give the order that follows from a reason, and not the purpose of one. */
function concludes(rest: readonly Word[]): boolean {
  const [first, second] = rest;
  const isDirective =
    /^(?:never|always|avoid)$/.test(first?.text ?? "") || (first?.text === "do" && second?.cue === "not");
  return isDirective || first?.text === "use" || (first?.text !== "that" && rest.some(({ text }) => text === "must"));
}

/** "Use tabs not spaces" and "✅ A ❌ B" turn without a comma. */
function followsOrder(part: Part, word: Word): boolean {
  const last = part.words.at(-1);
  if (word.isForeign || !last?.term || part.label.length === part.words.length) return false;
  return word.kind === "mark" || (isBareVerb(part.words[0]) && !hasCue(part.words, "condition") && word.text === "not");
}

function isNegated({ words, isContrast }: Part): boolean {
  const condition = words.findIndex(
    ({ cue, text, isForeign }, index) =>
      !isForeign &&
      (cue === "condition" ||
        (text === "that" && index > 0 && !hasCue(words.slice(0, index), "must") && words[index - 1]?.text !== "note")),
  );
  const comma = words.findIndex(({ text }) => text === ",");
  // A negation within a condition or a relative clause is not the order's.
  const main = condition === 0 ? words.slice(comma + 1) : condition > 0 ? words.slice(0, condition) : words;
  return (isContrast || hasCue(main, "not", "banned")) !== hasCue(main, "omit");
}

function isOrder({ words, label, isContrast }: Part): boolean {
  if (isContrast || hasCue(words, "must", "banned")) return true;
  if (words.some(({ isForeign }) => isForeign))
    return hasCue(words, "not", "always", "only", "prefer", "light") || (!label.length && isBareVerb(words[0]));
  const isIntroduced = hasCue(words.slice(label.length, label.length + 1), "preposition", "condition");
  const from = isIntroduced ? words.findIndex(({ text }) => text === ",") + 1 : label.length;
  const opening = (start: number) =>
    words.slice(start).find(({ text, cue }) => cue !== "only" && !/^(?:please|do|you|we|just)$/.test(text));
  const directs = (word?: Word) => !!word && hasCue([word], "not", "always", "prefer", "omit");
  return directs(opening(0)) || directs(opening(from)) || isBareVerb(opening(from)) || takesObject(words.slice(from));
}

/** An unlisted verb shows by the article after it: "Hyphenate every label". */
function takesObject([first, second]: readonly Word[]): boolean {
  const mayBeVerb = first?.kind === "word" && !first.cue && /^[a-z]+$/.test(first.text);
  return (
    mayBeVerb &&
    !/(?:[^s]s|[^e]ed|ing|ly)$/.test(first.text) &&
    /^(?:an?|the|all|every|each|your)$/.test(second?.text ?? "")
  );
}
