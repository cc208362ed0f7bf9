import type { RepositoryApi } from "./client.js";
import type { Job, JobPlace, JobResult } from "./job.js";
import { REQUESTS_PER_REVIEW, RequestBudget } from "./request-budget.js";

// Live work queues behind a batch, so it is small.
const REVIEWS_PER_BATCH = 10;

/** Reviews of pull requests whose base or policy has moved, as many as can be spared at once. */
export class ReviewBatch {
  readonly #reviews: Job[] = [];
  readonly #budget: RequestBudget;

  constructor({ octokit }: RepositoryApi) {
    this.#budget = new RequestBudget(octokit);
  }

  isFull(): boolean {
    return this.#reviews.length === REVIEWS_PER_BATCH || this.#budget.isSpent();
  }

  add(place: JobPlace, number: number): void {
    this.#reviews.push({ ...place, kind: "review", number, baseMoved: true });
    this.#budget.reserve(REQUESTS_PER_REVIEW);
  }

  /** `rest` is the job that goes on from here. */
  result(rest?: Job): JobResult {
    if (!rest) return { outcome: "delegated", next: this.#reviews };
    return { outcome: "delegated", next: [...this.#reviews, rest], waitMs: this.#budget.waitMs() };
  }
}
