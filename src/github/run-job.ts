import { groupBy } from "../text/group.js";
import { assessPush } from "./base-push.js";
import { cancelRuns, isFinished, pullNumberOf, type Run, runsOn } from "./check/runs.js";
import { type Job, type JobContext, type JobOf, type JobResult, placeOf } from "./job.js";
import { findPull, isOpenAt } from "./read/pull.js";
import { reviewBranchAgain, reviewOwnerAgain } from "./review-again.js";
import { reviewMergeGroup } from "./review-merge-group.js";
import { reviewPull } from "./review-pull.js";

/** Safe to run again after a failure at any point: it reads what is on GitHub and writes only what is missing. */
export function runJob(job: Job, context: JobContext): Promise<JobResult> {
  switch (job.kind) {
    case "review":
    case "accept":
      return reviewPull(job, context);
    case "merge-group":
      return reviewMergeGroup(job, context);
    case "commit":
      return tidyCommit(job, context);
    case "push":
      return assessPush(job, context);
    case "branch":
      return reviewBranchAgain(job, context);
    case "owner":
      return reviewOwnerAgain(job, context);
  }
}

/** Has whatever is still on a commit reviewed again, and cancels the unfinished runs of whatever has left it. */
async function tidyCommit(job: JobOf<"commit">, context: JobContext): Promise<JobResult> {
  const runs = await runsOn(context, job.sha);
  const subjects = [...groupBy(runs, ({ external_id }) => external_id).values()];
  const next: Job[] = [];
  if (job.force || subjects.length > 1 || !runs.every(isFinished)) {
    for (const own of subjects) {
      const again = await reviewJobFor(own, job, context);
      if (again) next.push(again);
      else await cancelRuns(context, own);
    }
  }
  return { outcome: "delegated", next };
}

async function reviewJobFor(
  runs: [Run, ...Run[]],
  job: JobOf<"commit">,
  context: JobContext,
): Promise<Job | undefined> {
  const { sha, force } = job;
  const number = pullNumberOf(runs[0].external_id);
  if (number) {
    const pull = await findPull(context, number);
    return pull && isOpenAt(pull, sha) ? { ...placeOf(job), kind: "review", number, force } : undefined;
  }
  const state = runs.find((run) => run.state?.group)?.state;
  if (!force || !state?.group) return undefined;
  const baseRef = `refs/heads/${state.base}`;
  return { ...placeOf(job), kind: "merge-group", ...state.group, headSha: sha, baseRef, force };
}
