import { type Claim, isOpen } from "../claim.js";
import { BODIES } from "./bodies.js";
import { CASES } from "./cases.js";
import { GROUND } from "./ground.js";
import { PLACEMENT } from "./placement.js";
import { type Side, sideOf } from "./side.js";
import type { Sign, Surroundings } from "./sign.js";
import { WEIGHTS } from "./weights.js";
import { WORDING } from "./wording.js";

export const SIGNS: Record<string, Sign> = { ...WORDING, ...GROUND, ...BODIES, ...CASES, ...PLACEMENT };
const NAMED_SIGNS = Object.entries(SIGNS);

/** What a claim can be in a pair. A sign weighs differently in each. */
export const COLUMNS = ["ban", "order", "known", "open"] as const;

export interface Observation {
  sign: string;
  column: number;
  times: number;
}

/** The signs that the two sides of a clash show. */
export function observe(a: Claim, b: Claim, around: Surroundings): Observation[] {
  const sides = [sideOf(a, b), sideOf(b, a)] as const;
  const observations: Observation[] = [];
  for (const [at, side] of sides.entries()) {
    const column = COLUMNS.indexOf(columnOf(side));
    for (const [sign, isShown] of NAMED_SIGNS) {
      const times = Number(isShown(side, sides[1 - at] as Side, around));
      if (times) observations.push({ sign, column, times });
    }
  }
  return observations;
}

/** Above zero, the signs show a conflict. */
export function pointsOf(observations: readonly Observation[]): number {
  return observations.reduce((sum, { sign, column, times }) => sum + times * (WEIGHTS[sign]?.[column] ?? 0), 0);
}

const DOUBTS: readonly string[] = [
  "contrasting cases",
  "rival settings anywhere in the text",
  "rival lead-ins",
] satisfies (keyof typeof CASES)[];

/** Whether a sign shows that two plain, opposite orders may be meant for two cases. They are then weighed like any others. */
export function raisesDoubt(observations: readonly Observation[]): boolean {
  return observations.some(({ sign }) => DOUBTS.includes(sign));
}

function columnOf({ claim }: Side): (typeof COLUMNS)[number] {
  if (claim.kind === "act") return claim.negated ? "ban" : "order";
  return isOpen(claim) ? "open" : "known";
}
