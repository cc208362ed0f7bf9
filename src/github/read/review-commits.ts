import { z } from "zod";
import { POLICY_PATH } from "../../policy/policy.js";
import type { Review } from "../../review/result.js";
import { code } from "../../text/quote.js";
import type { Tree } from "../../tree/tree.js";
import type { RepositoryApi } from "../api.js";
import { statusOf } from "../failure.js";
import type { Analyse } from "../job-context.js";
import { policySource, rememberMode } from "./policy-source.js";
import { type Pull, tipOf } from "./pull.js";
import { ApiTrees } from "./trees.js";

export interface Reviewed {
  review: Review;
  head: Tree;
}

const UNRELATED = "This change shares no history with its base branch, so it is compared with the tip of that branch.";

export async function reviewPull(api: RepositoryApi, pull: Pull, analyse: Analyse): Promise<Reviewed> {
  const [tip, head] = [await tipOf(api, pull.base.ref), pull.head.sha];
  const mergeBase = await mergeBaseOf(api, tip, head);
  const reviewed = await reviewCommits(api, { base: mergeBase ?? tip, head, tip, branch: pull.base.ref }, analyse);
  if (!mergeBase) reviewed.review.notes.push(UNRELATED);
  return reviewed;
}

/** Changes come from the trees, never from GitHub's lists of files, which stop at 300 or 3,000. */
export async function reviewCommits(
  api: RepositoryApi,
  commits: Record<"base" | "head" | "tip" | "branch", string>,
  analyse: Analyse,
): Promise<Reviewed> {
  const trees = new ApiTrees(api);
  const [base, head, tip] = await Promise.all([trees.at(commits.base), trees.at(commits.head), trees.at(commits.tip)]);
  const { inheritedFrom, ...options } = await policySource(api, base, tip);
  const review = await analyse(base, head, options);
  rememberMode(api, commits.branch, review.policy.mode);
  // A finding about an inherited policy names a file that this repository does not have.
  if (inheritedFrom && review.findings.length) {
    review.notes.push(`The policy in force is ${code(POLICY_PATH)} of ${code(inheritedFrom)}.`);
  }
  return { review, head };
}

async function mergeBaseOf(api: RepositoryApi, tip: string, head: string): Promise<string | undefined> {
  const schema = z.object({ merge_base_commit: z.object({ sha: z.string() }) });
  try {
    return (await api.get(`compare/${tip}...${head}`, schema, { per_page: 1 })).merge_base_commit.sha;
  } catch (error) {
    if (statusOf(error) === 404 && /no common ancestor/i.test(String(error))) return undefined;
    throw error;
  }
}
