import type { Job } from "../../github/job.js";
import type { GitHubApp } from "../github-app.js";
import type { Logger } from "../log.js";
import type { Metrics } from "../metrics.js";

/** As long as GitHub keeps a delivery. */
export const LOOK_BACK_MS = 3 * 24 * 60 * 60_000;

/** What one round of recovery works with. */
export interface Round {
  github: GitHubApp;
  metrics: Metrics;
  log: Logger;
  /** Aborts when the App stops. */
  signal: AbortSignal;
  /** Queues a job, unless its pull request has one already. */
  enqueue(job: Job): Promise<void>;
}
