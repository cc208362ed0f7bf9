import * as z from "zod";
import { ExpectedError } from "../expected-error.js";
import type { Links } from "../report/links.js";
import { markdownReport } from "../report/markdown.js";
import type { Review } from "../review/result.js";
import { type Client, checked } from "./client.js";
import { Commenter } from "./comments/commenter.js";
import { planInline } from "./comments/inline.js";
import { planSummary } from "./comments/summary.js";
import { classifyFailure } from "./failure.js";
import { hasMoved, linksOf, readPull } from "./read/pull.js";
import { type ReviewContext, reviewMerged } from "./read/review.js";

export interface TokenReview {
  review: Review;
  links: Links;
  /** Brings the token's own comments up to date. Only an app can write a check run. */
  post(): Promise<{ written: number; warnings: string[] }>;
}

export async function reviewWithToken(context: ReviewContext, number: number): Promise<TokenReview> {
  const pull = await readPull(context, number);
  const { review } = await reviewMerged(context, pull);
  const links = linksOf(context, pull);

  async function post() {
    if (pull.state !== "open") throw new ExpectedError("The pull request is closed, so nothing was posted.");
    const commenter = new Commenter(context, pull, { login: await loginOf(context.octokit) });
    const plans = [planSummary(commenter, review, markdownReport(review, links)), planInline(commenter, review)];
    const writes = (await Promise.all(plans)).flat();
    if (writes.length && (await hasMoved(context, pull))) {
      throw new ExpectedError("The pull request changed during the review, so nothing was posted. Run it again.");
    }
    await commenter.perform(writes);
    const { refusals, written } = commenter;
    if (refusals.length && !written) throw refusals[0];
    return { written, warnings: refusals.map((error) => `A comment was not posted. ${classifyFailure(error).cause}`) };
  }
  return { review, links, post };
}

async function loginOf(octokit: Client): Promise<string> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (classifyFailure(error).kind !== "permission") throw error;
    // The token of a workflow or an app belongs to no user, and only GraphQL tells its name.
    const schema = z.object({ viewer: z.object({ login: z.string() }) });
    return checked(schema, await octokit.graphql("{ viewer { login } }")).viewer.login.replace(/(\[bot\])?$/, "[bot]");
  }
}
