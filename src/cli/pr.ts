import { ExpectedError } from "../expected-error.js";
import { createReadCache } from "../github/client.js";
import type { ReviewContext } from "../github/read/review.js";
import { reviewWithToken, type TokenReview } from "../github/with-token.js";
import { docsUrlFrom } from "../report/links.js";
import { review } from "../review/review.js";
import { plural } from "../text/wording.js";
import { causeOf, pullRequestAt, tokenClient } from "./github-token.js";
import type { Host } from "./host.js";
import { judgeFor } from "./judge.js";
import { orgPolicyFor, type ReviewOptions } from "./options.js";
import { printRemark, withProgress } from "./output.js";
import { printReview } from "./print-review.js";

interface PrOptions extends ReviewOptions {
  post?: boolean;
}

export async function pr(host: Host, url: string, options: PrOptions): Promise<number> {
  const { number, ...repo } = pullRequestAt(url, host.env);
  const octokit = await tokenClient(host);
  const judge = await judgeFor(host, options);
  const context: ReviewContext = {
    octokit,
    repo,
    cache: createReadCache(),
    review: (base, head, settings) => review(base, head, { ...settings, judge }),
    orgPolicy: await orgPolicyFor(host, options),
    docsUrl: docsUrlFrom(host.env),
  };
  const label = `${repo.owner}/${repo.repo}#${number}`;
  const result = await withProgress(host, `Reviewing ${label}`, () => reviewWithToken(context, number)).catch(
    (error) => {
      throw new ExpectedError(
        `${label} could not be reviewed. ${causeOf(error, "read access to its contents and pull requests")}`,
      );
    },
  );
  const status = await printReview(host, result.review, options, { label, ...result.links });
  if (options.post) await post(host, result);
  return status;
}

/** The review stands whether or not it can be posted, as with the read-only token of a fork's workflow. */
async function post(host: Host, result: TokenReview): Promise<void> {
  try {
    const { written, warnings } = await withProgress(host, "Posting", () => result.post());
    for (const warning of warnings) printRemark(host, warning);
    printRemark(host, written ? `posted, with ${plural(written, "write")}.` : "there was nothing new to post.");
  } catch (error) {
    printRemark(host, `the review could not be posted. ${causeOf(error, "write access to pull requests")}`);
  }
}
