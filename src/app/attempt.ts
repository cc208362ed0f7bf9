// The one place where a job is tried again, and where it is given up.
import { backoffMs, classifyFailure, type Failure, limitWaitMs } from "../github/failure.js";
import { giveUp } from "../github/give-up.js";
import { type Job, type JobContext, jobKey, parseJob } from "../github/job.js";
import { runJob } from "../github/run-job.js";
import type { Analyser } from "./analyser.js";
import type { GitHubApp } from "./github-app.js";
import type { Logger } from "./log.js";
import type { Metrics } from "./metrics.js";
import { type JobQueue, type QueuedJob, QueueFailure } from "./queue/job-queue.js";
import type { Retry } from "./queue/queue.js";
import type { Settings } from "./settings.js";
import type { Judging, SharedJudge } from "./shared-judge.js";

interface AppParts {
  settings: Pick<Settings, "maxAttempts" | "retryBaseMs" | "basePushDelayMs" | "docsUrl">;
  github: GitHubApp;
  analyser: Analyser;
  judge?: SharedJudge;
  jobs: JobQueue;
  metrics: Metrics;
  log: Logger;
}

interface Attempt extends AppParts {
  queued: QueuedJob;
  number: number;
}

interface Ending {
  outcome: string;
  retry?: Retry<QueuedJob>;
}

// A job that shared a replica with the one at fault is counted too, so one or two crashes prove nothing.
const MAX_CRASHES = 5;
// With the default settings, these carry a job through an outage of over an hour. After that, recovery finds it.
const ATTEMPTS_TO_GIVE_UP = 120;
// What GitHub still does not find after these is gone for good, as after an uninstall.
const ATTEMPTS_TO_GIVE_UP_ON_MISSING = 3;

/** One attempt at a queued job. It ends with the check concluded, or says when to try again. Never rejects. */
export async function attempt(queued: QueuedJob, crashes: number, parts: AppParts): Promise<Ending["retry"]> {
  const earlyByMs = (queued.notBefore ?? 0) - Date.now();
  if (earlyByMs > 0) return { body: queued, afterMs: earlyByMs };

  const stopTimer = parts.metrics.jobTime.startTimer();
  const job = jobIn(queued);
  const number = (queued.attempts ?? 0) + 1;
  const about = job && { job: jobKey(job), installation: job.installationId };
  const log = parts.log.child({ delivery: queued.delivery, attempt: number, ...about });
  const current = { ...parts, queued, number, log };
  const crashCause = crashes >= MAX_CRASHES ? `The App stopped ${crashes} times during this review.` : undefined;
  const cause = queued.cause ?? crashCause;

  const { outcome, retry } = !job
    ? leaveForLaterRelease(current)
    : cause
      ? await failCheck(job, current, cause, true)
      : await run(job, current);
  stopTimer();
  parts.metrics.jobs.inc({ outcome });
  return retry;
}

async function run(job: Job, current: Attempt): Promise<Ending> {
  const started = performance.now();
  try {
    const { outcome, next, waitMs } = await runJob(job, await contextOf(job, current));
    await queueAll(next, current, waitMs);
    current.log.info({ outcome, milliseconds: Math.round(performance.now() - started) }, "Finished");
    return { outcome };
  } catch (error) {
    const failure = failureOf(error, job, current, "The job failed");
    if (failure.retry && current.number < current.settings.maxAttempts) return retryLater(current, failure);
    // Failing the check is a request like any other, so it too has to wait.
    if (failure.waitMs) return retryLater(current, failure, failure.cause);
    return failCheck(job, current, failure.cause, !failure.retry);
  }
}

/** If even this fails and the cause is not final, the next attempt is a review again: GitHub may be back by then. */
async function failCheck(job: Job, current: Attempt, cause: string, isFinal: boolean): Promise<Ending> {
  try {
    await queueAll(await giveUp(job, cause, await contextOf(job, current)), current);
    current.log.error({ cause }, "Gave up");
    return { outcome: "gave-up" };
  } catch (error) {
    const failure = failureOf(error, job, current, "The check could not be concluded");
    return failure.retry ? retryLater(current, failure, isFinal ? cause : undefined) : drop(current);
  }
}

function leaveForLaterRelease(current: Attempt): Ending {
  current.log.warn("A later release queued this job. It is left for a replica that can read it");
  return retryLater(current, {});
}

function retryLater(current: Attempt, failure: Partial<Failure>, cause?: string): Ending {
  const { queued, number, settings } = current;
  const extraAttempts = failure.kind === "missing" ? ATTEMPTS_TO_GIVE_UP_ON_MISSING : ATTEMPTS_TO_GIVE_UP;
  if (number >= settings.maxAttempts + extraAttempts) return drop(current);
  const limitsMet = (queued.limitsMet ?? 0) + (failure.isSecondaryLimit ? 1 : 0);
  const mostMs = settings.retryBaseMs * (number < settings.maxAttempts ? 8 : 60);
  const afterMs = limitWaitMs(failure, limitsMet) + backoffMs(number, settings.retryBaseMs, mostMs);
  const body = { ...queued, attempts: number, limitsMet, ...(cause && { cause }) };
  // GitHub's limits are per installation, and it may block one that keeps asking.
  return { outcome: "retried", retry: { body, afterMs, holdGroup: failure.kind === "rate-limit" } };
}

function drop({ log }: Attempt): Ending {
  log.error("Dropped the job without a conclusion");
  return { outcome: "dropped" };
}

async function contextOf(job: Job, current: Attempt): Promise<JobContext> {
  const { github, analyser, judge, settings, log, number } = current;
  const { installationId, owner, repo } = job;
  return {
    octokit: await github.client(installationId),
    app: await github.identity(),
    repo: { owner, repo },
    cache: github.cache,
    async review(base, head, { orgPolicy, judged: { answers, whenLate } = {}, ...trees }) {
      const run = (judging?: Judging) => analyser.analyse(installationId, { base, head, ...trees }, orgPolicy, judging);
      if (!judge) return run();
      const { review, late } = await judge.review(installationId, run, answers);
      if (late && whenLate) {
        late()
          .then(() => queueAll(whenLate(), current))
          .catch((error) => log.warn({ err: error }, "The judge's late answers were lost"));
      }
      return review;
    },
    audit: (head, { orgPolicy }) => analyser.analyse(installationId, { head }, orgPolicy),
    docsUrl: settings.docsUrl,
    isLastAttempt: number >= settings.maxAttempts,
    log,
  };
}

async function queueAll(next: Job[], { jobs, queued, settings }: Attempt, waitMs = 0): Promise<void> {
  for (const job of next) {
    const delayMs = job.kind === "branch" || job.kind === "owner" ? Math.max(waitMs, settings.basePushDelayMs) : 0;
    await jobs.add(job, queued.delivery, { delayMs });
  }
}

function failureOf(error: unknown, job: Job, { github, log }: Attempt, message: string): Failure {
  const failure: Failure =
    error instanceof QueueFailure ? { kind: "unavailable", retry: true, cause: error.message } : classifyFailure(error);
  if (failure.kind === "credentials") github.forgetToken(job.installationId);
  log[failure.kind === "bug" ? "error" : "warn"]({ err: error, ...failure }, message);
  return failure;
}

function jobIn(queued: QueuedJob): Job | undefined {
  try {
    return queued.version === 1 ? parseJob(queued.job) : undefined;
  } catch {
    return undefined;
  }
}
