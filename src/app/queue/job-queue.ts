import { type Job, jobKey, lockKey } from "../../github/job.js";
import type { Logger } from "../log.js";
import type { Place, Queue } from "./queue.js";

/** What the queue stores. Replicas of two releases share it during a rollout, so add fields and change none. */
export interface QueuedJob {
  version: 1;
  job: Job;
  /** The id of the delivery that led to it, for the log. */
  delivery: string;
  /** How many have failed. */
  attempts: number;
  /** How many of those met a secondary rate limit. */
  limitsMet?: number;
  /** In milliseconds since 1970. A job that replaces a waiting one brings its own, which debounces them. */
  notBefore?: number;
  /** Set once only one thing is left to do: fail the check with this cause. */
  cause?: string;
}

export class QueueFailure extends Error {
  override name = "QueueFailure";
}

/** Puts jobs in the queue: a lane for each pull request, a group for each installation. */
export class JobQueue {
  constructor(
    private readonly queue: Queue<QueuedJob>,
    private readonly log: Logger,
  ) {}

  async add(job: Job, delivery: string, { ifEmpty = false, delayMs = 0 } = {}): Promise<void> {
    const notBefore = delayMs ? Date.now() + delayMs : undefined;
    const body: QueuedJob = { version: 1, job, delivery, attempts: 0, notBefore };
    await this.queue.add({ ...laneOf(job), name: jobKey(job), body }, { ifEmpty }).catch(failQueue);
    this.log.info({ delivery, job: jobKey(job) }, "Queued");
  }

  /** Forgets the waiting work of the pull request or merge group that `job` is about. */
  async drop(job: Job): Promise<void> {
    await this.queue.drop(laneOf(job)).catch(failQueue);
  }
}

function laneOf(job: Job): Place {
  return { lane: `${job.installationId}/${lockKey(job)}`, group: String(job.installationId) };
}

function failQueue(cause: unknown): never {
  throw new QueueFailure("The queue cannot be reached.", { cause });
}
