import { spaced } from "./clause.js";
import { nounOf } from "./inflect.js";
import { isNumber, type Word } from "./language.js";
import { ACTORS, COUNTED, DURATIONS, INTRANSITIVE, MEDIA, TOWARDS, TURNING_INTO } from "./vocabulary/gloss-words.js";

/** A phrase whose noun already comes last, with numbers, units and bounds moved to where English has them. */
export function nounPhrase(words: Word[]): string {
  const ordered: Word[] = [];
  let number = -1;
  for (const word of words) {
    if (word.role === "bound" && number >= 0) ordered.splice(number, 0, word);
    else if (word.role === "bound")
      ordered.push({ ...word, english: word.english === "at most" && ordered.length === 0 ? "following" : "" });
    else if (isNumber(word) && COUNTED.has(ordered.at(-1)?.english ?? "")) {
      number = ordered.length - 1;
      ordered.splice(number, 0, word);
    } else if (word.role !== "counter" || word.english !== ordered.at(-1)?.english) {
      if (isNumber(word)) number = ordered.length;
      ordered.push(word);
    }
  }
  return spaced(...ordered.map(({ role, english }) => (role === "action" ? nounOf(english) : english)));
}

const lastWord = (phrase: string) => phrase.slice(phrase.lastIndexOf(" ") + 1);
const CASING = /(?:[a-z][_-]?[cC]ase|CASE)`?$/;

/** One word often means "to", "in" and "for", and the verb tells which. */
export const placeFor = (verb: string): string =>
  TOWARDS.has(verb) ? "to" : verb === "use" || verb === "need" ? "for" : "in";

/** One word often means "with", "in" and "into". */
export function meansFor(verb: string, phrase: string): string {
  if (TURNING_INTO.has(verb)) return "to";
  return MEDIA.has(lastWord(phrase)) || CASING.test(phrase) ? "in" : "with";
}

export const isActor = (phrase: string): boolean => ACTORS.has(lastWord(phrase).toLowerCase());

export const isIntransitive = (verb: string): boolean => INTRANSITIVE.has(verb) || verb.startsWith("be ");

/** A number with no noun: "only 1", "at least 3 times". */
export const isQuantity = (words: Word[]): boolean =>
  words.some(isNumber) &&
  words.every(
    (word) =>
      /^\d[\d.,]*$/.test(word.english) ||
      word.role === "counter" ||
      word.role === "bound" ||
      /^(only|exactly|at least|at most)$/.test(word.english),
  );

export const isDuration = (words: Word[]): boolean =>
  isQuantity(words) && words.some(({ english }) => DURATIONS.has(english));
