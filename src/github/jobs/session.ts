import type { Review } from "../../review/result.js";
import { RepositoryApi } from "../api.js";
import { acceptancesIn, allAcceptances } from "../check/acceptances.js";
import { blockersOf } from "../check/blockers.js";
import { CheckRuns, type Run } from "../check/check-runs.js";
import { verdictOf } from "../check/verdict.js";
import { Commenter } from "../comments/commenter.js";
import { acceptedRunsOf } from "../comments/summary.js";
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

export function commenterOf({ api, app }: Session, pull: Pull): Commenter {
  return new Commenter(api, pull, { login: `${app.slug}[bot]`, appId: app.id });
}

function canBeAccepted({ conclusion, policy }: Review): boolean {
  return conclusion === "failure" && policy.accept !== "none";
}

/** Counts the acceptances of the commenter's pull request. Those on other commits than `runs` cost requests. */
export async function settleVerdict({ checks }: Session, commenter: Commenter, reviewed: Reviewed, runs: Run[]) {
  const { pull } = commenter;
  const acceptances = canBeAccepted(reviewed.review)
    ? await allAcceptances(checks, pull, runs, await acceptedRunsOf(commenter))
    : acceptancesIn(runs, pull);
  const verdict = verdictOf(reviewed.review, await blockersOf(reviewed), acceptances, pull);
  return { verdict, acceptedRuns: acceptances.map(({ runId }) => runId) };
}
