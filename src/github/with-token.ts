import { z } from "zod";
import { ExpectedError } from "../expected-error.js";
import type { Links } from "../report/links.js";
import { markdownReport } from "../report/markdown.js";
import type { Review } from "../review/result.js";
import { RepositoryApi, shaped } from "./api.js";
import { Commenter } from "./comments/commenter.js";
import { planInline } from "./comments/inline.js";
import { planSummary } from "./comments/summary.js";
import { performWrites } from "./comments/writes.js";
import { classifyFailure } from "./failure.js";
import type { Analyse, Client } from "./job-context.js";
import { hasMoved, linksOf, readPull } from "./read/pull.js";
import { reviewPull } from "./read/review-commits.js";

export interface TokenReview {
  review: Review;
  links: Links;
  /** Brings the token's own comments up to date. Only an app can write a check run. */
  post(): Promise<{ written: number; warnings: string[] }>;
}

export async function reviewWithToken(
  octokit: Client,
  address: { owner: string; repo: string; number: number },
  { analyse, writePauseMs }: { analyse: Analyse; writePauseMs?: number },
): Promise<TokenReview> {
  const api = new RepositoryApi({ octokit }, address);
  const pull = await readPull(api, address.number);
  const { review } = await reviewPull(api, pull, analyse);
  const links = linksOf(pull);

  async function post() {
    if (pull.state !== "open") throw new ExpectedError("The pull request is closed, so nothing was posted.");
    const commenter = new Commenter(api, pull, { login: await api.retrying(() => loginOf(octokit)) });
    const plans = [planSummary(commenter, review, markdownReport(review, links)), planInline(commenter, review)];
    const writes = (await Promise.all(plans)).flat();
    if (writes.length && (await hasMoved(api, pull))) {
      throw new ExpectedError("The pull request changed during the review, so nothing was posted. Run it again.");
    }
    const refusals = await performWrites(api, writes, writePauseMs);
    if (refusals.length && refusals.length === writes.length) throw refusals[0];
    const warnings = refusals.map((error) => `A comment was not posted. ${classifyFailure(error).cause}`);
    return { written: writes.length - refusals.length, warnings };
  }
  return { review, links, post };
}

async function loginOf(octokit: Client): Promise<string> {
  try {
    return shaped(z.object({ login: z.string() }), (await octokit.request("GET /user")).data).login;
  } catch (error) {
    if (classifyFailure(error).kind !== "permission") throw error;
    // The token of a workflow or an app belongs to no user, and only GraphQL tells its name.
    const schema = z.object({ viewer: z.object({ login: z.string() }) });
    return shaped(schema, await octokit.graphql("{ viewer { login } }")).viewer.login.replace(/(\[bot\])?$/, "[bot]");
  }
}
