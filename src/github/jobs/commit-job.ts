import { groupBy } from "../../text/group.js";
import { isFinished, type Run } from "../check/check-runs.js";
import { type Job, type JobOf, placeOf } from "../job.js";
import type { JobResult } from "../job-context.js";
import { findPull, isOpenAt } from "../read/pull.js";
import { pullNumberOf } from "../run-identity.js";
import type { Session } from "./session.js";

/** Has whatever is still on a commit reviewed again, and cancels the unfinished runs of whatever has left it. */
export async function runCommitJob(job: JobOf<"commit">, session: Session): Promise<JobResult> {
  const runs = await session.checks.on(job.sha);
  const subjects = [...groupBy(runs, ({ external_id }) => external_id).values()];
  const next: Job[] = [];
  if (job.force || subjects.length > 1 || !runs.every(isFinished)) {
    for (const own of subjects) {
      const again = await jobBehind(own, job, session);
      if (again) next.push(again);
      else await session.checks.cancel(own);
    }
  }
  return { outcome: "delegated", next };
}

async function jobBehind(runs: [Run, ...Run[]], job: JobOf<"commit">, { api }: Session): Promise<Job | undefined> {
  const { sha, force } = job;
  const number = pullNumberOf(runs[0].external_id);
  if (number) {
    const pull = await findPull(api, number);
    return pull && isOpenAt(pull, sha) ? { ...placeOf(job), kind: "review", number, force } : undefined;
  }
  const state = runs.find((run) => run.state?.group)?.state;
  if (!force || !state?.group) return undefined;
  return {
    ...placeOf(job),
    kind: "merge-group",
    ...state.group,
    headSha: sha,
    baseRef: `refs/heads/${state.base}`,
    force,
  };
}
