import { deservesComment } from "../../report/markdown.js";
import type { Review } from "../../review/result.js";
import { statusOf } from "../failure.js";
import { marker } from "../marker.js";
import type { Commenter, Write } from "./commenter.js";

const MOST_POINTERS = 20;

export interface Summary {
  text: string;
  /** Runs that hold an acceptance, for later commits to find. */
  acceptedRuns?: number[];
}

/** The runs that the summary comment points to, or undefined without such a comment. */
export async function acceptedRunsOf(commenter: Commenter): Promise<number[] | undefined> {
  const [summary] = await commenter.summaries();
  return summary?.words.map(Number).filter(Number.isSafeInteger).slice(-MOST_POINTERS);
}

/** A comment that exists is kept true even when the review would no longer earn one. */
export async function planSummary(commenter: Commenter, review: Review, summary: Summary): Promise<Write[]> {
  const { api, pull } = commenter;
  const isDue = review.policy.comments !== "none" && deservesComment(review);
  if (!isDue && pull.comments === 0) return [];
  const [existing, ...doubles] = await commenter.summaries();
  const pointers = new Set([...((await acceptedRunsOf(commenter)) ?? []), ...(summary.acceptedRuns ?? [])]);
  const footer = `<sub>context-review of ${pull.head.sha.slice(0, 7)}</sub>`;
  const body = [marker("summary", [...pointers].slice(-MOST_POINTERS)), summary.text, footer].join("\n\n");

  const post = () => api.write("POST", `issues/${pull.number}/comments`, { body });
  if (!existing) return isDue ? [post] : [];
  const edit = () =>
    api.write("PATCH", `issues/comments/${existing.id}`, { body }).catch((error) => {
      if (statusOf(error) !== 404) throw error;
      return isDue && post();
    });
  const removals = doubles.map(
    ({ id }) =>
      () =>
        api.write("DELETE", `issues/comments/${id}`),
  );
  return existing.body === body ? removals : [edit, ...removals];
}
