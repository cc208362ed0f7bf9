import type { Job } from "./job.js";
import type { JobContext, JobResult } from "./job-context.js";

export async function runJob(_job: Job, _context: JobContext): Promise<JobResult> {
  throw new Error("provisional");
}
