import { classifyFailure, type Failure } from "../github/failure.js";
import { type Job, jobKey, parseJob } from "../github/job.js";
import { backoffMs } from "./backoff.js";
import type { JobWork } from "./job-work.js";
import { type QueuedJob, QueueFailure } from "./jobs.js";
import type { Logger } from "./log.js";
import type { Metrics } from "./metrics.js";
import type { Retry } from "./queue/queue.js";

interface AttemptOptions {
  work: JobWork;
  maxAttempts: number;
  retryBaseMs: number;
  metrics: Metrics;
  log: Logger;
}

interface Ending {
  outcome: string;
  retry?: Retry<QueuedJob>;
}

// A job that shared a replica with the one at fault is counted too, so one or two crashes prove nothing.
const MAX_CRASHES = 5;
// With the default settings, these carry a job through an outage of over an hour. After that it is recovery's.
const ATTEMPTS_TO_GIVE_UP = 120;

/** One attempt at a queued job. It ends with the check concluded, or says when to try again. Never rejects. */
export async function attempt(queued: QueuedJob, crashes: number, options: AttemptOptions) {
  const stopTimer = options.metrics.jobTime.startTimer();
  const { outcome, retry } = await new Attempt(queued, options).make(crashes);
  stopTimer();
  options.metrics.jobs.inc({ outcome });
  return retry;
}

class Attempt {
  readonly #number: number;
  #log: Logger;

  constructor(
    private readonly queued: QueuedJob,
    private readonly options: AttemptOptions,
  ) {
    this.#number = (queued.attempts ?? 0) + 1;
    this.#log = options.log.child({ delivery: queued.delivery, attempt: this.#number });
  }

  async make(crashes: number): Promise<Ending> {
    const job = jobIn(this.queued);
    if (!job) {
      this.#log.warn("A later release queued this job. It is left for a replica that can read it");
      return this.#again({});
    }
    this.#log = this.#log.child({ job: jobKey(job), installation: job.installationId });
    if (this.queued.cause) return this.#giveUp(job, this.queued.cause, true);
    if (crashes >= MAX_CRASHES) return this.#giveUp(job, `The App stopped ${crashes} times during this review.`, true);

    const started = performance.now();
    try {
      const outcome = await this.options.work.run(job, this.queued.delivery, this.#log);
      this.#log.info({ outcome, milliseconds: Math.round(performance.now() - started) }, "Finished");
      return { outcome };
    } catch (error) {
      const failure = this.#classify(error, job, "The job failed");
      if (failure.retry && this.#number < this.options.maxAttempts) return this.#again(failure);
      // Failing the check is a request like any other, so it too has to wait.
      if (failure.waitMs) return this.#again(failure, failure.cause);
      return this.#giveUp(job, failure.cause, !failure.retry);
    }
  }

  /** Unless the cause is `final`, a GitHub that comes back gets a real review instead of the news that it was away. */
  async #giveUp(job: Job, cause: string, final: boolean): Promise<Ending> {
    try {
      await this.options.work.giveUp(job, cause, this.#log);
      this.#log.error({ cause }, "Gave up");
      return { outcome: "gave-up" };
    } catch (error) {
      const failure = this.#classify(error, job, "The check could not be concluded");
      return failure.retry ? this.#again(failure, final ? cause : undefined) : this.#abandon();
    }
  }

  #classify(error: unknown, job: Job, message: string): Failure {
    const failure: Failure =
      error instanceof QueueFailure
        ? { kind: "unavailable", retry: true, cause: error.message }
        : classifyFailure(error);
    if (failure.kind === "credentials") this.options.work.forgetToken(job.installationId);
    this.#log[failure.kind === "bug" ? "error" : "warn"]({ err: error, ...failure }, message);
    return failure;
  }

  #again({ kind, waitMs = 0 }: Partial<Failure>, cause?: string): Ending {
    const { maxAttempts, retryBaseMs } = this.options;
    if (this.#number >= maxAttempts + ATTEMPTS_TO_GIVE_UP) return this.#abandon();
    const mostMs = retryBaseMs * (this.#number < maxAttempts ? 8 : 60);
    const afterMs = waitMs + backoffMs(this.#number, retryBaseMs, mostMs);
    const body = { ...this.queued, attempts: this.#number, ...(cause && { cause }) };
    // GitHub's limits are per installation, and it may block one that keeps asking.
    return { outcome: "retried", retry: { body, afterMs, holdGroup: kind === "rate-limit" } };
  }

  #abandon(): Ending {
    this.#log.error("Dropped the job without a conclusion");
    return { outcome: "dropped" };
  }
}

function jobIn(queued: QueuedJob): Job | undefined {
  try {
    return queued.version === 1 ? parseJob(queued.job) : undefined;
  } catch {
    return undefined;
  }
}
