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
  const placed = words.map((word, index) => {
    if (index === at) {
      role = "object";
      return { ...word, role: "verb" };
    }
    if (word.cue === "relative") role = "relative";
    else if (word.text === ":") role = at < 0 && !words.slice(0, index).some(({ term }) => term) ? "object" : "given";
    else if (hasCue([word], "auxiliary", "modal") && at < 0) role = "object";
    else if (word.cue === "preposition" && word.text !== "of" && role !== "relative")
      role = SAME_PREPOSITION[word.text] ?? word.text;
    return { ...word, role };
  });
  return { words: placed, verb: placed[at], mood };
}

/** A whole sentence that has no known verb is most often an order that opens with an unknown one. */
function withUnknownVerb(found: { at: number; mood: Mood }, words: readonly Word[], isSentence: boolean): typeof found {
  const [first] = words;
  const couldBeVerb =
    first &&
    !first.cue &&
    !first.literal &&
    /^[a-z ]+$/.test(first.text) &&
    !/(?:[^s]s|ed|ing|ion|ly|al|er)$/.test(first.text);
  return found.mood === "fragment" &&
    found.at < 0 &&
    isSentence &&
    couldBeVerb &&
    words.length > 1 &&
    words[1]?.cue !== "preposition"
    ? { at: 0, mood: "order" }
    : found;
}

function verbOf(words: readonly Word[], hasLabel: boolean): { at: number; mood: Mood } {
  const first = words.findIndex(
    ({ cue, text }) =>
      (!cue && /[\p{L}\p{N}]/u.test(text)) || cue === "determiner" || cue === "every" || cue === "pronoun",
  );
  const lead = words.slice(0, first < 0 ? undefined : first);
  const takesObject =
    hasCue(words.slice(first + 1, first + 2), "determiner", "every", "pronoun", "preposition") ||
    !!words[first + 1]?.literal;
  const isUnknownVerb =
    /^[a-z]+[^sgd]$/.test(words[first]?.text ?? "") &&
    !words[first]?.cue &&
    !words[first]?.literal &&
    hasCue(words.slice(first + 1, first + 2), "determiner", "every");
  const isPhrasal = first === 0 && /^(?:up|off|out|down)$/.test(words[1]?.text ?? "") && !words[0]?.cue;
  const opensWithVerb =
    (isBareVerb(words[first]) || isUnknownVerb || isPhrasal) &&
    lead.at(-1)?.text !== "no" &&
    !(words[first + 1]?.text === "that" && !/^(?:check|verify|note|assume|assert)$/.test(words[first]?.text ?? ""));
  const isPermission = hasCue(words, "allowed") || words.some(({ text }) => text === "may" || text === "can");
  const asked = (mood: Mood): Mood => (isPermission && !hasCue(words, "not", "only") ? "permission" : mood);
  const verbAfter = (index: number) => {
    const next = words.findIndex(
      (word, at) => at > index && (!word.cue || hasCue([word], "determiner", "preposition")),
    );
    return words[next]?.verb && !words[next]?.literal ? next : -1;
  };

  if (words[0]?.text === "do" && words[1]?.cue !== "not" && !words[first]?.verb) return { at: 0, mood: "order" };
  if (lead.at(-1)?.cue === "reader" && words[first]?.verb && !isBareVerb(words[first]))
    return { at: first, mood: "statement" };
  if (hasCue(lead, "prefer")) return { at: lead.findIndex(({ cue }) => cue === "prefer"), mood: "order" };
  if (
    (words[first]?.verb || lead.at(-1)?.text === "always") &&
    !words[first]?.cue &&
    hasCue(lead, "modal", "auxiliary", "always", "reader", "allowed")
  )
    return { at: first, mood: asked("order") };
  if (
    lead.some(({ text }) => text === "never" || text === "do") &&
    first >= 0 &&
    !words[first]?.cue &&
    !words[first]?.literal
  )
    return { at: first, mood: "order" };
  if (
    words[first]?.verb &&
    lead.some(({ cue, text }) => cue === "not" && text !== "no") &&
    (opensWithVerb || words[first]?.tokens[0]?.text.endsWith("ing"))
  )
    return { at: first, mood: "order" };

  const relative = words.findIndex(({ cue }) => cue === "relative");
  const finite = words.findIndex(
    (word, at) =>
      at > first &&
      hasCue([word], "modal", "auxiliary", "banned", "allowed") &&
      !(relative >= 0 && at > relative && at < relative + 3),
  );
  if (finite >= 0 && !(opensWithVerb && (takesObject || words[first]?.text === "use"))) {
    const isOrder =
      hasCue(words, "modal", "banned", "required", "always") || words.some(({ text }) => text === "never");
    const isGerund = words[first]?.verb && words[first]?.tokens[0]?.text.endsWith("ing") && verbAfter(finite) < 0;
    return { at: isGerund ? first : verbAfter(finite), mood: asked(isOrder ? "order" : "statement") };
  }

  // "Test projects use xUnit" opens with a verb, and is no order.
  const plain = words.findIndex((_, at) => at > first && agreesWithSubject(words, at));
  const isSubjectFirst =
    plain > 0 &&
    words[first]?.verb === "full" &&
    !takesObject &&
    words[plain]?.verb === "light" &&
    !hasCue(words.slice(first, plain), "preposition", "and", "relative");
  if (opensWithVerb && !isSubjectFirst && (!hasLabel || words.length > first + 1)) return { at: first, mood: "order" };
  if (plain > 0 && (!hasCue(lead, "not") || words[plain]?.verb === "light"))
    return { at: plain, mood: hasCue(words, "always", "not") ? "order" : "statement" };
  const gerund =
    words[first]?.verb && words[first]?.tokens[0]?.text.endsWith("ing") && words.length > first + 1 ? first : -1;
  if (hasCue(words, "not", "required", "only", "approval", "banned") || (words[0]?.inverted && !hasLabel))
    return { at: gerund, mood: "order" };
  return { at: gerund, mood: asked(hasLabel ? "entry" : "fragment") };
}

/** Whether a verb agrees with the noun before it, as in "tests use" and "the app uses". */
function agreesWithSubject(words: readonly Word[], at: number): boolean {
  const [word, next] = words.slice(at);
  const before = words.slice(0, at);
  const noun = before.findLast(({ cue }) => cue !== "always" && cue !== "filler" && cue !== "only" && cue !== "not");
  if (
    !word?.verb ||
    word.literal ||
    !next ||
    !noun ||
    (noun.text === "," && isBareVerb(word)) ||
    (noun.cue && noun.cue !== "every" && noun.cue !== "pronoun")
  )
    return false;
  const isFollowedAsVerb = !!next.literal || hasCue([next], "determiner", "preposition", "every");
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
