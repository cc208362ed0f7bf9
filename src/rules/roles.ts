import { hasCue, isBareVerb, type Word } from "./words.js";

/** A word with its place in the clause. */
export interface Placed extends Word {
  /** "subject", "verb", "object", "relative", "label", "condition", "given" (after a colon), or the preposition that governs it. */
  role: string;
}

/**
 * order: an imperative, or a sentence with "must". permission: "may", "is fine". statement: a sentence in the present
 * tense. entry: the value of "key: value". fragment: words without a verb.
 */
export type Mood = "order" | "permission" | "statement" | "entry" | "fragment";

const SAME_PREPOSITION: Record<string, string> = {
  into: "in",
  inside: "in",
  within: "in",
  under: "in",
  across: "in",
  onto: "on",
  using: "with",
  via: "with",
  through: "with",
  by: "with",
};

/** Finds the verb of a clause, and from it the mood and each word's role. */
export function place(
  words: readonly Word[],
  hasLabel: boolean,
  isSentence: boolean,
): { words: Placed[]; verb?: Placed; mood: Mood } {
  const { at, mood } = withUnknownVerb(verbOf(words, hasLabel), words, isSentence);
  let role =
    at > 0 || (at < 0 && hasCue(words.slice(1), "auxiliary", "modal", "banned", "allowed", "required"))
      ? "subject"
      : "object";
  const predicate =
    words.findLastIndex(
      (word, index) => index < at && !hasCue([word], "modal", "auxiliary", "not", "always", "filler"),
    ) + 1;
  const placed = words.map((word, index) => {
    if (index === at) {
      role = "object";
      return { ...word, role: "verb" };
    }
    // In "a call that fails must not be retried" the relative clause ends before "must".
    if (role === "relative" && index === predicate) role = "subject";
    if (word.cue === "relative") role = "relative";
    else if (word.text === ":") role = at < 0 && !words.slice(0, index).some(({ term }) => term) ? "object" : "given";
    else if (hasCue([word], "auxiliary", "modal") && at < 0) role = "object";
    else if (word.cue === "preposition" && word.text !== "of" && role !== "relative")
      role = SAME_PREPOSITION[word.text] ?? word.text;
    return { ...word, role };
  });
  return { words: placed, verb: placed[at], mood };
}

/** The place of a clause's verb, -1 for none. */
interface Predicate {
  at: number;
  mood: Mood;
}

/** A whole sentence that has no known verb is most often an order that opens with an unknown one. */
function withUnknownVerb(found: Predicate, [first, second, third]: readonly Word[], isSentence: boolean): Predicate {
  if (found.mood !== "fragment" || found.at >= 0 || !isSentence || !first || !second) return found;
  // "Renovate upgrades dependencies".
  if (!first.cue && second.verb && /[^s]s$/.test(second.text) && (third?.term || third?.cue === "determiner"))
    return { at: 1, mood: "statement" };
  const isPlainWord = !first.cue && !first.literal && /^[a-z ]+$/.test(first.text);
  const hasEnding = /(?:[^s]s|ed|ing|ion|ly|al|er)$/.test(first.text);
  const goesOnAsNoun = second.cue === "preposition" && !/^(?:with|using|via|through|by)$/.test(second.text);
  return isPlainWord && !hasEnding && !goesOnAsNoun ? { at: 0, mood: "order" } : found;
}

function verbOf(words: readonly Word[], hasLabel: boolean): Predicate {
  const first = words.findIndex((word) =>
    word.cue ? hasCue([word], "determiner", "every", "pronoun") : /[\p{L}\p{N}]/u.test(word.text),
  );
  return (
    afterCue(words, first) ??
    afterAuxiliary(words, first) ??
    withoutCue(words, first, hasLabel) ??
    withoutVerb(words, first, hasLabel)
  );
}

/** "Never push", "you may push", "we prefer": the small words before the first real one announce a verb. */
function afterCue(words: readonly Word[], first: number): Predicate | undefined {
  const lead = words.slice(0, first < 0 ? undefined : first);
  const [word, last] = [words[first], lead.at(-1)];
  if (words[0]?.text === "do" && words[1]?.cue !== "not" && !word?.verb) return { at: 0, mood: "order" };
  if (last?.text === "get" && lead.slice(0, -1).every(({ cue }) => cue === "always"))
    return { at: first - 1, mood: "order" };
  if (last?.cue === "reader" && word?.verb && !isBareVerb(word)) return { at: first, mood: "statement" };
  if (hasCue(lead, "prefer")) return { at: lead.findIndex(({ cue }) => cue === "prefer"), mood: "order" };
  if (!word || word.cue) return undefined;
  if ((word.verb || last?.text === "always") && hasCue(lead, "modal", "auxiliary", "always", "reader", "allowed"))
    return { at: first, mood: orPermission("order", words) };
  const followsNever = !word.literal && lead.some(({ text }) => text === "never" || text === "do");
  const followsNot = lead.some(({ cue, text }) => cue === "not" && text !== "no");
  return followsNever || (followsNot && word.verb && (opensOrder(words, first) || isGerund(word)))
    ? { at: first, mood: "order" }
    : undefined;
}

/** "Tests must pass", "names are written in English". */
function afterAuxiliary(words: readonly Word[], first: number): Predicate | undefined {
  const relative = words.findIndex(({ cue }) => cue === "relative");
  const isInRelative = (at: number) => relative >= 0 && at > relative && at < relative + 3;
  const auxiliary = words.findIndex(
    (word, at) =>
      at > first &&
      hasCue([word], "modal", "auxiliary", "banned", "allowed") &&
      !isInRelative(at) &&
      words[at - 1]?.text !== "to" &&
      !(relative >= 0 && at > relative && opensOrder(words, first)),
  );
  if (auxiliary < 0 || (opensOrder(words, first) && (takesObject(words, first) || words[first]?.text === "use")))
    return undefined;
  const next = words.findIndex(
    (word, at) => at > auxiliary && (!word.cue || hasCue([word], "determiner", "preposition")),
  );
  const isPassive = /.{3}ed$/.test(words[next]?.text ?? "") && words[next + 1]?.cue === "preposition";
  const at = (words[next]?.verb || isPassive) && !words[next]?.literal ? next : isGerund(words[first]) ? first : -1;
  const isOrder = hasCue(words, "modal", "banned", "required", "always") || words.some(({ text }) => text === "never");
  return { at, mood: orPermission(isOrder ? "order" : "statement", words) };
}

/** "Test the parser" is an order. "Test projects use xUnit" opens with the same word, and is none. */
function withoutCue(words: readonly Word[], first: number, hasLabel: boolean): Predicate | undefined {
  const at = words.findIndex((_, index) => index > first && agreesWithSubject(words, index));
  const isLight = words[at]?.verb === "light";
  const opensWithSubject =
    isLight &&
    words[first]?.verb === "full" &&
    !takesObject(words, first) &&
    !hasCue(words.slice(first, at), "preposition", "and", "relative");
  if (opensOrder(words, first) && !opensWithSubject && (!hasLabel || words.length > first + 1))
    return { at: first, mood: "order" };
  if (at <= 0 || (!isLight && hasCue(words.slice(0, Math.max(first, 0)), "not"))) return undefined;
  return { at, mood: hasCue(words, "always", "not") ? "order" : "statement" };
}

/** "No semicolons" and "named exports only" are orders all the same. */
function withoutVerb(words: readonly Word[], first: number, hasLabel: boolean): Predicate {
  const at = isGerund(words[first]) && words.length > first + 1 ? first : -1;
  const isOrder = hasCue(words, "not", "required", "only", "approval", "banned") || (words[0]?.inverted && !hasLabel);
  return { at, mood: isOrder ? "order" : orPermission(hasLabel ? "entry" : "fragment", words) };
}

function opensOrder(words: readonly Word[], first: number): boolean {
  const [word, next] = [words[first], words[first + 1]];
  if (!word || words[first - 1]?.text === "no") return false;
  if (next?.text === "that" && !/^(?:check|verify|note|assume|assert)$/.test(word.text)) return false;
  if (isBareVerb(word)) return true;
  if (word.cue || !next) return false;
  // An unknown word is a verb before "the" or before the particle of "kick off".
  const isBare = !word.literal && /^[a-z]+$/.test(word.text) && !/(?:[^su]s|ing|ed|ly)$/.test(word.text);
  return (isBare && hasCue([next], "determiner", "every")) || (first === 0 && /^(?:up|off|out|down)$/.test(next.text));
}

function takesObject(words: readonly Word[], at: number): boolean {
  const next = words[at + 1];
  return !!next && (!!next.literal || hasCue([next], "determiner", "every", "pronoun", "preposition"));
}

function isGerund(word: Word | undefined): boolean {
  return !!word?.verb && !!word.tokens[0]?.text.endsWith("ing");
}

function orPermission(mood: Mood, words: readonly Word[]): Mood {
  const permits = hasCue(words, "allowed") || words.some(({ text }) => text === "may" || text === "can");
  return permits && !hasCue(words, "not", "only") ? "permission" : mood;
}

/** Whether a verb agrees with the noun before it, as in "tests use" and "the app uses". */
function agreesWithSubject(words: readonly Word[], at: number): boolean {
  const [word, next] = words.slice(at);
  const before = words.slice(0, at);
  const noun = before.findLast(
    ({ cue, text }, index) =>
      !(index > 1 && text === "all") && cue !== "always" && cue !== "filler" && cue !== "only" && cue !== "not",
  );
  if (
    !word?.verb ||
    word.literal ||
    !next ||
    !noun ||
    (noun.text === "," && isBareVerb(word)) ||
    (noun === words[0] && isBareVerb(noun) && !isBareVerb(word) && word.verb === "full") ||
    (noun.cue && noun.cue !== "every" && noun.cue !== "pronoun")
  )
    return false;
  const isFollowedAsVerb =
    !!next.literal ||
    /^\d/.test(next.text) ||
    hasCue([next], "determiner", "preposition", "every") ||
    words[0]?.cue === "only";
  if (word.verb === "full" && !isFollowedAsVerb && !isBareVerb(word)) return false;
  if (hasCue(before, "relative") && (word.verb !== "light" || hasCue(before.slice(-2), "relative"))) return false;
  const isPlural =
    noun.text.endsWith("s") ||
    before.some(
      ({ text, cue }, index) =>
        text.endsWith("s") && !cue && hasCue(before.slice(index + 1, index + 2), "preposition", "relative"),
    );
  return isBareVerb(word) ? isPlural : /[^s]s$/.test(word.tokens[0]?.text ?? "");
}
