import { deservesComment } from "../../report/markdown.js";
import type { Review } from "../../review/result.js";
import { optional } from "../failure.js";
import { marker } from "../marker.js";
import type { Commenter, Write } from "./commenter.js";

const MOST_COMMITS = 20;

/** The commits whose runs hold an acceptance, as the summary comment has them. Undefined without such a comment. */
export async function acceptedCommitsOf(commenter: Commenter): Promise<string[] | undefined> {
  const [summary] = await commenter.summaries();
  return summary?.words.filter((word) => /^[0-9a-f]{40,64}$/.test(word)).slice(-MOST_COMMITS);
}

/** A comment that exists is kept true even when the review would no longer earn one. */
export async function planSummary(
  commenter: Commenter,
  review: Review,
  text: string,
  acceptedCommits: { add: string[]; remove: string[] } = { add: [], remove: [] },
): Promise<Write[]> {
  const { api, pull } = commenter;
  const isDue = review.policy.comments !== "none" && deservesComment(review);
  if (!isDue && commenter.isFirstReview) return [];
  const [existing, ...doubles] = await commenter.summaries();
  const kept = (await acceptedCommitsOf(commenter))?.filter((sha) => !acceptedCommits.remove.includes(sha)) ?? [];
  const commits = [...new Set([...kept, ...acceptedCommits.add])].slice(-MOST_COMMITS);
  const body = [marker("summary", commits), text, `<sub>Reviewed at ${pull.head.sha.slice(0, 7)}</sub>`].join("\n\n");

  const { createComment, updateComment, deleteComment } = api.octokit.rest.issues;
  if (!existing) return isDue ? [{ send: () => createComment({ ...api.repo, issue_number: pull.number, body }) }] : [];
  const edit = { send: () => updateComment({ ...api.repo, comment_id: existing.id, body }) };
  const removals = doubles.map(({ id }) => ({ send: () => optional(deleteComment({ ...api.repo, comment_id: id })) }));
  return existing.body === body ? removals : [edit, ...removals];
}
