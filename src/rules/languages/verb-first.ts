import { type Clause, emptyClause, inEnglish, spaced } from "./clause.js";
import { modifiersFirst } from "./head-first.js";
import { gerund, participle } from "./inflect.js";
import { has, is, isNominal, isPresent, moodsIn, type SpacedLanguage, type Word } from "./language.js";
import type { Reading } from "./look-up.js";
import { partsOfSpeech } from "./parts-of-speech.js";
import { HAPPENINGS, TAKING_INFINITIVE } from "./vocabulary/gloss-words.js";

const isJoint = (word: Word | undefined) => is(word, "comma") || is(word, "conjunction");
const isPredicate = ({ role }: Word) => role === "verb" || role === "mood";

/** Orders the languages of the Latin alphabet, whose clauses are close to English already. */
export function orderVerbFirst(readings: Reading[], { headLast = false }: SpacedLanguage): string {
  let english = "";
  for (const words of clausesOf(withSubjectWhole(partsOfSpeech(readings, headLast), headLast))) {
    const joint = isJoint(words[0]) ? words.shift()?.english : english && !is(words[0], "opener") && ",";
    const clause = clauseOf(words, headLast);
    // After another clause "not X" is a contrast, and by itself a ban.
    if (!english && !clause.verb && !clause.subject && clause.object && clause.moods.has("not")) clause.verb = "use";
    english = spaced(english, joint, inEnglish(clause));
  }
  return english;
}

/** Folds the relative clause of a subject into one word, so that the main verb still finds that subject. */
function withSubjectWhole(words: Word[], headLast: boolean): Word[] {
  const start = words.findIndex((word) => is(word, "opener") || isPredicate(word));
  if (headLast || !is(words[start], "opener", "that") || !isNominal(words[start - 1])) return words;
  const verb = words.findIndex(({ role }, at) => at > start && role === "verb");
  const end = words.findIndex(
    (word, at) => at > verb && (isJoint(word) || word.role === "mood" || (word.role === "verb" && isPresent(word))),
  );
  if (verb < 0 || end < 0 || isJoint(words[end])) return words;
  const relative: Word = { role: "aside", english: inEnglish(clauseOf(words.slice(start, end), headLast)) };
  return [...words.slice(0, start), relative, ...words.slice(end)];
}

function clausesOf(words: Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    const clause = clauses.at(-1) as Word[];
    if (startsClause(words, at, clause)) clauses.push([word]);
    else clause.push(word);
  }
  return clauses;
}

function startsClause(words: Word[], at: number, open: Word[]): boolean {
  const word = words[at] as Word;
  if (word.role === "opener") return !open.every(isJoint);
  const dependent = is(
    open.find((each) => !isJoint(each)),
    "opener",
  );
  if (!isJoint(word)) {
    // A dependent clause ends where the main verb comes, with or without a comma.
    const finite = word.role === "mood" || (word.role === "verb" && isPresent(word));
    return finite && dependent && isNominal(words[at - 1]) && open.some(({ role }) => role === "verb");
  }
  const ahead = words.slice(at + 1, at + 12);
  const end = ahead.findIndex((each) => isJoint(each) || each.role === "opener");
  const isClause = end === 0 ? is(ahead[0], "opener") : ahead.slice(0, end < 0 ? undefined : end).some(isPredicate);
  return isClause && (dependent || open.some(isPredicate));
}

function clauseOf(words: Word[], headLast: boolean): Clause {
  const clause = emptyClause();
  if (is(words[0], "opener")) clause.lead = words.shift()?.english;
  const { before, after, verb } = readPredicate(words, clause, headLast);
  clause.verb = verb && (verb.english !== "be" || after.length > 0 || clause.lead) ? verb.english : "";
  // "Are forbidden empty blocks".
  if (clause.verb === "be" && before.length === 0 && clause.moods.has("not") && clause.moods.has("must"))
    clause.verb = "use";
  if (is(after[0], "preposition", "of")) after.shift();
  if (is(before[0], "preposition") && words.some(isPredicate)) {
    const comma = before.findIndex(({ role }) => role === "comma");
    const phrase = modifiersFirst(before.splice(0, comma < 0 ? before.length : comma), headLast);
    (headLast && comma < 0 ? clause.phrases : clause.front).push(phrase);
  }
  if (before.length === 1 && is(before[0], "adverb", "only") && clause.verb)
    clause.adverbs.push(before.pop()?.english ?? "");
  // "If fails the build".
  if (before.length === 0 && clause.lead && HAPPENINGS.has(clause.verb) && !has(verb, "infinitive")) {
    const end = after.findIndex(({ role, english }) => role === "preposition" && english !== "of");
    before.push(...after.splice(0, end < 0 ? after.length : end));
  }
  if (clause.lead === "if" && clause.moods.has("not") && words.length === 1)
    return { ...emptyClause(), adverbs: ["otherwise"] };
  clause.subject = modifiersFirst(withoutOuterCommas(before), headLast);
  clause.object = modifiersFirst(withoutOuterCommas(after), headLast);
  // German "private methods never test" is an order.
  const endsWithVerb = words.some((word, at) => word === verb && (at === words.length - 1 || isJoint(words[at + 1])));
  const hasModal = words.some(({ role, english }) => role === "mood" && /^(must|may|can|passive)$/.test(english));
  if (headLast && has(verb, "infinitive") && endsWithVerb && !hasModal) {
    clause.object = spaced(clause.subject, clause.object);
    clause.subject = "";
  }
  return clause;
}

/** Gives the clause its moods and adverbs, and sorts the other words by their side of the verb. */
function readPredicate(
  words: Word[],
  clause: Clause,
  headLast: boolean,
): { before: Word[]; after: Word[]; verb?: Word } {
  const before: Word[] = [];
  const after: Word[] = [];
  let verb: Word | undefined;
  // In "no line may exceed", the negation does not end the subject.
  const start = words.findIndex((word) => isPredicate(word) && word.english !== "not" && word.english !== "not must");
  for (const [at, word] of words.entries()) {
    const { role, english } = word;
    // Within an object, "not" is about the words after it: "delete the not used files".
    const isLocal = !headLast && after.length > 0 && !clause.moods.has("not") && at + 1 < words.length;
    if (is(word, "mood", "not") && verb && isLocal) after.push({ role: "preposition", english });
    else if (role === "mood") {
      for (const mood of moodsIn(english)) clause.moods.add(mood);
      if (english === "not must") clause.adverbs.push("always");
    } else if (role === "adverb" && english !== "only") clause.adverbs.push(english);
    else if (role === "verb" && (!verb || (verb.english === "be" && (has(word, "participle") || after.length === 0)))) {
      if (has(word, "participle") || (verb && !has(word, "infinitive"))) clause.moods.add("passive");
      for (const mood of word.moods ?? []) clause.moods.add(mood);
      verb = word;
    } else if (role === "action" && verb?.english === "do" && after.every((each) => each.role === "determiner")) {
      verb = word;
      after.length = 0;
    } else if (has(word, "infinitive") && after.length === 0 && TAKING_INFINITIVE.has(verb?.english ?? "")) {
      after.push({ role: "preposition", english: `to ${english}` });
    } else if (role === "verb") {
      after.push({ role: "preposition", english: (has(word, "participle") ? participle : gerund)(english) });
    } else if (start < 0 ? clause.moods.size > 0 : at > start || (clause.moods.has("not") && before.length > 0))
      after.push(word);
    else before.push(word);
  }
  return { before, after, verb };
}

function withoutOuterCommas(words: Word[]): Word[] {
  const isWord = ({ role }: Word) => role !== "comma";
  return words.slice(Math.max(words.findIndex(isWord), 0), words.findLastIndex(isWord) + 1);
}
