import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { jobsOf } from "./topics.js";
import { DELEGATES, OFFICE_HOLDERS, OTHER_ACTORS, PROGRAMS } from "./vocabulary/grammar.js";
import { PENALTIES } from "./vocabulary/measures.js";
import { WHOLE_ACTIONS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, tokensOf } from "./words.js";

/** "Leave pushing to me", "only CI publishes" and "tickets are closed by QA alone" tell the agent not to. */
export function leavesToOthers(words: readonly Placed[]): boolean {
  const others = (...roles: string[]) =>
    mentions(tokensOf(words.filter(({ role }) => roles.includes(role))), DELEGATES);
  if (words.some(({ text }) => text === "reserved for")) return true;
  if (hasCue(words, "not")) return false;
  if (words[0]?.text === "leave" || words.some(({ text }) => text === "left")) return others("to", "for");
  if (words[0]?.cue === "only") return others("subject") || mentions(tokensOf(words.slice(0, 3)), DELEGATES);
  const isDoneByOthers = others("with") && words.some(({ text }) => text === "by");
  if (isDoneByOthers) return hasCue(words, "only");
  return words[0]?.text === "i" && words.some(({ term }) => termsIn(WHOLE_ACTIONS).has(term));
}

/** "The bot pushes to main" tells what someone else does. "CI must not retry" and "CI fails below 80%" are rules. */
export function isSomeoneElses({ words, verb, negated, isLeftToOthers }: Clause): boolean {
  const modal = words.findIndex(({ cue }) => cue === "modal");
  const isDuty = modal > 0 && !negated && !hasCue(words, "auxiliary", "approval");
  if (isDuty && mentions(tokensOf(words.slice(Math.max(modal - 2, 0), modal)), OFFICE_HOLDERS)) return true;
  const subject = words.filter(({ role, cue }) => role === "subject" && !cue).at(-1);
  if (!subject || !verb || isLeftToOthers || words.some(({ text }) => /^(?:is|are|be)$/.test(text))) return false;
  if (mentions(verb.tokens, PENALTIES) || hasCue(words, "modal")) return false;
  if (!mentions(subject.tokens, OTHER_ACTORS) || subject.literal || subject.isPractice) return false;
  // "CI runs on Buildkite" chooses what CI is.
  const means = tokensOf(words.filter(({ role }) => role === "on" || role === "with"));
  return ![...jobsOf(means)].some((job) => termsIn(job).has(subject.term));
}

/** "Godot rewrites these files" and "the release job publishes" tell what a program does. They may still choose a tool. */
export function isDoneByProgram({ words, verb, negated, isLeftToOthers }: Clause): boolean {
  const subject = words.filter(({ role, cue }) => role === "subject" && !cue).at(-1);
  if (!subject || !verb || negated || isLeftToOthers || hasCue(words, "modal", "only")) return false;
  if (words.some(({ text }) => /^(?:is|are|be|get|gets)$/.test(text)) || words[0]?.cue === "every") return false;
  if (mentions(subject.tokens, PROGRAMS)) return true;
  return jobsOf(subject.tokens).size > 0 || (words[0] === subject && isProperName(subject) && verb.verb === "full");
}

/** A word that opens a sentence has a capital anyway, but only a name stands there in the singular without "the". */
function isProperName({ text, literal, isPractice }: Placed): boolean {
  return !literal && !isPractice && !/(?:[^s]s|ing|ion|ment|data|code|state|logic|text)$/.test(text);
}
