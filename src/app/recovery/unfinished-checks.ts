import { LRUCache } from "lru-cache";
import { runsInHistory } from "../../github/check/run-history.js";
import { type AppApi, isAbout, isFinished, pullSubject, runsOf, runsOn } from "../../github/check/runs.js";
import type { Client } from "../../github/client.js";
import { classifyFailure } from "../../github/failure.js";
import { liveRepositories, openPulls, type PullPosition } from "../../github/read/pull.js";
import { REQUESTS_PER_REVIEW, RequestBudget } from "../../github/request-budget.js";
import { LOOK_BACK_MS, type Round } from "./round.js";

/** How many pull requests older than `LOOK_BACK_MS` are looked at per installation, once after each start. */
const OLD_PULLS = 30;

interface Progress {
  notBefore: number;
  oldPullsLeft: number;
}

interface Visit {
  round: Round;
  installationId: number;
  installedAt: number;
  octokit: Client;
  budget: RequestBudget;
  progress: Progress;
}

/** Queues a review for each open pull request whose check is missing or unfinished. */
export class UnfinishedChecks {
  readonly #installations = new Map<number, Progress>();
  /** Repositories and pull requests that were looked at lately, so that a visit cut short resumes where it was. */
  readonly #seen: LRUCache<string, true>;

  /** `restMs` is the time between two visits to an installation. */
  constructor(private readonly restMs: number) {
    this.#seen = new LRUCache({ max: 50_000, ttl: Math.ceil(restMs * 0.9) });
  }

  /** False when something failed that may soon work. */
  async sweep(round: Round): Promise<boolean> {
    const asApp = await round.github.client();
    const installations = await asApp.paginate(asApp.rest.apps.listInstallations, { per_page: 100 });
    let complete = true;
    for (const { id, suspended_at, created_at } of installations) {
      const progress = this.#installations.get(id) ?? { notBefore: 0, oldPullsLeft: OLD_PULLS };
      this.#installations.set(id, progress);
      if (suspended_at || Date.now() < progress.notBefore) continue;

      const octokit = await round.github.client(id);
      const budget = new RequestBudget(octokit);
      const visit = { round, installationId: id, installedAt: Date.parse(created_at), octokit, budget, progress };
      if (await goingOnAfterFailure(visit, () => this.#sweepInstallation(visit))) {
        progress.notBefore = Math.max(progress.notBefore, Date.now() + this.restMs / (budget.isSpent() ? 4 : 1));
      } else complete = false;
    }
    return complete;
  }

  async #sweepInstallation(visit: Visit): Promise<boolean> {
    const repositories = await liveRepositories(visit.octokit);
    // Lost work is likeliest where the last push was.
    repositories.sort((a, b) => Date.parse(b.pushed_at ?? "0") - Date.parse(a.pushed_at ?? "0"));
    let complete = true;
    for (const { owner, name } of repositories) {
      if (visit.budget.isSpent()) break;
      if (!(await goingOnAfterFailure(visit, () => this.#sweepRepository(visit, owner.login, name)))) complete = false;
    }
    return complete;
  }

  async #sweepRepository(visit: Visit, owner: string, repo: string): Promise<boolean> {
    const { round, installationId, installedAt, octokit, budget, progress } = visit;
    const key = `${owner}/${repo}`;
    if (this.#seen.has(key)) return true;
    const api = { octokit, repo: { owner, repo }, cache: round.github.cache, app: await round.github.identity() };

    for await (const pull of openPulls(api, "updated")) {
      round.signal.throwIfAborted();
      const { number } = pull;
      const updatedAt = Date.parse(pull.updated_at);
      const isOld = updatedAt < Date.now() - LOOK_BACK_MS;
      if (this.#seen.has(`${key}#${number}`)) continue;
      if (isOld && !progress.oldPullsLeft) break;
      if (budget.isSpent()) return true;
      if (await lacksVerdict(api, pull)) {
        // It needs its check to merge, but nobody who worked on it is waiting for comments.
        const quiet = isOld || updatedAt < installedAt;
        const place = { version: 1, installationId, owner, repo } as const;
        // The job that cancels the run on the previous head may have been lost with the review.
        const earlier = quiet ? [] : await commitsLeftUnfinished(api, pull);
        await round.enqueue({ ...place, kind: "review", number, quiet });
        for (const sha of earlier) await round.enqueue({ ...place, kind: "commit", sha });
        budget.reserve(REQUESTS_PER_REVIEW + earlier.length);
        round.metrics.recovered.inc({ kind: "pull-request" });
      }
      this.#seen.set(`${key}#${number}`, true);
      if (isOld) progress.oldPullsLeft -= 1;
    }
    this.#seen.set(key, true);
    return true;
  }
}

/** Whether an open pull request's review was lost or cut short, as by a crash. */
export async function lacksVerdict(api: AppApi, pull: PullPosition): Promise<boolean> {
  const subject = pullSubject(pull);
  const runs = await runsOn(api, subject.sha);
  const [run] = runsOf(subject, runs);
  if (!run || !isAbout(run, subject) || !isFinished(run)) return true;
  const isCancelled = run.conclusion === "cancelled" || runs[0]?.conclusion === "cancelled";
  return isCancelled || run.state?.commentsDue === true;
}

async function commitsLeftUnfinished(api: AppApi, pull: PullPosition): Promise<string[]> {
  const runs = await runsInHistory(api, pull);
  const left = runs.filter(({ status, head_sha }) => status !== "completed" && head_sha !== pull.head.sha);
  return [...new Set(left.map(({ head_sha }) => head_sha))];
}

/** One repository or installation that fails must not hide the others. False if it is worth trying again soon. */
async function goingOnAfterFailure(visit: Visit, sweep: () => Promise<boolean>): Promise<boolean> {
  const { round, installationId } = visit;
  round.signal.throwIfAborted();
  try {
    return await sweep();
  } catch (error) {
    round.signal.throwIfAborted();
    const { kind, retry, waitMs } = classifyFailure(error);
    round.log.warn({ err: error, installation: installationId }, "Recovery skipped part of an installation");
    if (kind === "credentials") round.github.forgetToken(installationId);
    if (waitMs) {
      visit.progress.notBefore = Date.now() + waitMs;
      visit.budget.reserve(Number.POSITIVE_INFINITY);
    }
    return !retry || kind === "missing";
  }
}
