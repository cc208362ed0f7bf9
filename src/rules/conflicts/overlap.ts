// Whether two opposed claims still cover common ground when their words differ.
import { type Choice, type Claim, isFirm, isForeign } from "../claims/claim.js";
import { TOOLS } from "../lists/tools.js";
import { hasCue } from "../prose/words.js";

/** Whether a claim reaches the narrower one, which has all of its terms and more. */
export function covers(general: Claim, special: Claim): boolean {
  if (general.isConditional) return false;
  if (general.kind === "order") return !special.isConditional && !general.inherited.length;
  if (general.kind === "assignment") return general.isExclusive || special.terms.length - general.terms.length < 2;
  if (general.kind !== "choice" || special.kind !== "choice") return true;
  // How to install a program for the whole machine is no choice for the project.
  if (general.isCommand || special.terms.includes("global")) return false;
  // A ban for one case carves that case out of the general choice.
  if (special.negated) return isFirm(general) && !special.cases.length && special.terms.length < 2;
  if (special.namesJob || (general.negated && special.clause.isOrder)) return true;
  return (
    !special.isCommand && (special.terms.length < 2 || (general.namesJob && (isTotal(special) || isFirm(special))))
  );
}

/** Whether two rival options are each given the same job, in other words but for no other case. */
export function claimOneJob(a: Claim, b: Claim): boolean {
  if (a.kind === "assignment") return a.terms.filter((term) => b.terms.includes(term)).length > 1;
  if (a.kind !== "choice" || b.kind !== "choice" || [a, b].some((one) => one.negated || one.isCommand)) return false;
  // A style is set thing by thing. In a foreign sentence every word counts as a case, so there this tells nothing.
  if (!(a.topic in TOOLS) && a.cases.length + b.cases.length > 0 && !isForeign(a) && !isForeign(b)) return false;
  const isOneJob = a.namesJob || b.namesJob || a.terms.some((term) => b.terms.includes(term));
  return isOneJob && (!hasOwnCase(a, b) || !hasOwnCase(b, a) || isTotal(a) || isTotal(b));
}

function hasOwnCase({ cases }: Choice, other: Choice): boolean {
  return cases.some((term) => !other.terms.includes(term));
}

function isTotal({ clause }: Choice): boolean {
  return hasCue(clause.words, "always", "only", "every");
}
