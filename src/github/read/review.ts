import type { Answers } from "../../judge/options.js";
import type { OrgPolicy } from "../../review/read-policy.js";
import type { Review } from "../../review/result.js";
import type { Tree } from "../../tree/tree.js";
import { cacheKey, type RepositoryApi } from "../client.js";
import type { Job } from "../job.js";
import { mergeBaseOf } from "./merge-base.js";
import { ownerPolicy } from "./policy.js";
import { type Pull, policyBranchOf, tipOf } from "./pull.js";
import { ApiTrees } from "./trees.js";

/** What the App does with the judge's answers. */
interface Judged {
  answers?: Answers;
  /** Gives the jobs that publish answers which came after the verdict. */
  whenLate?(): Job[];
}

export interface ReviewContext extends RepositoryApi {
  /** The library's `review`, on this thread or another. */
  review(
    base: Tree,
    head: Tree,
    options: { mergeBase?: Tree; policyFrom?: Tree; orgPolicy?: OrgPolicy; judged?: Judged },
  ): Promise<Review>;
  /** Stands for the owner's policy, which is then not read. */
  orgPolicy?: OrgPolicy;
  docsUrl?: string;
}

export interface Reviewed {
  review: Review;
  head: Tree;
  /** Whether it looked for other uses of a name that the change removes, so that any source file can alter it. */
  searchedCode: boolean;
}

interface Commits {
  base: string;
  head: string;
  /** With it, `base` is compared with the result of merging `head` into it. */
  mergeBase?: string;
  /** The tip of `policyBranch`. */
  policyTip: string;
}

const UNRELATED = "This change shares no history with its base branch, so it is compared with the tip of that branch.";

/** Compares the tip of a pull request's base with the result of merging it. */
export async function reviewMerged(context: ReviewContext, pull: Pull, judged?: Judged): Promise<Reviewed> {
  const [base, head] = [await tipOf(context, pull.base.ref), pull.head.sha];
  const mergeBase = await mergeBaseOf(context, base, head);
  const policyBranch = policyBranchOf(pull);
  const policyTip = policyBranch === pull.base.ref ? base : await tipOf(context, policyBranch);
  const reviewed = await reviewCommits(context, { base, head, mergeBase, policyTip }, policyBranch, judged);
  if (!mergeBase) reviewed.review.notes.push(UNRELATED);
  return reviewed;
}

/** Changes come from the trees, never from GitHub's lists of files, which stop at 300 or 3,000. */
export async function reviewCommits(
  context: ReviewContext,
  commits: Commits,
  policyBranch: string,
  judged?: Judged,
): Promise<Reviewed> {
  const trees = new ApiTrees(context);
  const [base, head, policyTip, mergeBase] = await Promise.all([
    trees.at(commits.base),
    trees.at(commits.head),
    trees.at(commits.policyTip),
    commits.mergeBase && commits.mergeBase !== commits.base ? trees.at(commits.mergeBase) : undefined,
  ]);
  const orgPolicy = context.orgPolicy ?? (await ownerPolicy(context));
  // From the tip of the gating branch, so that no change can loosen its own gate.
  const policyFrom = commits.policyTip === commits.base ? undefined : policyTip;
  const review = await context.review(base, head, { mergeBase, policyFrom, orgPolicy, judged });
  context.cache.modes.set(cacheKey(context, policyBranch), review.policy.mode);
  return { review, head, searchedCode: trees.wasSearched };
}
