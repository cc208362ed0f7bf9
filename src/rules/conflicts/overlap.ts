// Whether two opposed claims still cover common ground when their words differ.
import { type Choice, type Claim, isFirm, isForeign, type Value } from "../claims/claim.js";
import { TOOLS } from "../lists/tools.js";
import { hasCue } from "../prose/words.js";

/** Whether a claim reaches the narrower one, which has all of its terms and more. */
export function covers(general: Claim, special: Claim): boolean {
  if (general.isConditional) return false;
  if (general.kind === "choice") return special.kind === "choice" && choiceCovers(general, special);
  if (general.kind === "value") return special.kind === "value" && valueCovers(general, special);
  if (general.kind === "order") return !special.isConditional && !general.inherited.length;
  return general.isExclusive || extraTerms(general, special) < 2;
}

function choiceCovers(general: Choice, special: Choice): boolean {
  // How to install a program for the whole machine is no choice for the project.
  if (general.isCommand || special.terms.includes("global")) return false;
  const isTool = general.topic in TOOLS;
  // "Go files" and "proto files" are two cases, though only one is a listed language.
  const isScoped = [...general.scope.axes.keys()].some((axis) => !special.scope.axes.has(axis));
  if (isScoped && special.cases.length && !isTool) return false;
  // A ban for one case carves that case out of the general choice.
  if (special.negated) return isFirm(general) && !special.cases.length && special.terms.length < 2;
  if (special.namesJob || (general.negated && special.clause.isOrder)) return true;
  if (special.isCommand && isTool) return false;
  // A word of Chinese makes several terms.
  if (extraTerms(general, special) < (general.terms.length && isForeign(special) ? 4 : 2)) return true;
  return general.namesJob && (isTotal(special) || isFirm(special) || (isTool && hasCue(general.clause.words, "only")));
}

function valueCovers(general: Value, special: Value): boolean {
  const extra = extraTerms(general, special);
  // A case can have a tighter limit than the rest.
  const tightens = (special.value[0] ?? 0) < (general.value[0] ?? 0) ? "max" : "min";
  if (extra > 1 && general.bound === tightens && special.bound === tightens) return false;
  if (!general.measure) return general.terms.length > 1 && extra < 3;
  return !general.terms.length || extra < 2 || isForeign(special);
}

function extraTerms(general: Claim, special: Claim): number {
  return special.terms.length - general.terms.length;
}

/** Whether two rivals are each given the same job, in other words but for no other case. */
export function claimOneJob(a: Claim, b: Claim): boolean {
  const shared = a.terms.filter((term) => b.terms.includes(term)).length;
  if (a.kind === "assignment" && b.kind === "assignment") return (a.isExclusive || b.isExclusive) && shared > 1;
  if (a.kind !== "choice" || b.kind !== "choice" || [a, b].some((one) => one.negated || one.isCommand)) return false;
  // A style is set thing by thing. In a foreign sentence every word counts as a case, so there this tells nothing.
  if (!(a.topic in TOOLS) && a.cases.length + b.cases.length > 0 && !isForeign(a) && !isForeign(b)) return false;
  const isOneJob = a.namesJob || b.namesJob || shared > 0;
  return isOneJob && (!hasOwnCase(a, b) || !hasOwnCase(b, a) || isTotal(a) || isTotal(b));
}

function hasOwnCase({ cases }: Choice, other: Choice): boolean {
  return cases.some((term) => !other.terms.includes(term));
}

function isTotal({ clause }: Choice): boolean {
  return hasCue(clause.words, "always", "only", "every");
}
