import { deservesComment } from "../../report/markdown.js";
import type { Review } from "../../review/result.js";
import { optional, statusOf } from "../failure.js";
import { marker } from "../marker.js";
import type { Commenter, Write } from "./commenter.js";

const MOST_POINTERS = 20;

/** The commits whose runs hold an acceptance, as the summary comment has them. Undefined without such a comment. */
export async function acceptedCommitsOf(commenter: Commenter): Promise<string[] | undefined> {
  const [summary] = await commenter.summaries();
  return summary?.words.filter((word) => /^[0-9a-f]{40,64}$/.test(word)).slice(-MOST_POINTERS);
}

/** A comment that exists is kept true even when the review would no longer earn one. */
export async function planSummary(
  commenter: Commenter,
  review: Review,
  text: string,
  acceptedCommits: string[] = [],
): Promise<Write[]> {
  const { api, pull } = commenter;
  const isDue = review.policy.comments !== "none" && deservesComment(review);
  if (!isDue && commenter.isFirstReview) return [];
  const [existing, ...doubles] = await commenter.summaries();
  const pointers = new Set([...((await acceptedCommitsOf(commenter)) ?? []), ...acceptedCommits]);
  const footer = `<sub>Reviewed at ${pull.head.sha.slice(0, 7)}</sub>`;
  const body = [marker("summary", [...pointers].slice(-MOST_POINTERS)), text, footer].join("\n\n");

  const post = () => api.write("POST", `issues/${pull.number}/comments`, { body });
  if (!existing) return isDue ? [post] : [];
  const edit = () =>
    api.write("PATCH", `issues/comments/${existing.id}`, { body }).catch((error) => {
      if (statusOf(error) !== 404) throw error;
      return isDue && post();
    });
  const removalOf = (id: number) => () => optional(api.write("DELETE", `issues/comments/${id}`));
  const removals = doubles.map(({ id }) => removalOf(id));
  return existing.body === body ? removals : [edit, ...removals];
}
