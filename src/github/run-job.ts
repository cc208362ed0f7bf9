import type { Job } from "./job.js";
import type { JobContext, JobResult } from "./job-context.js";
import { runCommitJob } from "./jobs/commit-job.js";
import { runMergeGroupJob } from "./jobs/merge-group-job.js";
import { runPullJob } from "./jobs/pull-job.js";
import { sessionOf } from "./jobs/session.js";

/** Safe to run again after a failure at any point: it reads what is on GitHub and writes only what is missing. */
export function runJob(job: Job, context: JobContext): Promise<JobResult> {
  const session = sessionOf(job, context);
  if (job.kind === "commit") return runCommitJob(job, session);
  return job.kind === "merge-group" ? runMergeGroupJob(job, session) : runPullJob(job, session);
}
