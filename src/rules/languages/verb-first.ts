import { type Clause, emptyClause, inEnglish, spaced } from "./clause.js";
import { gerund, participle } from "./inflect.js";
import { isNominal, moodsIn, type SpacedLanguage, type Word } from "./language.js";
import type { Reading } from "./look-up.js";

const is = (word: Word | undefined, role: Word["role"], english?: string) =>
  word?.role === role && (english === undefined || word.english === english);
const has = (word: Word | undefined, mood: "infinitive" | "participle") => word?.moods?.includes(mood) ?? false;
const isNumber = (word: Word | undefined) => /^\d/.test(word?.english ?? "");

/** Orders the languages of the Latin alphabet, whose clauses are close to English already. */
export function orderVerbFirst(readings: Reading[], { headLast = false }: SpacedLanguage): string {
  let english = "";
  for (const words of clausesOf(chosen(readings, headLast))) {
    const joint = is(words[0], "comma") || is(words[0], "conjunction") ? words.shift()?.english : "";
    const resumed = !joint && english !== "" && !is(words[0], "opener");
    english = spaced(english, resumed ? "," : joint, inEnglish(clauseOf(words, headLast)));
  }
  return english;
}

/** Decides between noun and verb by the neighbours. */
function chosen(readings: Reading[], headLast: boolean): Word[] {
  const words: Word[] = [];
  let verbSeen = false;
  for (const [at, reading] of readings.entries()) {
    const previous = words.findLast((word, index) => word.role !== "adverb" || index < at - 3);
    const next = readings[at + 1];
    if (is(previous, "comma") || is(previous, "opener") || is(previous, "conjunction")) verbSeen = false;
    const opens = !previous || /^(comma|opener|conjunction)$/.test(previous.role);
    const { asVerb } = reading;
    const takesObject = is(next, "determiner") || is(next, "adverb");
    let verb: boolean;
    if (!asVerb || verbSeen || is(previous, "determiner")) verb = false;
    else if (reading.role === "unknown")
      verb =
        !headLast &&
        (opens
          ? takesObject && !/^[a-z]/.test(reading.english)
          : is(previous, "mood") &&
            next !== undefined &&
            !is(next, "comma") &&
            (takesObject || /[aei][sr]$/.test(reading.english)));
    else if (has(asVerb, "participle")) verb = is(previous, "mood") || is(previous, "verb", "be");
    else if (is(previous, "mood") || (has(asVerb, "infinitive") && !headLast)) verb = true;
    else if (opens) verb = takesObject || is(next, "literal") || (isNominal(next) && !is(next, "adjective"));
    else verb = isNominal(previous) && (is(next, "determiner") || (headLast && !next));
    let word: Word = verb && asVerb ? asVerb : reading;
    if (is(word, "verb") && has(word, "participle") && !headLast && isNominal(previous)) {
      word = { role: "adjective", english: participle(word.english) };
    } else if (
      is(word, "verb") &&
      is(previous, "determiner", "the") &&
      word.moods?.length === 0 &&
      !headLast &&
      !opensAt(words, words.length - 1)
    ) {
      // The article doubles as a pronoun: "no las borres".
      words.pop();
    } else if (is(word, "verb") && is(previous, "determiner") && !has(word, "infinitive") && word.english !== "be") {
      word = { role: "noun", english: has(word, "participle") ? participle(word.english) : word.english };
    }
    // "For" and "at" before an infinitive open a clause.
    if (is(word, "verb") && is(previous, "preposition") && has(word, "infinitive") && !headLast) {
      const lead = previous?.english === "for" ? "to" : previous?.english === "to the" ? "when" : undefined;
      if (lead) words[words.lastIndexOf(previous as Word)] = { role: "opener", english: lead };
    }
    verbSeen ||= is(word, "verb") && word.english !== "be";
    words.push(word);
  }
  return words;
}

const opensAt = (words: Word[], at: number) =>
  at === 0 || /^(comma|opener|conjunction|preposition|verb)$/.test(words[at - 1]?.role ?? "");

function clausesOf(words: Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  let verbSeen = false;
  for (const [at, word] of words.entries()) {
    const clause = clauses.at(-1) as Word[];
    const joins = word.role === "comma" || word.role === "conjunction";
    const ahead = words.slice(at + 1, at + 12);
    const end = ahead.findIndex(({ role }) => role === "comma" || role === "conjunction" || role === "opener");
    const predicated = ahead.slice(0, end < 0 ? undefined : end).some(({ role }) => role === "verb" || role === "mood");
    const dependent = is(clause[0], "opener") || is(clause[1], "opener");
    const starts = joins && (end === 0 ? is(ahead[0], "opener") : predicated) && (verbSeen || dependent);
    // A relative clause inside the subject ends where the main verb comes.
    const finite = word.role === "mood" || (word.role === "verb" && word.moods?.length === 0);
    const resumes = dependent && verbSeen && finite && isNominal(words[at - 1]);
    if (
      starts ||
      resumes ||
      (word.role === "opener" && clause.some(({ role }) => role !== "comma" && role !== "conjunction"))
    ) {
      clauses.push([word]);
      verbSeen = false;
    } else clause.push(word);
    verbSeen ||= word.role === "verb" || word.role === "mood";
  }
  return clauses;
}

function clauseOf(words: Word[], headLast: boolean): Clause {
  const clause = emptyClause();
  if (is(words[0], "opener")) clause.lead = words.shift()?.english;
  const before: Word[] = [];
  const after: Word[] = [];
  let verb: Word | undefined;
  // In "no line may exceed", the negation does not end the subject.
  const modal = words.findIndex((word) => word.role === "verb" || (word.role === "mood" && word.english !== "not"));
  for (const [at, word] of words.entries()) {
    const started = modal < 0 ? clause.moods.size > 0 : at > modal;
    if (word.role === "mood") for (const mood of moodsIn(word.english)) clause.moods.add(mood);
    else if (word.role === "adverb" && word.english !== "only") clause.adverbs.push(word.english);
    else if (
      word.role === "verb" &&
      (!verb || (verb.english === "be" && (has(word, "participle") || after.length === 0)))
    ) {
      if (has(word, "participle") || (verb && !has(word, "infinitive"))) clause.moods.add("passive");
      for (const mood of word.moods ?? []) clause.moods.add(mood);
      verb = word;
    } else if (word.role === "action" && verb?.english === "do" && after.every(({ role }) => role === "determiner")) {
      verb = word;
      after.length = 0;
    } else if (word.role === "verb")
      after.push({
        role: "preposition",
        english: has(word, "participle") ? participle(word.english) : gerund(word.english),
      });
    else (started ? after : before).push(word);
  }
  if (words.some((word) => word.role === "mood" && word.english === "not must")) clause.adverbs.push("always");
  clause.verb = verb?.english ?? "";
  if (clause.verb === "be" && after.length === 0 && !clause.lead) clause.verb = "";
  if (is(after[0], "preposition", "of")) after.shift();
  const fronted = is(before[0], "preposition");
  const comma = fronted ? before.findIndex(({ role }) => role === "comma") : -1;
  if (fronted && (verb || clause.moods.size > 0))
    clause.front.push(phrasesOf(before.splice(0, comma < 0 ? before.length : comma), headLast));
  clause.subject = phrasesOf(
    before.filter((word, at) => word.role !== "comma" || (at > 0 && at < before.length - 1)),
    headLast,
  );
  while (is(after.at(-1), "comma")) after.pop();
  clause.object = phrasesOf(after, headLast);
  // "Private methods never test" is an order.
  if (
    headLast &&
    verb === words.at(-1) &&
    has(verb, "infinitive") &&
    !words.some((word) => /must|may|can/.test(word.role === "mood" ? word.english : ""))
  ) {
    clause.object = spaced(clause.subject, clause.object);
    clause.subject = "";
  }
  return clause;
}

/** Turns "messages of commit short" into "short commit messages". */
function phrasesOf(words: Word[], headLast: boolean): string {
  const english: string[] = [];
  let head = -1;
  let modifier = -1;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const owner = is(words[at + 1], "determiner", "the") ? at + 2 : at + 1;
    const compound =
      is(word, "preposition", "of") && head >= 0 && isNominal(words[owner]) && !is(words[owner], "literal");
    if (compound && !isNumber(words[owner])) {
      english.splice(head, 0, words[owner]?.english ?? "");
      modifier = head + 1;
      at = owner;
    } else if (
      is(word, "conjunction") &&
      modifier >= 0 &&
      is(words[at + 1], "noun") &&
      !is(words[at + 2], "preposition", "of")
    ) {
      english.splice(modifier, 0, word.english, words[++at]?.english ?? "");
      modifier = -1;
    } else if (head >= 0 && !headLast && isNominal(word) && !isNumber(word) && !is(word, "noun"))
      english.splice(head, 0, word.english);
    else {
      head =
        is(word, "noun") || is(word, "action") || (is(word, "unknown") && /^[a-z]+s$/.test(word.english))
          ? english.length
          : -1;
      modifier = -1;
      english.push(word.english);
    }
  }
  return spaced(...english);
}
