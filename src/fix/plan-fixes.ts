import { withoutOverlaps } from "../edits/overlap.js";
import type { Finding } from "../review/result.js";
import type { Tree } from "../tree/tree.js";
import type { Draft } from "./draft.js";

export interface FixPlan {
  fixed: Finding[];
  /** The findings once the draft is written. */
  remaining: Finding[];
}

const MOST_ROUNDS = 25;

/** Applies to the draft the edits that `findingsOf` offers, and asks again until it offers no more. */
export async function planFixes(draft: Draft, findingsOf: (tree: Tree) => Promise<Finding[]>): Promise<FixPlan> {
  const fixed: Finding[] = [];
  let remaining = await findingsOf(await draft.tree());
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const chosen = withoutOverlaps(remaining.filter(({ edits }) => edits));
    if (!chosen.length) break;
    await draft.apply(chosen.flatMap(({ edits = [] }) => edits));
    fixed.push(...chosen);
    remaining = await findingsOf(await draft.tree());
  }
  return { fixed, remaining };
}
