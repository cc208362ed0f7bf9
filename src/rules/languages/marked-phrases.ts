import { type Clause, emptyClause, spaced } from "./clause.js";
import { isNumber, type Mood, type Word } from "./language.js";
import { isActor, isIntransitive, meansFor, nounPhrase, placeFor } from "./noun-phrase.js";
import { AWAY_FROM, MANNERS, TAKING_SCOPE } from "./vocabulary/gloss-words.js";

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

/** Gives each phrase the place in an English clause that its particle stands for. */
export function clauseOfPhrases({ verb, moods }: Predicate, phrases: Phrase[]): Clause {
  const clause = { ...emptyClause(), verb, moods };
  const filled = phrases.filter(({ words }) => words.length > 0).map((phrase) => ({ ...phrase }));
  remark(clause, filled);
  for (const { marker, words, condition } of filled) {
    const text = nounPhrase(words);
    const role = marker === "topic" ? topicRole(clause, text, filled) : marker;
    const manner = role === "place" || role === "means" ? MANNERS.get(text) : undefined;
    if (condition) clause.front.push(spaced(marker, text));
    else if (manner && clause.verb !== "set") clause.phrases.push(manner);
    else if (role === "subject") clause.subject = spaced(clause.subject, text);
    else if (role === "object" && !clause.object) clause.object = text;
    else clause.phrases.push(spaced(prepositionFor(role, clause.verb, text), text));
  }
  return clause;
}

/** Changes the particles and the verb where English builds the clause in another way. */
function remark(clause: Clause, phrases: Phrase[]): void {
  const marked = (...markers: string[]) => phrases.findLast(({ marker }) => markers.includes(marker));
  const object = marked("object");
  const start = marked("start");
  const exception = marked("except");
  if (!clause.verb && object && marked("topic", "subject")) clause.verb = "be";
  if (clause.verb === "standardize") settle(clause, marked("means", "place"), object);
  else if (clause.verb === "need" && object && !marked("topic") && !clause.moods.has("needless")) {
    const purpose = marked("place");
    if (purpose) purpose.marker = "subject";
  } else if (clause.verb === "use" && !object) {
    // Korean has one word for "use" and "write".
    const how = marked("means");
    if (how && meansFor("use", nounPhrase(how.words)) === "in" && marked("topic")) clause.verb = "write";
    else if (how && !marked("topic")) how.marker = "object";
    else if (how) settle(clause, how, object);
  }
  // "Write from the tests" is "write the tests first".
  if (start && !object && !isIntransitive(clause.verb) && !start.words.some(isNumber)) {
    start.marker = "object";
    clause.phrases.push("first");
  } else if (start) start.marker = "from";
  // "Do not use except X" is "use only X".
  if (exception && !marked("object") && clause.verb === "use" && clause.moods.delete("not")) {
    exception.marker = "object";
    exception.words = [{ role: "noun", english: "only" }, ...exception.words];
  }
}

/** "Settle X on Y" is "use Y for X". */
function settle(clause: Clause, choice: Phrase | undefined, matter: Phrase | undefined): void {
  clause.verb = "use";
  if (!choice) return;
  choice.marker = "object";
  if (matter) matter.marker = "topic";
}

function topicRole({ verb, moods }: Clause, topic: string, phrases: Phrase[]): string {
  const has = (marker: string) => phrases.some((phrase) => phrase.marker === marker);
  if (has("subject")) return has("object") ? "for" : "object";
  const isChosenFor = /ci$/i.test(topic) && (verb === "use" || (has("means") && !has("object")));
  if (isActor(topic) && !isChosenFor) return "subject";
  const isOrder = moods.has("order") && !isIntransitive(verb);
  if (has("object")) return TAKING_SCOPE.has(verb) || isOrder ? "for" : "subject";
  return !verb || moods.has("passive") || isIntransitive(verb) ? "subject" : "object";
}

function prepositionFor(marker: string, verb: string, text: string): string {
  if (marker === "place") return verb === "ask" ? "" : /(:00|o'clock)$/.test(text) ? "at" : placeFor(verb);
  if (marker === "in" && AWAY_FROM.has(verb)) return "from";
  if (marker === "means") return meansFor(verb, text);
  return marker === "object" ? "for" : marker;
}
