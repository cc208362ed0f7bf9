import type { Clause } from "./clauses.js";
import { ASKING_WORDS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, type Word } from "./words.js";

export function approvalOf(clause: Clause, main: readonly Word[], conditions: readonly Word[]): Clause["approval"] {
  if (asksForApproval(main, clause.conditional))
    return clause.negated || hasCue(main, "needless") ? "waived" : "needed";
  if (hasCue(conditions, "approval")) {
    if (hasCue(conditions, "not", "without", "unasked")) return clause.negated ? "needed" : "waived";
    return clause.negated || hasCue([...main, ...conditions], "only") ? "needed" : "given";
  }
  const isFree =
    (clause.mood === "order" || clause.mood === "permission") && hasCue([...main, ...conditions], "unasked");
  if (!isFree) return undefined;
  // "Never commit on your own" leaves room for a commit that the user asks for.
  if (clause.negated)
    return main.some(({ cue, text }) => cue === "unasked" && text !== "yourself") ? "needed" : undefined;
  return "waived";
}

/** "Ask first" and "needs approval" do. "Ask for the ticket number" and "two approvals" do not. */
function asksForApproval(words: readonly Word[], isConditional: boolean): boolean {
  const at = words.findIndex(({ cue }) => cue === "approval");
  if (at < 0 || words.some(isCount)) return false;
  const isOnlyAsking = (others: readonly Word[]) =>
    others.every(({ term }) => !term || termsIn(ASKING_WORDS).has(term));
  if (/^(?:ask(?!ed)|check|consult|confirm )/.test(words[at]?.text ?? ""))
    return isConditional || isOnlyAsking(words.slice(at));
  return words
    .slice(Math.max(at - 4, 0), at)
    .some(({ text, cue }) => cue === "not" || /^(?:get|need|require|obtain|seek|wait|request)/.test(text));
}

export function isCount({ text }: Word): boolean {
  return /^(?:\d+|one|two|three)$/.test(text);
}
