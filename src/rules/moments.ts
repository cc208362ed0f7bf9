import type { Claim } from "./claim.js";
import type { Placed } from "./roles.js";
import { hasCue, termsOf } from "./words.js";

/** Whether two claims hold on the two sides of one event: "until it is merged" and "once it is merged", "if" and "if not". */
export function holdAtOtherMoments(a: Claim, b: Claim): boolean {
  const [first, second] = [conditionOf(a), conditionOf(b)];
  if (!first.length || !second.length) return false;
  const [x, y] = [termsOf(first), termsOf(second)];
  const isOneEvent = [...x].some((term) => y.has(term)) || x.size + y.size === 0;
  return isOneEvent && isBefore(first, a) !== isBefore(second, b);
}

function conditionOf({ clause }: Claim): Placed[] {
  return clause.circumstances.filter(({ role }) => role === "condition");
}

/** "Only after the review" bans the deed before it. */
function isBefore(condition: readonly Placed[], claim: Claim): boolean {
  const turns = [
    condition.some(({ text }) => /^(?:before|until|till|prior to|ahead of)$/.test(text)),
    hasCue(condition, "not") !== condition.some(({ text }) => /^(?:off|disabled|unset|false)$/.test(text)),
    claim.kind === "act" && !!claim.limit,
  ];
  return turns.filter(Boolean).length % 2 === 1;
}
