// How the titles above two rules set them apart.
import { type Claim, isFirm, isFirmOnCode } from "../claims/claim.js";
import { areDisjoint } from "../claims/scope.js";
import { hasCue, termsAmong } from "../prose/words.js";

// A project settles these for all its code, so a rule on one needs no "always".
const DECIDED_ONCE = /package manager$|^(?:indentation|quotes|quantity (?:line length|indent width))$/;

/** Whether its titles name something that neither rule speaks of. */
export function hasOwnSubject({ scope, clause }: Claim, other: Claim): boolean {
  const spoken = new Set([...other.scope.subject, ...termsAmong([...other.sentence, ...clause.words])]);
  return [...scope.subject].some((term) => !spoken.has(term));
}

/** "Draft PRs" and "Ready PRs" name two cases of one thing. */
export function haveParallelTitles(a: Claim, b: Claim): boolean {
  const [first, second] = [termsAmong(a.title), termsAmong(b.title)];
  const shared = first.filter((term) => second.includes(term)).length;
  const haveOneForm = shared > 0 && (first.length === second.length || first.length + second.length <= 5);
  const areConditions = hasCue(a.title, "condition") && hasCue(b.title, "condition");
  return (haveOneForm || areConditions) && shared < first.length && shared < second.length;
}

/** Whether two rules on the same ground meet, although each stands under a subject of its own. */
export function outweighTitles(a: Claim, b: Claim): boolean {
  if (isFirmOnCode(a) && isFirmOnCode(b) && !areDisjoint(a.scope.subject, b.scope.subject)) return true;
  return holdsEverywhere(a) && holdsEverywhere(b);
}

/** Whether it reaches into other sections. Its own heading may be a mere theme, under which "always" means always. */
export function holdsEverywhere(claim: Claim): boolean {
  return !claim.scope.namesPart && insists(claim);
}

function insists(claim: Claim): boolean {
  return isFirm(claim) || (DECIDED_ONCE.test(claim.topic) && !claim.terms.length);
}

export function areNeighbours({ statement: a }: Claim, { statement: b }: Claim): boolean {
  const heading = a.block.headings.at(-1);
  return !!heading && heading === b.block.headings.at(-1);
}

/** "Minimum: 80%" and "Target: 90%" fill in two fields. */
export function haveOwnLabels(a: Claim, b: Claim): boolean {
  const [first, second] = [a, b].map(({ clause, statement }) =>
    clause.isOrder || !clause.label.length
      ? ""
      : `${clause.label.map(({ text }) => text)} ${/\(.*\)(?=\W*:)/.exec(statement.text) ?? ""}`,
  );
  return !!first && !!second && first !== second;
}
