import { LRUCache } from "lru-cache";
import type { Client } from "../../github/client.js";
import { classifyFailure } from "../../github/failure.js";
import { groupBy } from "../../text/group.js";
import { HANDLED_EVENTS, type HandledEvent } from "../events.js";
import { LOOK_BACK_MS, type Round } from "./round.js";

interface Attempt {
  id: number | bigint;
  guid: string;
  delivered_at: string;
  status_code: number;
  event: string;
  action: string | null;
}

const MAX_PAGES = 200;
const MAX_REDELIVERIES = 10;
// GitHub lists a delivery only once it has ended, and its clock is not ours.
const OVERLAP_MS = 5 * 60_000;
// How far back from its last answer a process may have held jobs that it had not done.
const LAST_MOMENTS_MS = 10 * 60_000;
/** Our answers to a body that will be no better the next time. */
const REFUSED_FOR_GOOD = [400, 413];
/** Safe to handle twice. If their job is lost, no missing check shows it, so `UnfinishedChecks` cannot find it. */
const LOST_WITHOUT_TRACE: HandledEvent[] = [
  "merge_group.checks_requested",
  "check_run.requested_action",
  "check_run.rerequested",
  "check_suite.rerequested",
  "pull_request.closed",
  "push",
];

/** Asks GitHub again for the deliveries that never got a 2xx, which it does not retry by itself. */
export class MissedDeliveries {
  readonly #startedAt = Date.now();
  readonly #asked = new LRUCache<string, number>({ max: MAX_PAGES * 100 });
  /** Asked for since the last whole sweep. */
  readonly #underWay = new Set<string>();
  #since = this.#startedAt - LOOK_BACK_MS;

  /** `queueWasLost`: the previous process took its acknowledged jobs with it, if it had any. */
  constructor(private queueWasLost: boolean) {}

  /** False when something failed that may soon work. */
  async sweep({ github, log, metrics, signal }: Round): Promise<boolean> {
    const began = Date.now();
    const octokit = await github.client();
    const attempts = await this.#list(octokit, signal);
    const lastAnswered = attempts.find((attempt) => succeeded(attempt) && timeOf(attempt) < this.#startedAt);
    const lostSince = this.queueWasLost && lastAnswered ? timeOf(lastAnswered) - LAST_MOMENTS_MS : began;
    let complete = true;

    for (const [guid, tries] of [...groupBy(attempts, ({ guid }) => guid)].reverse()) {
      const [newest] = tries as [Attempt];
      const asked = this.#asked.get(guid) ?? 0;
      if (asked >= MAX_REDELIVERIES || this.#underWay.has(guid)) continue;
      if (!wasMissed(newest, tries) && !this.#mayBeLost(newest, tries, lostSince)) continue;
      signal.throwIfAborted();
      if (!(await redeliver(octokit, newest))) {
        complete = false;
        continue;
      }
      this.#asked.set(guid, asked + 1);
      this.#underWay.add(guid);
      metrics.recovered.inc({ kind: "delivery" });
      log.info({ redelivery: guid }, "Asked GitHub to deliver again");
    }
    if (!complete) return false;
    this.#since = began - OVERLAP_MS;
    this.#underWay.clear();
    this.queueWasLost = false;
    return true;
  }

  /** Newest first, so a failure is never seen without the success that followed it. */
  async #list(octokit: Client, signal: AbortSignal): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    let pages = 0;
    const listing = octokit.paginate.iterator(octokit.rest.apps.listWebhookDeliveries, { per_page: 100 });
    for await (const { data } of listing) {
      signal.throwIfAborted();
      const recent = data.filter((attempt) => timeOf(attempt) >= this.#since);
      attempts.push(...recent);
      if (recent.length < data.length || ++pages >= MAX_PAGES) break;
    }
    return attempts;
  }

  #mayBeLost(newest: Attempt, tries: Attempt[], since: number): boolean {
    const inLastMoments = timeOf(newest) >= since && timeOf(newest) < this.#startedAt;
    return inLastMoments && isAmong(LOST_WITHOUT_TRACE, newest) && tries.filter(succeeded).length === 1;
  }
}

/** False if it has to be asked again. Only a rate limit holds up the rest. */
async function redeliver(octokit: Client, { id }: Attempt): Promise<boolean> {
  try {
    // The client takes a bigint too, which Number() would round.
    await octokit.rest.apps.redeliverWebhookDelivery({ delivery_id: id as number });
    return true;
  } catch (error) {
    const { kind, retry, waitMs } = classifyFailure(error);
    if (waitMs) throw error;
    return !retry || kind === "missing";
  }
}

function wasMissed(newest: Attempt, tries: Attempt[]): boolean {
  return isAmong(HANDLED_EVENTS, newest) && !tries.some(succeeded) && !REFUSED_FOR_GOOD.includes(newest.status_code);
}

function isAmong(events: readonly string[], { event, action }: Attempt): boolean {
  return events.includes(action ? `${event}.${action}` : event);
}

function succeeded({ status_code }: Attempt): boolean {
  return status_code >= 200 && status_code < 300;
}

function timeOf({ delivered_at }: Attempt): number {
  return Date.parse(delivered_at);
}
