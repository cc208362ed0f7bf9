import { z } from "zod";
import type { RepositoryApi } from "../../github/api.js";
import { optional } from "../../github/failure.js";

const QUERY = `pullRequest(number: $number) {
  commits(last: 10) { nodes { commit { oid } } }
  timelineItems(last: 2, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { oid } } } } }`;

const commits = z.object({ nodes: z.array(z.object({ commit: z.object({ oid: z.string() }).nullable() }).nullable()) });
const schema = z.object({ pullRequest: z.object({ commits, timelineItems: commits }) });

/** The commits that a pull request may lately have had as its head, those that a force push replaced included. */
export async function earlierCommits(api: RepositoryApi, pull: { number: number; head: { sha: string } }) {
  // Runs on old commits block nothing, so they must not stand in the way of the review.
  const answer = await optional(api.retrying(() => api.query("$number: Int!", QUERY, { number: pull.number }, schema)));
  const nodes = answer ? [...answer.pullRequest.commits.nodes, ...answer.pullRequest.timelineItems.nodes] : [];
  return [...new Set(nodes.flatMap((node) => node?.commit?.oid ?? []))].filter((sha) => sha !== pull.head.sha);
}
