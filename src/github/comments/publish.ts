import type { Review } from "../../review/result.js";
import { classifyFailure } from "../failure.js";
import type { Commenter, Write } from "./commenter.js";
import { planInline } from "./inline.js";
import { planSummary, type Summary } from "./summary.js";

/** The writes that bring the comments in line with a review. None if they already are. */
export async function planComments(commenter: Commenter, review: Review, summary: Summary): Promise<Write[]> {
  return (await Promise.all([planSummary(commenter, review, summary), planInline(commenter, review)])).flat();
}

/** Gives the errors of writes that GitHub refused for good, as on a locked conversation. Any other failure throws. */
export async function performWrites({ api }: Commenter, writes: readonly Write[], pauseMs = 0): Promise<unknown[]> {
  const refusals: unknown[] = [];
  for (const [index, write] of writes.entries()) {
    if (index && pauseMs) await api.pause(pauseMs);
    try {
      await write();
    } catch (error) {
      if (classifyFailure(error).retry) throw error;
      refusals.push(error);
    }
  }
  return refusals;
}
