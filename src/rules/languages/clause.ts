import { gerund, participle, thirdPerson } from "./inflect.js";
import type { Mood } from "./language.js";
import { HAPPENINGS, INTRANSITIVE, SELF_SUFFICIENT } from "./vocabulary/gloss-words.js";

/** One clause of any language, in English words that are not yet in order. */
export interface Clause {
  /** What makes it depend on another: "if", "before", "because". */
  lead?: string;
  /** Conditions and places that come first. */
  front: string[];
  subject: string;
  moods: Set<Mood>;
  adverbs: string[];
  verb: string;
  object: string;
  /** Each with its preposition. */
  phrases: string[];
}

export const emptyClause = (): Clause => ({
  front: [],
  subject: "",
  moods: new Set(),
  adverbs: [],
  verb: "",
  object: "",
  phrases: [],
});

export const spaced = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** Whether the verb acts on something that the clause leaves unsaid. */
export const lacksObject = ({ verb, object, subject }: Clause): boolean =>
  verb !== "" && !object && !subject && !INTRANSITIVE.has(verb) && !SELF_SUFFICIENT.has(verb);

const TAKES_GERUND = new Set([
  "before",
  "after",
  "without",
  "when",
  "while",
  "instead of",
  "for",
  "by",
  "except when",
  "to avoid",
]);
const LEADS_VERB = new Set([
  "always",
  "only",
  "also",
  "usually",
  "ideally",
  "previously",
  "then",
  "otherwise",
  "just",
  "already",
  "alternatively",
]);

/** The clause in the order of an English rule: conditions, subject, negation, verb, object, phrases. */
export function inEnglish(clause: Clause): string {
  if (clause.verb === "lack" && clause.moods.delete("not")) clause.verb = "have";
  if (clause.verb === "lack" && !clause.object) return inEnglish({ ...clause, verb: "be missing" });
  if (clause.verb === "standardize") clause.verb = "use";
  // "Be unclear" is inflected as "be".
  if (clause.verb.startsWith("be "))
    return inEnglish({ ...clause, verb: "be", object: spaced(clause.verb.slice(3), clause.object) });
  const adverbs = [...new Set(clause.adverbs)];
  const never = clause.moods.has("not") && adverbs.includes("always");
  const early = adverbs.filter((adverb) => LEADS_VERB.has(adverb) && !(never && adverb === "always"));
  const late = adverbs.filter((adverb) => !LEADS_VERB.has(adverb));
  // "May use only X" is an order.
  const isLimited = [clause.object, ...clause.phrases, ...adverbs].some((part) => /^(only|at most)\b/.test(part));
  if (isLimited && !clause.moods.has("not") && clause.moods.delete("may")) clause.moods.add("must");
  // The engine knows an order by its verb, so an unknown one gets a helper.
  const verb = /^[^a-z`]/.test(clause.verb) ? `perform ${clause.verb}` : clause.verb;
  const head = (verb ? predicate : verbless)({ ...clause, verb }, never ? "never" : "not", spaced(...early));
  const comesLast = (phrase: string) => /^(instead of|rather than|except|without|because|like)\b/.test(phrase);
  const rest = [...clause.phrases, ...late].sort((a, b) => Number(comesLast(a)) - Number(comesLast(b)));
  const body = spaced(head, clause.object, ...rest);
  if (clause.lead) return spaced(clause.lead, body, ...clause.front);
  return [...clause.front, body].filter(Boolean).join(", ");
}

function predicate({ lead, subject, moods, verb, object }: Clause, negation: string, adverbs: string): string {
  const not = moods.has("not") && negation;
  const passive = moods.has("passive") && (subject !== "" || lead === "that") && verb !== "be" && !HAPPENINGS.has(verb);
  const infinitive = passive ? `be ${participle(verb)}` : verb;
  if (lead === "to" && !subject) return spaced(not, adverbs, verb);
  if (lead && lead !== "that" && !subject && moods.has("passive") && !moods.has("infinitive") && !object)
    return spaced(not, adverbs, participle(verb));
  if (lead !== undefined && TAKES_GERUND.has(lead) && !subject && !(lead === "when" && moods.has("order")))
    return spaced(not, adverbs, gerund(verb));
  if (moods.has("needless")) return spaced(subject, subject ? "need not" : "no need to", infinitive);
  if (moods.has("past") && !lead)
    return spaced(
      "previously",
      subject || "we",
      passive || verb === "be" ? "was" : "did",
      not,
      passive ? participle(verb) : verb !== "be" && verb,
    );
  if (moods.has("order") && subject && !lead && !moods.has("prefer")) moods.add("must");
  const modal = modalOf(moods, subject);
  if (modal) return spaced(subject || "you", modal, not, adverbs, infinitive);
  if (passive) return spaced(subject, "is", not, adverbs, participle(verb));
  if (verb === "be" && (subject || lead)) return spaced(subject || (lead !== "that" && "it"), "is", not, adverbs);
  const denial = not === "not" ? `${subject ? "does" : "do"} not` : not;
  if (/^(I|we|you)$/.test(subject)) return spaced(subject, not === "not" ? "do not" : not, adverbs, verb);
  if (subject) return spaced(subject, denial, adverbs, not === "not" ? verb : thirdPerson(verb));
  if (moods.has("prefer") && !not) return spaced("prefer", verb === "use" && object ? "" : `to ${verb}`);
  if (lead === "that" && !moods.has("order"))
    return spaced(not && `does ${not}`, adverbs, not ? verb : thirdPerson(verb));
  const actor = lead ? "you" : moods.has("habit") && "we";
  return spaced(actor, denial, adverbs, verb);
}

function modalOf(moods: Set<Mood>, subject: string): string | undefined {
  if (moods.has("may")) return moods.has("not") ? "must" : "may";
  if (moods.has("can")) return "can";
  if (moods.has("prefer") && subject) return "should";
  return moods.has("must") && (subject || !moods.has("not")) ? "must" : undefined;
}

/** "X is forbidden", and the bare "forbidden" of a heading. */
function verbless({ subject, moods, object }: Clause, negation: string, adverbs: string): string {
  const verdict = verdictOf(moods);
  if (!verdict) return spaced(moods.has("past") && "previously", subject, adverbs);
  if (!object) return subject ? `${subject} is ${verdict}` : verdict;
  if (moods.has("not")) return spaced(subject, negation);
  return spaced(subject, verdict === "preferred" ? "prefer" : verdict === "required" ? "must have" : `${verdict}:`);
}

function verdictOf(moods: Set<Mood>): string | undefined {
  if (moods.has("needless")) return "not needed";
  if (moods.has("not")) return "forbidden";
  if (moods.has("must")) return "required";
  if (moods.has("prefer")) return "preferred";
  return moods.has("may") ? "allowed" : undefined;
}
