import { LRUCache } from "lru-cache";
import { RepositoryApi } from "../../github/api.js";
import { classifyFailure } from "../../github/failure.js";
import { lacksVerdict } from "../../github/lacks-verdict.js";
import type { Octokit } from "../github-app.js";
import { earlierCommits } from "./earlier-commits.js";
import { RequestBudget } from "./request-budget.js";
import { LOOK_BACK_MS, type Round } from "./round.js";

const REQUESTS_PER_REVIEW = 20;
/** How many pull requests that lie further back are looked at per installation, once after each start. */
const OLD_PULLS = 30;

interface Progress {
  notBefore: number;
  oldPullsLeft: number;
}

interface Visit {
  round: Round;
  installationId: number;
  installedAt: number;
  octokit: Octokit;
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
    let complete = true;
    for (const { id, suspended_at, created_at } of await asApp.paginate("GET /app/installations", { per_page: 100 })) {
      const progress = this.#installations.get(id) ?? { notBefore: 0, oldPullsLeft: OLD_PULLS };
      this.#installations.set(id, progress);
      if (suspended_at || Date.now() < progress.notBefore) continue;

      const octokit = await round.github.client(id);
      const budget = new RequestBudget(octokit);
      const visit = { round, installationId: id, installedAt: Date.parse(created_at), octokit, budget, progress };
      if (await tolerating(visit, () => this.#sweepInstallation(visit))) {
        progress.notBefore = Math.max(progress.notBefore, Date.now() + this.restMs / (budget.isSpent() ? 4 : 1));
      } else complete = false;
    }
    return complete;
  }

  async #sweepInstallation(visit: Visit): Promise<boolean> {
    const repositories = await visit.octokit.paginate("GET /installation/repositories", { per_page: 100 });
    // Lost work is likeliest where the last push was.
    repositories.sort((a, b) => Date.parse(b.pushed_at ?? "0") - Date.parse(a.pushed_at ?? "0"));
    let complete = true;
    for (const { owner, name } of repositories.filter(({ archived }) => !archived)) {
      if (visit.budget.isSpent()) break;
      if (!(await tolerating(visit, () => this.#sweepRepository(visit, owner.login, name)))) complete = false;
    }
    return complete;
  }

  async #sweepRepository(visit: Visit, owner: string, repo: string): Promise<boolean> {
    const { round, installationId, installedAt, octokit, budget, progress } = visit;
    const key = `${owner}/${repo}`;
    if (this.#seen.has(key)) return true;
    const context = { octokit, app: await round.github.identity(), signal: round.signal };

    for await (const pull of openPulls(octokit, owner, repo)) {
      const { number } = pull;
      const updatedAt = Date.parse(pull.updated_at);
      const isOld = updatedAt < Date.now() - LOOK_BACK_MS;
      if (this.#seen.has(`${key}#${number}`)) continue;
      if (isOld && !progress.oldPullsLeft) break;
      if (budget.isSpent()) return true;
      if (await lacksVerdict({ owner, repo }, pull, context)) {
        // It needs its check to merge, but nobody who worked on it is waiting for comments.
        const quiet = isOld || updatedAt < installedAt;
        const place = { version: 1, installationId, owner, repo } as const;
        // What lost a push's review may have lost the job that cancels the run on the commit before it, too.
        const earlier = quiet ? [] : await earlierCommits(new RepositoryApi(context, place), pull);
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

/** Most recently updated first. */
async function* openPulls(octokit: Octokit, owner: string, repo: string) {
  const query = { owner, repo, state: "open", sort: "updated", direction: "desc", per_page: 100 } as const;
  for await (const { data } of octokit.paginate.iterator("GET /repos/{owner}/{repo}/pulls", query)) yield* data;
}

/** One repository or installation that fails must not hide the others. False if it is worth trying again soon. */
async function tolerating(visit: Visit, sweep: () => Promise<boolean>): Promise<boolean> {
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
    return !retry;
  }
}
