import type { Job } from "./job.js";
import type { JobContext } from "./job-context.js";

export async function giveUp(_job: Job, _cause: string, _context: JobContext): Promise<void> {
  throw new Error("provisional");
}
