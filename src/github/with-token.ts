import type { Links } from "../report/links.js";
import type { Review } from "../review/result.js";
import type { Analyse, Client } from "./job-context.js";

export interface TokenReview {
  review: Review;
  links: Links;
  post(): Promise<{ written: number; warnings: string[] }>;
}

export async function reviewWithToken(
  _octokit: Client,
  _address: { owner: string; repo: string; number: number },
  _options: { analyse: Analyse; writePauseMs?: number },
): Promise<TokenReview> {
  throw new Error("provisional");
}
