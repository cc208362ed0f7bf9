import type { Clause } from "./clauses.js";
import { isAgainst } from "./polarity.js";
import { type Placed, place } from "./roles.js";
import { jobsOf, jobTermsOf } from "./topics.js";
import { hasCue, isBareVerb, termsOf, tokensOf } from "./words.js";

/** In "Buttons use sentence case: `Save draft`" the rule stands before the colon, and its example after it. */
export function ruleBeforeExample(clause: Clause): Clause | undefined {
  const label = clause.circumstances.filter(({ role }) => role === "label");
  if (label.length < 3 || !clause.words.every(({ literal, term }) => literal || !term)) return undefined;
  const { words, verb, mood } = place(label, false, true);
  if (!verb || clause.negated) return undefined;
  return { ...clause, words, verb, mood, circumstances: clause.circumstances.filter((word) => !label.includes(word)) };
}

/** "Prisma: database access" reads as "Prisma for database access". */
export function toolBeforeJob(clause: Clause): Clause | undefined {
  const { circumstances, words, negated } = clause;
  if (negated || circumstances.length > 3 || circumstances.some(({ role }) => role !== "label")) return undefined;
  const terms = [...termsOf(words)];
  const isJob = (topic: string) => terms.length > 0 && terms.every((term) => jobTermsOf(topic).has(term));
  if (![...jobsOf(tokensOf(circumstances))].some(isJob) || words.some(({ literal }) => literal)) return undefined;
  const as = (role: string) => (word: Placed) => ({ ...word, role });
  const purpose = words.map(as("for"));
  return {
    ...clause,
    words: [...circumstances.map(as("object")), ...purpose],
    circumstances: [],
    verb: undefined,
    mood: "fragment",
  };
}

/** The "16" of "Postgres 16" and the "4" of "4-space indent" are quantities, which do not narrow the choice. */
export function numbersBeside(mention: readonly Placed[], { words }: Clause): Placed[] {
  const beside = [
    words[words.indexOf(mention[0] as Placed) - 1],
    ...words.slice(words.indexOf(mention.at(-1) as Placed) + 1).slice(0, 2),
  ];
  return beside.flatMap((word) => (word && /^\d[\d.]*$/.test(word.text) ? word : []));
}

/** The role of an option's words, seen through the idioms and names that mislead the parse. */
export function roleOf(words: readonly Placed[], clause: Clause): string {
  const first = words[0] as Placed;
  const before = clause.words[clause.words.indexOf(first) - 1];
  // "Reach for X" and "stick to X" take X as their object.
  if (before?.cue === "preposition" && /^(?:reach|go|stick)/.test(clause.verb?.text ?? ""))
    return clause.words[clause.words.indexOf(before) - 1] === clause.verb && /^(?:for|to)$/.test(before.text)
      ? "object"
      : first.role;
  // The "caps" of "labels are all caps" is no verb.
  return first.role === "subject" && clause.verb && words.includes(clause.verb) ? "complement" : first.role;
}

/** The "deprecated" of "X is deprecated". */
export function verdictOn(first: Placed, { words }: Clause): Placed | undefined {
  const isVerdict = ({ text }: Placed) => /^(?:unsupported|not supported|deprecated)$/.test(text);
  return first.role === "subject" ? words.find(isVerdict) : undefined;
}

/** Whether a clause is against the option that starts at `first`. */
export function isRuledOut(first: Placed, clause: Clause): boolean {
  const { words, negated } = clause;
  if (verdictOn(first, clause)) return !negated;
  if (words[words.indexOf(first) - 1]?.text === "off" && /^(?:stay|keep|get)$/.test(words[0]?.text ?? "")) return true;
  // "Skip the plan and start coding" skips only the plan.
  const startsOrder = words[words.indexOf(first) - 1]?.cue === "and" && isBareVerb(first);
  const isMaterial =
    words.some(({ text }) => text === "out of") && /^(?:buil|ma[kd]e|compos)/.test(clause.verb?.text ?? "");
  if (isMaterial) return negated;
  return (isAgainst(clause) && (negated || !startsOrder)) || isPassedOver(first, clause);
}

/** "Use X only when ..." and "once it is approved, use X" say when an option may be taken, and choose nothing. */
export function isRestricted({ exclusive, conditional, soft, circumstances }: Clause): boolean {
  return (exclusive && (conditional || soft)) || hasCue(circumstances, "approval");
}

/** The "in PascalCase" of "name it after the component, in PascalCase" belongs to the order again. */
export function resumesOrder(word: Placed, { circumstances, words }: Clause): boolean {
  const before = circumstances.slice(0, circumstances.indexOf(word)).filter(({ cue }) => cue !== "determiner");
  const isNaming = /^nam/.test(words[0]?.text ?? "") && before[0]?.text === "after";
  return isNaming && before.at(-2)?.text === "," && before.at(-1)?.cue === "preposition";
}

/** In "never use Sass or another preprocessor" the other items of the list do not narrow the ban. */
export function otherItems(first: Placed, { words }: Clause): Placed[] {
  const list = words.filter(({ role }) => role === first.role);
  const next = list.findIndex(({ text }, at) => at > list.indexOf(first) && /^n?or$/.test(text));
  return next === list.indexOf(first) + 1 && hasCue(list.slice(next), "every", "determiner") ? list.slice(next) : [];
}

/** The B of "choose A over B" and "prefer A to B". */
export function isPassedOver({ role }: Placed, { verb }: Clause): boolean {
  if (verb?.cue === "prefer") return role === "to";
  return role === "over" && /^(?:cho|pick|use|go|reach|recommend)/.test(verb?.text ?? "");
}

/** "Never rely on X alone" and "don't leave X undocumented" have nothing against X. */
export function asksForMore({ words, verb, negated }: Clause): boolean {
  const isLeftUndone = verb?.text === "leave" && words.some(({ text }) => /^un[a-z]{3,}ed$/.test(text));
  return negated && (isLeftUndone || words.some(({ text }) => /^(?:alone|merely|solely|blindly)$/.test(text)));
}

/** "Use pnpm or the system's tool" and "as a float, or a decimal string" leave the choice open. */
export function isOneOfSeveral(option: readonly Placed[], { words }: Clause): boolean {
  const [start, end] = [words.indexOf(option[0] as Placed), words.indexOf(option.at(-1) as Placed)];
  const before = words.slice(0, Math.max(start, 0));
  const opener = before.findLastIndex(({ cue, role }) => role === "verb" || (cue && cue !== "determiner"));
  // "Start with `a_` or end with `_a`".
  const repeatsPreposition =
    before[opener - 2]?.text === "or" && before.slice(0, opener).some(({ text }) => text === before[opener]?.text);
  const isInPhrase = repeatsPreposition || (before[opener]?.text === "or" && before.length - opener <= 3);
  return isInPhrase || words[end + 1]?.text === "or";
}
