import { spaced } from "./clause.js";
import { gerund, participle } from "./inflect.js";
import { has, is, isNominal, type Word } from "./language.js";
import type { Reading } from "./look-up.js";

/** What a preposition means before an infinitive, where it opens a clause. */
const LEADS = new Map([
  ["for", "to"],
  ["to the", "when"],
  ["without", "without"],
  ["even for", "even when"],
]);

const isCopula = (word: Word) => is(word, "verb", "be");

/** An infinitive is the subject in "to archive must not show a dialog". */
const isModalAfter = (words: Word[], at: number) =>
  is(words[at + 1], "mood", "must") || (is(words[at + 1], "mood", "not") && is(words[at + 2], "mood", "must"));

const opensClause = (word: Word | undefined) => !word || /^(comma|opener|conjunction)$/.test(word.role);

/** Decides between noun and verb by the neighbours. */
export function partsOfSpeech(readings: Reading[], headLast: boolean): Word[] {
  const words: Word[] = [];
  let verbSeen = false;
  for (const [at, reading] of readings.entries()) {
    // "Already" matters only before a participle.
    if (is(reading, "adverb", "already")) continue;
    const isDone = is(readings[at - 1], "adverb", "already");
    const place = words.findLastIndex(({ role }) => role !== "adverb");
    const previous = words[place];
    if (opensClause(previous)) verbSeen = false;
    const lead = is(previous, "preposition") && !headLast ? LEADS.get(previous?.english ?? "") : undefined;
    const isFree = !verbSeen || (lead !== undefined && has(reading.asVerb, "infinitive"));
    let word: Word = reading;
    // A lone word after a condition is the order.
    const concludes =
      is(words[0], "opener") && is(previous, "comma") && at === readings.length - 1 && is(reading, "noun");
    if (reading.asVerb && isFree && (concludes || actsAsVerb(reading, previous, readings[at + 1], headLast)))
      word = reading.asVerb;

    if (!headLast && !previous && has(word, "infinitive") && isModalAfter(readings, at))
      word = { role: "noun", english: gerund(word.english) };
    else if (is(word, "verb") && word.english !== "be") {
      const afterArticle = is(previous, "determiner") && !has(word, "infinitive");
      const isPronoun =
        !headLast && !has(word, "participle") && (isNominal(words[place - 1]) || is(words[place - 1], "mood"));
      if (has(word, "participle") && !headLast && isNominal(previous))
        word = { role: "adjective", english: spaced(isDone && "already", participle(word.english)) };
      // The article doubles as a pronoun: "no las borres".
      else if (afterArticle && isPronoun) words.splice(place, 1);
      else if (afterArticle)
        word = { role: "noun", english: has(word, "participle") ? participle(word.english) : word.english };
      else if (lead && has(word, "infinitive")) words[place] = { role: "opener", english: lead };
    }
    // Before the verb, "by default" describes the subject.
    if (is(word, "adverb", "by default") && !verbSeen && !headLast && is(previous, "noun") && !words.some(isCopula))
      word = { role: "adjective", english: "default" };
    verbSeen ||= is(word, "verb") && word.english !== "be";
    words.push(word);
  }
  return words;
}

function actsAsVerb(reading: Reading, previous: Word | undefined, next: Word | undefined, headLast: boolean): boolean {
  const { asVerb, role, english } = reading;
  if (is(previous, "determiner")) return false;
  const takesObject = is(next, "determiner") || is(next, "adverb");
  if (role === "unknown") {
    if (is(previous, "mood", "passive") && !headLast) return true;
    if (headLast || !next || next.role === "comma") return false;
    if (has(asVerb, "infinitive") && !isNominal(previous)) return takesObject || !english.endsWith("er");
    return is(previous, "mood")
      ? takesObject || next.role === "mood"
      : opensClause(previous) && next.role === "determiner";
  }
  if (has(asVerb, "participle")) return is(previous, "mood") || is(previous, "verb", "be");
  if (is(previous, "mood") && !/ /.test(previous?.english ?? "")) return true;
  if (has(asVerb, "infinitive") && !headLast) return true;
  if (is(previous, "opener") && /^(that|so|until)$/.test(previous?.english ?? "")) return !headLast;
  // Two nouns need a preposition between them.
  if (
    (is(previous, "noun") || (is(previous, "unknown") && is(next, "preposition"))) &&
    role === "noun" &&
    !headLast &&
    asVerb?.moods?.length === 0
  )
    return true;
  if (opensClause(previous) || is(previous, "mood")) return takesObject || (isNominal(next) && !is(next, "adjective"));
  return isNominal(previous) && (is(next, "determiner") || (headLast && !next));
}
