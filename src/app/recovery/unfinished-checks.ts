import { LRUCache } from "lru-cache";
import { classifyFailure } from "../../github/failure.js";
import { lacksVerdict } from "../../github/lacks-verdict.js";
import type { Octokit } from "../github-app.js";
import { LOOK_BACK_MS, type Round } from "./round.js";

const REQUESTS_PER_REVIEW = 20;
const CLOCK_SKEW_MS = 60_000;

interface Visit {
  installationId: number;
  octokit: Octokit;
  /** Pull requests that have not moved since then are left alone. */
  since: number;
  budget: Budget;
}

/** Queues a review for each open pull request whose check is missing or unfinished. */
export class UnfinishedChecks {
  /** Repositories and pull requests that were looked at lately, so that a sweep cut short resumes where it was. */
  readonly #seen: LRUCache<string, true>;
  readonly #notBefore = new Map<number, number>();

  constructor(restMs: number) {
    this.#seen = new LRUCache({ max: 50_000, ttl: restMs });
  }

  /** False when something failed that may soon work. */
  async sweep(round: Round): Promise<boolean> {
    const asApp = await round.github.client();
    let complete = true;
    for (const installation of await asApp.paginate("GET /app/installations", { per_page: 100 })) {
      const { id, suspended_at, created_at } = installation;
      if (suspended_at || Date.now() < (this.#notBefore.get(id) ?? 0)) continue;
      // A new installation does not ask for comments on the pull requests that it finds.
      const since = Math.max(Date.now() - LOOK_BACK_MS, Date.parse(created_at) - CLOCK_SKEW_MS || 0);
      const octokit = await round.github.client(id);
      const visit = { installationId: id, octokit, since, budget: new Budget(octokit) };
      const done = await this.#tolerating(round, visit, () => this.#sweepInstallation(round, visit));
      complete &&= done;
    }
    return complete;
  }

  async #sweepInstallation(round: Round, visit: Visit): Promise<boolean> {
    const key = `installation ${visit.installationId}`;
    if (this.#seen.has(key)) return true;
    const repositories = await visit.octokit.paginate("GET /installation/repositories", { per_page: 100 });
    let complete = true;
    // Open pull requests count as issues. Lost work is likeliest where the last push was.
    const candidates = repositories
      .filter(({ archived, open_issues_count }) => !archived && open_issues_count !== 0)
      .sort((a, b) => (b.pushed_at ?? "").localeCompare(a.pushed_at ?? ""));
    for (const { owner, name } of candidates) {
      if (visit.budget.isSpent()) return true;
      const done = await this.#tolerating(round, visit, () => this.#sweepRepository(round, visit, owner.login, name));
      complete &&= done;
    }
    if (complete && !visit.budget.isSpent()) this.#seen.set(key, true);
    return complete;
  }

  async #sweepRepository(round: Round, visit: Visit, owner: string, repo: string): Promise<boolean> {
    const { installationId, octokit, since, budget } = visit;
    const key = `${owner}/${repo}`;
    if (this.#seen.has(key)) return true;
    const context = { octokit, app: await round.github.identity(), signal: round.signal };
    const query = { owner, repo, state: "open", sort: "updated", direction: "desc", per_page: 100 } as const;
    for await (const { data } of octokit.paginate.iterator("GET /repos/{owner}/{repo}/pulls", query)) {
      const recent = data.filter(({ updated_at }) => !(Date.parse(updated_at) < since));
      for (const pull of recent.filter(({ number }) => !this.#seen.has(`${key}#${number}`))) {
        if (budget.isSpent()) return true;
        if (await lacksVerdict({ owner, repo }, pull, context)) {
          await round.enqueue({ version: 1, kind: "review", installationId, owner, repo, number: pull.number });
          budget.reserve(REQUESTS_PER_REVIEW);
          round.metrics.recovered.inc({ kind: "pull-request" });
        }
        this.#seen.set(`${key}#${pull.number}`, true);
      }
      if (recent.length < data.length) break;
    }
    this.#seen.set(key, true);
    return true;
  }

  /** One repository or installation that fails must not hide the others. */
  async #tolerating(round: Round, visit: Visit, sweep: () => Promise<boolean>): Promise<boolean> {
    round.signal.throwIfAborted();
    try {
      return await sweep();
    } catch (error) {
      round.signal.throwIfAborted();
      const { kind, retry, waitMs } = classifyFailure(error);
      round.log.warn({ err: error, installation: visit.installationId }, "Recovery skipped part of an installation");
      if (kind === "credentials") round.github.forgetToken(visit.installationId);
      if (waitMs) {
        this.#notBefore.set(visit.installationId, Date.now() + waitMs);
        visit.budget.reserve(Number.POSITIVE_INFINITY);
      }
      return !retry;
    }
  }
}

/** Recovery and the reviews that it queues leave half of an installation's hourly requests to live work. */
class Budget {
  #spare = Number.POSITIVE_INFINITY;
  #reserved = 0;

  constructor(octokit: Octokit) {
    octokit.hook.after("request", ({ headers }) => {
      const spare = Number(headers["x-ratelimit-remaining"]) - Number(headers["x-ratelimit-limit"]) / 2;
      // Enterprise Server has no limit by default, and then sends neither header.
      if (!Number.isNaN(spare)) this.#spare = spare;
    });
  }

  reserve(requests: number): void {
    this.#reserved += requests;
  }

  isSpent(): boolean {
    return this.#reserved >= this.#spare;
  }
}
