import { type Clause, emptyClause, spaced } from "./clause.js";
import type { Mood, Word } from "./language.js";
import { isActor, meansFor, nounPhrase, placeFor, takesScope } from "./noun-phrase.js";

/** A noun with its particle, or a clause that has been folded into one. */
export interface Phrase {
  marker: string;
  words: Word[];
  /** Stands before the main clause. */
  condition?: boolean;
}

export interface Predicate {
  verb: string;
  moods: Set<Mood>;
}

/** Verbs whose topic is what they act on, when they have no object. */
const INTRANSITIVE = /^(be|exist|fail|pass|exceed|follow|start|end|need|work|expire|finish|occur|depend)\b/;

/** Gives each phrase the place in an English clause that its particle stands for. */
export function clauseOfPhrases({ verb, moods }: Predicate, phrases: Phrase[]): Clause {
  const clause = { ...emptyClause(), verb, moods };
  const filled = phrases.filter(({ words }) => words.length > 0);
  const has = (marker: string) => filled.some((phrase) => phrase.marker === marker);
  if (!verb && has("object") && (has("topic") || has("subject"))) clause.verb = "be";
  // Korean has one word for "use" and "write", and "settle X by Y" is "use Y for X".
  const how = verb === "use" && !has("object") ? filled.find(({ marker }) => marker === "means") : undefined;
  if (how && meansFor(verb, nounPhrase(how.words)) === "in") clause.verb = "write";
  else if (how) how.marker = "object";
  for (const { marker, words, condition } of filled) {
    const text = nounPhrase(words);
    const role = marker === "topic" ? topicRole(clause, text, has("object"), has("subject")) : marker;
    if (condition) clause.front.push(spaced(marker, text));
    else if (role === "subject") clause.subject = spaced(clause.subject, text);
    else if (role === "object" && !clause.object) clause.object = text;
    else clause.phrases.push(spaced(prepositionFor(role, verb, text), text));
  }
  return clause;
}

function topicRole({ verb, moods }: Clause, topic: string, hasObject: boolean, hasSubject: boolean): string {
  if (hasSubject) return hasObject ? "for" : "object";
  if (isActor(topic) && (verb !== "use" || !/ci$/i.test(topic))) return "subject";
  if (hasObject) return takesScope(verb) ? "for" : "subject";
  return !verb || moods.has("passive") || INTRANSITIVE.test(verb) ? "subject" : "object";
}

function prepositionFor(marker: string, verb: string, text: string): string {
  if (marker === "place") return verb === "ask" ? "" : placeFor(verb);
  if (marker === "in" && /^(cut|branch|fetch|import|read|get|delete|exclude)$/.test(verb)) return "from";
  if (marker === "means") return meansFor(verb, text);
  return marker === "object" ? "for" : marker;
}
