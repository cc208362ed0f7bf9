import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { backoffMs, classifyFailure, limitWaitMs } from "../../github/failure.js";
import type { JobQueue } from "../queue/job-queue.js";
import type { Queue } from "../queue/queue.js";
import type { Settings } from "../settings.js";
import { MissedDeliveries } from "./missed-deliveries.js";
import type { Round } from "./round.js";
import { UnfinishedChecks } from "./unfinished-checks.js";

// Open pull requests cost a request each, against the limit that reviews need, so they are looked at less often.
const INTERVALS_BETWEEN_VISITS = 60;

interface RecoveryParts extends Omit<Round, "enqueue"> {
  settings: Pick<Settings, "recoveryIntervalMs" | "retryBaseMs" | "redisUrl">;
  queue: Pick<Queue<unknown>, "claim" | "isReachable">;
  jobs: Pick<JobQueue, "add">;
}

/** Looks for lost work now and on a timer, until `signal` aborts. Resolves after the first round, whatever came of it. */
export async function startRecovery(parts: RecoveryParts): Promise<void> {
  const { settings, queue, jobs, signal } = parts;
  const intervalMs = settings.recoveryIntervalMs;
  if (!intervalMs) return;
  const deliveries = new MissedDeliveries(!settings.redisUrl);
  const checks = new UnfinishedChecks(intervalMs * INTERVALS_BETWEEN_VISITS);
  let failures = 0;

  /** Gives the time until the next round. */
  async function runRound(): Promise<number> {
    const delivery = `recovery-${randomUUID()}`;
    const log = parts.log.child({ delivery });
    const round: Round = { ...parts, log, enqueue: (job) => jobs.add(job, delivery, { ifEmpty: true }) };
    let waitMs = 0;
    const isDone = (sweep: Promise<boolean>) =>
      sweep.catch((error) => {
        const failure = classifyFailure(error);
        if (!signal.aborted) log.warn({ err: error, cause: failure.cause }, "Recovery was cut short");
        waitMs = Math.max(waitMs, limitWaitMs(failure, failures + 1));
        return !failure.retry || failure.kind === "missing";
      });
    const results = (await queue.isReachable())
      ? await Promise.all([isDone(deliveries.sweep(round)), isDone(checks.sweep(round))])
      : [false];
    failures = results.includes(false) ? failures + 1 : 0;
    // The wait doubles only every second time, since a round in which a request failed has still done most of its work.
    return failures ? waitMs + backoffMs(failures / 2, settings.retryBaseMs, intervalMs) : intervalMs;
  }

  async function repeat(firstPauseMs: number): Promise<void> {
    let pauseMs = firstPauseMs;
    while (await sleep(pauseMs, true, { signal }).catch(() => false)) {
      // One replica does the routine rounds for all. One that has just started, or has failed, does its own.
      const isOurs = failures > 0 || (await queue.claim("recovery", Math.round(intervalMs * 0.9)).catch(() => false));
      pauseMs = isOurs ? await runRound() : intervalMs;
    }
  }

  void repeat(await runRound());
}
