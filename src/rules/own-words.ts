import type { Claim } from "./claim.js";
import { ownWords } from "./qualifiers.js";
import { kinTermsIn } from "./restate.js";
import type { Placed } from "./roles.js";
import { SETTING_WORDS } from "./vocabulary/kin.js";

/** How many words besides verbs each claim has that the other lacks, the lower number first. */
export function ownNouns(a: Claim, b: Claim): [number, number] {
  const count = (claim: Claim, other: Claim) => narrowing(claim, other).filter(({ role }) => role !== "verb").length;
  const [first, second] = [count(a, b), count(b, a)];
  return [Math.min(first, second), Math.max(first, second)];
}

/** Whether either has a verb of its own that does more than give a value: "check the deployment". */
export function haveOwnVerb(a: Claim, b: Claim): boolean {
  return [...narrowing(a, b), ...narrowing(b, a)].some(({ role }) => role === "verb");
}

/**
 * Whether two claims on one known thing hold for the same cases. A word of its own makes one of them a special case,
 * for which the other leaves room unless it says "all" or "only".
 */
export function coverOneCase(a: Claim, b: Claim): boolean {
  const takesIn = (broad: Claim, narrow: Claim) => {
    const { universal, exclusive } = broad.clause;
    return !narrowing(broad, narrow).length && narrowing(narrow, broad).length <= (universal || exclusive ? 1 : 0);
  };
  return takesIn(a, b) || takesIn(b, a);
}

/** The words by which a claim covers less than the other. */
export function narrowing(claim: Claim, other: Claim): Placed[] {
  // What comes "with" a value says how, and not where.
  const isCommand = claim.kind === "assignment" && claim.sort === "command";
  return ownWords(claim, other).filter(
    ({ term, role }) => (role !== "with" || isCommand) && !kinTermsIn(SETTING_WORDS).has(term),
  );
}
