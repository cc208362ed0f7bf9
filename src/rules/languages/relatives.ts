import { spaced } from "./clause.js";
import { participle, thirdPerson } from "./inflect.js";
import { is, isNominal, type Word } from "./language.js";
import { nounPhrase } from "./noun-phrase.js";

/** The main verb has been given its moods, and describes nothing. */
const isSideVerb = (word: Word | undefined) => (is(word, "verb") || is(word, "action")) && !word?.moods;
const isThing = (word: Word | undefined) => isNominal(word) && !word?.moods;

/** Moves a Chinese clause that describes a noun behind that noun: "use X 's file" is "file that uses X". */
export function withRelativesLast(all: Word[]): Word[] {
  const words = [...all];
  for (let at = 1; at < words.length - 1; at++) {
    const relative = is(words[at], "particle", "of") && isThing(words[at + 1]) ? relativeBefore(words, at) : undefined;
    if (!relative) continue;
    let end = at + 1;
    while (isThing(words[end])) end++;
    const head = words.slice(at + 1, end);
    words.splice(relative.start, end - relative.start, ...head, { role: "noun", english: relative.english });
    at = relative.start + head.length;
  }
  return words;
}

function relativeBefore(words: Word[], end: number): { start: number; english: string } | undefined {
  const last = words[end - 1] as Word;
  const closing = is(words[end - 2], "particle", "place") ? end - 2 : end - 1;
  let start = closing - 1;
  while (isThing(words[start])) start--;
  const first = words[start];
  const between = nounPhrase(words.slice(start + 1, closing));
  if (!first) return undefined;
  if (is(first, "conjunction", "and") && /^(un)?related$/.test(last.english))
    return { start, english: `${last.english} to ${between}` };
  if (is(first, "preposition") && isSideVerb(last) && between && !/^(object|being|for)$/.test(first.english)) {
    const preposition = first.english === "place" ? "in" : first.english === "means" ? "with" : first.english;
    return { start, english: `that is ${participle(last.english)} ${preposition} ${between}` };
  }
  if (!is(first, "verb") || !isSideVerb(first) || !isThing(last)) return undefined;
  const link = { lack: "without", have: "with" }[first.english] ?? `that ${thirdPerson(first.english)}`;
  return { start, english: spaced(link, nounPhrase(words.slice(start + 1, end))) };
}

/** "Already merge branch" is "already merged branch", and "not yet pay order" is "unpaid order". */
export function withParticiples(all: Word[]): Word[] {
  const words: Word[] = [];
  for (const [at, word] of all.entries()) {
    const aspect = words.at(-1)?.english;
    const describes = isSideVerb(word) && (isThing(all[at + 1]) || is(all[at + 1], "particle", "of"));
    if (describes && (aspect === "already" || aspect === "not yet")) {
      const english = `${aspect === "already" ? "already " : "un"}${participle(word.english)}`;
      words[words.length - 1] = { role: "noun", english };
    } else words.push(word);
  }
  return words;
}
