// Whether two opposed claims still cover common ground when their words differ.
import { type Choice, type Claim, isFirm, isForeign, type Value } from "../claims/claim.js";
import { TOOLS } from "../lists/tools.js";
import { hasCue, type Word } from "../prose/words.js";

/** Whether a claim reaches the narrower one, which has all of its terms and more. */
export function covers(general: Claim, special: Claim): boolean {
  if (general.isConditional) return false;
  if (general.kind === "order") return !special.isConditional && !general.inherited.length;
  if (general.kind === "value") return special.kind === "value" && valueCovers(general, special);
  if (general.kind === "assignment") return general.isExclusive || special.terms.length - general.terms.length < 2;
  if (general.kind !== "choice" || special.kind !== "choice") return true;
  // How to install a program for the whole machine is no choice for the project.
  if (general.isCommand || special.terms.includes("global")) return false;
  // "Go files" and "proto files" are two cases, though only one is a listed language.
  const isScoped = [...general.scope.axes.keys()].some((axis) => !special.scope.axes.has(axis));
  if (isScoped && special.cases.length && !(general.topic in TOOLS)) return false;
  // A ban for one case carves that case out of the general choice.
  if (special.negated) return isFirm(general) && !special.cases.length && special.terms.length < 2;
  if (general.topic in TOOLS && general.namesJob && !special.isCommand && (!special.cases.length || hasCue(general.clause.words, "only"))) return true;
  if (special.namesJob || (general.negated && special.clause.isOrder)) return true;
  return (
    !special.isCommand &&
    (special.terms.length - general.terms.length < (general.terms.length && isForeign(special) ? 4 : 2) ||
      (general.namesJob && (isTotal(special) || isFirm(special))))
  );
}

function valueCovers(general: Value, special: Value): boolean {
  // A case can have a tighter limit than the rest.
  const isLower = (special.value[0] ?? 0) < (general.value[0] ?? 0);
  if (
    general.bound === special.bound &&
    general.bound === (isLower ? "max" : "min") &&
    special.terms.length > general.terms.length + 1
  )
    return false;
  const extra = special.terms.length - general.terms.length;
  return general.measure
    ? !general.terms.length || extra < 2 || isForeign(special)
    : general.terms.length > 1 && extra < 3;
}

/** Whether two rival options are each given the same job, in other words but for no other case. */
export function claimOneJob(a: Claim, b: Claim): boolean {
  const shared = a.terms.filter((term) => b.terms.includes(term)).length;
  if (a.kind === "assignment" && b.kind === "assignment" && (a.isExclusive || b.isExclusive) && shared > 1) return true;
  if (a.kind === "value" || a.kind === "assignment") return shared > 1 && !isQualified(a, b) && !isQualified(b, a);
  if (a.kind !== "choice" || b.kind !== "choice" || [a, b].some((one) => one.negated || one.isCommand)) return false;
  // A style is set thing by thing. In a foreign sentence every word counts as a case, so there this tells nothing.
  if (!(a.topic in TOOLS) && a.cases.length + b.cases.length > 0 && !isForeign(a) && !isForeign(b)) return false;
  const isOneJob = a.namesJob || b.namesJob || a.terms.some((term) => b.terms.includes(term));
  if (a.topic in TOOLS && a.namesJob && b.namesJob && !isQualified(a, b) && !isQualified(b, a)) return true;
  return isOneJob && (!hasOwnCase(a, b) || !hasOwnCase(b, a) || isTotal(a) || isTotal(b));
}

/** Whether a word that the other lacks says which thing is meant: "refresh" in "refresh tokens", "CI" in "in CI". */
function isQualified({ clause: { words, isOrder }, terms }: Claim, other: Claim): boolean {
  const isShared = (word?: Word) => !!word && other.terms.includes(word.term);
  return words.some((word, at) => {
    if (!terms.includes(word.term) || isShared(word) || (at === 0 && isOrder)) return false;
    const link = words.slice(0, at).findLast(({ term, cue }) => !term && cue !== "filler");
    return isShared(words[at + 1]) || isShared(words[at - 1]) || link?.cue === "condition" || /^(?:for|in|on|of)$/.test(link?.text ?? "");
  });
}

function hasOwnCase({ cases }: Choice, other: Choice): boolean {
  return cases.some((term) => !other.terms.includes(term));
}

function isTotal({ clause }: Choice): boolean {
  return hasCue(clause.words, "always", "only", "every");
}
