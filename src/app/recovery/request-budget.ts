import type { Octokit } from "../github-app.js";

/** Recovery, and the reviews that it queues, leave half of an installation's hourly requests to live work. */
export class RequestBudget {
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
