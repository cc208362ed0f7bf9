import type { Client } from "./client.js";

export const REQUESTS_PER_REVIEW = 20;

/** Work that nobody is waiting for leaves half of an installation's hourly requests to live work. */
export class RequestBudget {
  #spare = Number.POSITIVE_INFINITY;
  #reserved = 0;
  #resetsAt = 0;

  constructor(octokit: Client) {
    octokit.hook.after("request", ({ headers }, { method }) => {
      const spare = Number(headers["x-ratelimit-remaining"]) - Number(headers["x-ratelimit-limit"]) / 2;
      // GraphQL has a limit of its own. Enterprise Server has none by default, and then sends neither header.
      if (method !== "GET" || Number.isNaN(spare)) return;
      this.#spare = spare;
      this.#resetsAt = Number(headers["x-ratelimit-reset"]) * 1000 || 0;
    });
  }

  reserve(requests: number): void {
    this.#reserved += requests;
  }

  isSpent(): boolean {
    return this.#reserved >= this.#spare;
  }

  /** The time until there are requests to spare again. */
  waitMs(): number {
    return this.isSpent() ? Math.max(0, this.#resetsAt - Date.now()) : 0;
  }
}
