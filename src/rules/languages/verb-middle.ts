import { type Clause, emptyClause, inEnglish, lacksObject, spaced } from "./clause.js";
import { participle } from "./inflect.js";
import { is, isNominal, isNumber, moodsIn, type Word } from "./language.js";
import { isActor, isDuration, isIntransitive, meansFor, nounPhrase, placeFor } from "./noun-phrase.js";
import { withParticiples, withRelativesLast } from "./relatives.js";
import { DONE_BY_MEANS, HAPPENINGS, MANNERS, TAKING_SCOPE, TURNING_INTO } from "./vocabulary/gloss-words.js";

/** A clause with the topic that became its object, which later clauses may leave unsaid. */
interface Comment extends Clause {
  topic?: string;
}

/** A verb that brings its own preposition: "mark as". */
const WITH_PREPOSITION = /^(\w+) (as|to)$/;

const isOf = (word: Word | undefined) => word?.role === "particle" && word.english === "of";
const isVerbal = (word: Word | undefined) => word?.role === "verb" || word?.role === "action";
const opensObject = (word: Word | undefined) => is(word, "noun") && /^(a|all|any|each)$/.test(word?.english ?? "");
const isModal = (word: Word | undefined) => word?.role === "mood" || word?.role === "adverb";

/** Orders Chinese, where the verb precedes its object, and conditions, places and means precede the verb. */
export function orderVerbMiddle(words: Word[]): string {
  const asides = words.filter(({ role }) => role === "aside").map(({ english }) => english);
  const clauses = clausesOf(withParticiples(words.filter(({ role }) => role !== "aside").flatMap(doingWithout)));
  let topic: string | undefined;
  const english = clauses
    .map((clause) => withCondition(withCloser(clause)))
    .map((clause) => {
      if (topic && lacksObject(clause) && !clause.lead) clause.object = topic;
      topic = clause.topic ?? topic;
      return inEnglish(clause);
    });
  return spaced(english.filter(Boolean).join(", "), ...asides);
}

/** One word is "need not" before a verb, and "do not use" before a thing. */
function doingWithout(word: Word, at: number, words: Word[]): Word[] {
  if (!is(word, "verb", "do without")) return [word];
  if (is(words[at + 1], "verb")) return [{ role: "mood", english: "needless" }];
  return [
    { role: "mood", english: "not" },
    { role: "verb", english: "use" },
  ];
}

function clausesOf(words: Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    const clause = clauses.at(-1) as Word[];
    const next = words[at + 1];
    const joinsVerbs = word.role === "conjunction" && (word.english === "then" || isModal(next));
    if (word.role === "comma" && clause.every(({ role }) => role === "adverb")) continue;
    const waits = is(clause.at(-1), "closer") || isModal(clause.at(-1));
    if (is(word, "conjunction", "then") && waits) continue;
    if (word.role === "comma" || joinsVerbs) clauses.push([]);
    else if (is(word, "conjunction", "or") && clause.length === 0)
      clause.push({ role: "adverb", english: "alternatively" });
    else if (is(word, "opener", "to") && is(clause.at(-1), "closer")) clause.push({ role: "adverb", english: "only" });
    else if (word.role === "mood" && /not/.test(word.english) && hasOrder(clause)) clauses.push([word]);
    else if (word.role === "opener" && clause.length > 0) clauses.push([word]);
    else clause.push(word);
  }
  return clauses;
}

/** Whether a mood has found its verb, so that a further one must belong to the next clause. */
function hasOrder(words: Word[]): boolean {
  const mood = words.findIndex(({ role, english }) => role === "mood" && english !== "");
  return (
    mood >= 0 && words.slice(mood).some(({ role }) => role === "verb") && !words.some(({ role }) => role === "closer")
  );
}

/** A condition may be marked only by the "then" after it: "lack data then return", "each finish a task all stop". */
function withCloser(words: Word[]): Word[] {
  const isLink = (word: Word | undefined) => is(word, "particle", "then") || is(word, "particle", "all");
  const isEach = is(words[0], "noun", "each") && isVerbal(words[1]);
  const link = words.findIndex(
    (word, at) =>
      is(word, "particle", "then") ||
      (isEach && isLink(word)) ||
      (word.role === "mood" && is(words[at - 1], "verb", "fail")),
  );
  const condition = words.slice(isEach ? 1 : 0, Math.max(link, 0)).filter((word) => !isLink(word));
  const isMarked = words.some(({ role }) => role === "closer");
  const isClause = isEach || is(words[0], "opener") || condition.some(({ role }) => role === "verb");
  if (link < 0 || isMarked || !isClause) return words.slice(isEach && isMarked ? 1 : 0).filter((word) => !isLink(word));
  const closer: Word = { role: "closer", english: isEach || is(words[0], "opener") ? "when" : "if" };
  return [...condition, closer, ...words.slice(link).filter((word) => !isLink(word))];
}

/** Splits off what "if" opens or "before" closes. */
function withCondition(words: Word[]): Comment {
  const opener = words[0]?.role === "opener" ? words[0] : undefined;
  const closer = words.findIndex(({ role }) => role === "closer");
  if (closer < 0) {
    const clause = clauseOf(words.slice(opener ? 1 : 0), Boolean(opener));
    // One word means both "if" and "such as".
    const isExample = opener?.english === "if" && !clause.verb && words[1]?.role === "literal";
    return { ...clause, lead: isExample ? "such as" : opener?.english };
  }
  // In "must, before committing, run tests", the mood belongs to the main clause.
  const start = words.slice(0, closer).findLastIndex((word) => word.role === "preposition" && word.english === "place");
  const outer = words.slice(0, Math.max(start, 0)).filter((word) => word !== opener);
  const inner = words.slice(start + 1, closer).filter((word) => word !== opener);
  const rest = words.slice(closer + 1);
  const isOnly =
    is(outer.at(-1), "adverb", "only") ||
    opener?.english === "only if" ||
    (is(rest[0], "adverb", "only") &&
      words[closer]?.english !== "before" &&
      isVerbal(rest[1]) &&
      rest[1]?.english !== "use");
  const main = clauseOf(
    [...outer, ...rest].filter((word) => !isOnly || !is(word, "adverb", "only")),
    false,
  );
  const time = words[closer]?.english ?? "";
  const lead = spaced(
    isOnly && "only",
    opener && opener.english !== "only if" && time === "when" ? opener.english : time,
  );
  const span = inner.findIndex((word, at) => isNumber(word) && isDuration(inner.slice(at)));
  // "The code 60 seconds after expires".
  if (span >= 0 && lead === "after") {
    const clause = clauseOf([...outer, ...inner.slice(0, span), ...rest], false);
    return { ...clause, phrases: [...clause.phrases, `after ${nounPhrase(inner.slice(span))}`] };
  }
  const condition = clauseOf(inner, true);
  if (condition.verb === "lack" && !condition.subject && main.moods.has("not"))
    return { ...main, phrases: [...main.phrases, `without ${condition.object}`] };
  if (condition.topic && lacksObject(main)) {
    main.object = main.topic = condition.topic;
    condition.object = "";
  }
  // "Each time before committing".
  if (condition.adverbs.includes("always")) main.adverbs.push("always");
  const adverbs = condition.adverbs.filter((adverb) => adverb !== "always");
  main.front.unshift(inEnglish({ ...condition, adverbs, lead }));
  return main;
}

/** A verb before "of" describes a noun. */
function describesNoun(words: Word[], at: number): boolean {
  if (isOf(words[at + 1])) return at + 2 < words.length;
  const rest = words.slice(at + 1, at + 5);
  const end = rest.findIndex((word) => !isNominal(word));
  return isOf(rest[end]) && words.slice(at + end + 2, at + 12).some(({ role }) => role === "mood");
}

/** A verb that is not the start of a clause about a later noun. */
function opensPredicate(words: Word[], at: number): boolean {
  const rest = words.slice(at + 1, at + 5);
  const describes = isOf(rest.find((word) => !isNominal(word)));
  return (
    is(words[at], "verb") &&
    !(describes && (is(words[at - 1], "verb") || /^(lack|have)$/.test(words[at]?.english ?? "")))
  );
}

function verbIndex(words: Word[], dependent: boolean): number {
  const free = (at: number) =>
    words[at - 1]?.role !== "preposition" && !isOf(words[at - 1]) && !describesNoun(words, at);
  const modal = words.findIndex((word, at) => isModal(word) && !describesNoun(words, at + 1));
  const first = (test: (word: Word, at: number) => boolean) =>
    words.findIndex((word, at) => at > modal && test(word, at) && free(at));
  const ordered = first((word, at) => isVerbal(word) && isModal(words[at - 1]) && !opensPredicate(words, at + 1));
  if (ordered >= 0) return ordered;
  // A verb before "use" is part of the topic: "service calls use Dubbo".
  const using = first((word, at) => is(word, "verb", "use") && at + 1 < words.length);
  if (using >= 0) return using;
  const last = words.length - 1;
  if (dependent && isVerbal(words[last]) && HAPPENINGS.has(words[last]?.english ?? "")) return last;
  const copula = words.findLastIndex((word) => is(word, "preposition", "being"));
  const equates = copula > 0 && !isVerbal(words[copula - 1]) && !words.slice(copula).some(isVerbal);
  const plain = first(({ role }) => role === "verb");
  if (plain >= 0 && !(equates && plain > 0 && !isModal(words[plain - 1]) && isNumber(words[copula + 1]))) return plain;
  if (equates && !words.some((word) => is(word, "preposition", "object"))) return copula;
  const governed = words.some(({ role }) => role === "preposition");
  const action = first(
    ({ role }, at) =>
      role === "action" &&
      !words.slice(Math.max(at - 2, 0), at).some(isNumber) &&
      ((dependent && words[at + 1]?.role !== "action") ||
        modal >= 0 ||
        (governed && at > 0) ||
        opensObject(words[at + 1])),
  );
  if (action >= 0) return action;
  const strange = first(({ role }, at) => role === "unknown" && words[at - 1]?.role === "mood");
  return strange >= 0 || modal < 0 ? strange : words.findIndex(({ role }, at) => role === "verb" && free(at));
}

function clauseOf(all: Word[], dependent: boolean): Comment {
  const clause = emptyClause();
  const words = withRelativesLast(withMeans(all, verbIndex(all, dependent)));
  const verb = words.findIndex((word) => word.moods !== undefined);
  const english = words[verb]?.english ?? "";
  const [, bareVerb = english, goal = ""] = WITH_PREPOSITION.exec(english) ?? [];
  clause.verb = bareVerb === "being" ? "be" : bareVerb;
  let topic = "";
  let marker = "";
  let noun: Word[] = [];
  const close = (before: boolean, next = "") => {
    const text = nounPhrase(noun);
    if (!text) marker = next || marker;
    else {
      if (marker === "object" || (!marker && !before)) clause.object = spaced(clause.object, text);
      else if (!marker && text === "local" && clause.verb) clause.phrases.push("locally");
      else if (!marker) topic = spaced(topic, text);
      else if (marker === "by" && before && clause.verb) clause.subject = text;
      else if (marker === "being") clause.phrases.push(`${before ? "for" : becoming(clause.verb)} ${text}`);
      else if (marker === "means") clause.phrases.push(`${meansFor(clause.verb, text)} ${text}`);
      else clause.phrases.push(`${marker === "place" ? (before ? "in" : placeFor(clause.verb)) : marker} ${text}`);
      marker = next;
    }
    noun = [];
  };
  let judged = false;
  for (const [at, word] of words.entries()) {
    const before = verb < 0 ? !judged : at <= verb;
    const describes = isVerbal(word) && isOf(words[at + 1]);
    if (at === verb) {
      close(true);
      marker = goal;
    } else if (word.role === "mood" && isVerbal(words[at + 1]) && at + 1 !== verb && describesNoun(words, at + 1)) {
      if (word.english.includes("not")) noun.push({ role: "noun", english: "non" });
    } else if (word.role === "adverb" && !before && isNominal(words[at + 1]) && qualityOf(word)) {
      noun.push({ role: "noun", english: qualityOf(word) });
    } else if (isModal(word)) {
      close(before);
      judged = true;
      if (word.role === "adverb") clause.adverbs.push(word.english);
      else for (const mood of moodsIn(word.english)) clause.moods.add(mood);
    } else if (word.role === "preposition") close(before, word.english);
    else if (is(word, "particle", "between")) {
      marker = "between";
      close(before);
    } else if (is(word, "particle", "place")) {
      if (before && !marker && !isOf(words[at + 1])) marker = "place";
      if (!isOf(words[at + 1])) close(before);
    } else if (
      word.role === "verb" &&
      !describes &&
      !before &&
      !isOf(words[at - 1]) &&
      noun.length > 0 &&
      isNominal(words[at + 1])
    ) {
      close(false, `to ${word.english}`);
    } else if (word.role !== "particle")
      noun.push(describes ? { role: "noun", english: participle(word.english) } : word);
  }
  close(verb < 0 && !judged);
  return withTopic(clause, topic);
}

/** Marks the main verb. In "use X write Y" it is the second, and X is the means. */
function withMeans(all: Word[], verb: number): Word[] {
  const words = [...all];
  let main = verb;
  if (words[verb]?.english === "use") {
    const second = words.findIndex(
      (word, at) =>
        at > verb + 1 &&
        !isOf(words[at - 1]) &&
        !is(words[at - 1], "preposition") &&
        !isOf(words[at + 1]) &&
        (word.role === "verb" ||
          (word.role === "action" && (meansOrLiteral(words[at - 1]) || DONE_BY_MEANS.has(word.english)))),
    );
    if (second >= 0 && words[second]?.english !== "do") {
      words[verb] = { role: "preposition", english: "means" };
      main = second;
    } else if (second >= 0) words[second] = { role: "preposition", english: "for" };
  }
  // "Complete via X" is "use X".
  const via = words.findIndex((word) => is(word, "preposition", "via") || is(word, "preposition", "means"));
  if (via >= 0 && main === words.length - 1 && /^(finish|do)$/.test(words[main]?.english ?? "")) {
    words.pop();
    words[via] = { role: "verb", english: "use" };
    main = via;
  }
  // "Put in X manage" is "manage in X".
  const last = words.at(-1);
  if (words[main]?.english === "put" && is(words.at(-2), "particle", "place") && isVerbal(last)) {
    words[main] = words.pop() as Word;
  }
  if (words[main]?.english === "do" && words[main + 1]?.role === "action") words.splice(main, 1);
  const word = words[main];
  if (word) words[main] = { ...word, moods: [] };
  return words;
}

/** "Enable automatically merge" is "enable automatic merge". */
const qualityOf = ({ english }: Word) => [...MANNERS].find(([, manner]) => manner === english)?.[0] ?? "";

const becoming = (verb: string) => (TURNING_INTO.has(verb) ? "to" : "as");

const meansOrLiteral = (word: Word | undefined) => word?.role === "literal" || /^[A-Z]/.test(word?.english ?? "");

function withTopic(clause: Clause, topic: string): Comment {
  if (clause.subject === "you") clause.subject = "";
  if (!clause.verb && clause.moods.has("not") && (clause.object || (!topic && clause.phrases.length > 0)))
    clause.verb = clause.object ? "use" : "go";
  if (!topic) return clause;
  if (topic.endsWith("user") && /^(require|request|ask|approve|confirm|specify)$/.test(clause.verb))
    return { ...clause, subject: topic };
  if (clause.object && (clause.subject || (TAKING_SCOPE.has(clause.verb) && !isActor(topic))))
    return { ...clause, phrases: [...clause.phrases, `for ${topic}`] };
  const acts = clause.object || isActor(topic) || !clause.verb || clause.moods.has("passive");
  if (!clause.subject && (acts || isIntransitive(clause.verb))) return { ...clause, subject: topic };
  return { ...clause, object: topic, topic };
}
