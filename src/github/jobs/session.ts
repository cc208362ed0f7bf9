import type { Review } from "../../review/result.js";
import { RepositoryApi } from "../api.js";
import { acceptancesIn } from "../check/acceptances.js";
import { blockersOf } from "../check/blockers.js";
import { CheckRuns, type Run } from "../check/check-runs.js";
import { runsInHistory, runsOnCommits, type StoredRun } from "../check/run-history.js";
import { verdictOf } from "../check/verdict.js";
import { Commenter } from "../comments/commenter.js";
import { acceptedCommitsOf } from "../comments/summary.js";
import type { Job } from "../job.js";
import type { JobContext } from "../job-context.js";
import type { Pull } from "../read/pull.js";
import type { Reviewed } from "../read/review-commits.js";

export interface Session extends JobContext {
  api: RepositoryApi;
  checks: CheckRuns;
}

export function sessionOf(job: Job, context: JobContext): Session {
  const api = new RepositoryApi(context, job);
  return { ...context, api, checks: new CheckRuns(api, context.app.id) };
}

/** `ownRun` is any run of the App's. */
export function commenterOf({ api, app }: Session, pull: Pull, ownRun?: Run, isFirstReview = false): Commenter {
  const slug = app.slug ?? ownRun?.app?.slug;
  return new Commenter(api, pull, { login: slug ? `${slug}[bot]` : undefined, appId: app.id }, isFirstReview);
}

/** Counts the acceptances of the commenter's pull request: those in `runs`, and where it matters, earlier ones. */
export async function settleVerdict({ checks }: Session, commenter: Commenter, reviewed: Reviewed, runs: Run[]) {
  const { pull, isFirstReview } = commenter;
  const earlier = canBeAccepted(reviewed.review) && !isFirstReview ? await earlierRuns(checks, commenter) : [];
  const acceptances = acceptancesIn([...earlier, ...runs], pull);
  const verdict = verdictOf(reviewed.review, await blockersOf(reviewed), acceptances, pull);
  return { verdict, acceptedCommits: acceptances.map(({ sha }) => sha) };
}

function canBeAccepted({ conclusion, policy }: Review): boolean {
  return conclusion === "failure" && policy.accept !== "none";
}

/** The summary comment only says where to look, so editing it forges nothing. */
async function earlierRuns(checks: CheckRuns, commenter: Commenter): Promise<StoredRun[]> {
  const { pull } = commenter;
  const pointers = (await acceptedCommitsOf(commenter))?.filter((sha) => sha !== pull.head.sha);
  return pointers ? runsOnCommits(checks, pointers) : runsInHistory(checks, pull);
}
