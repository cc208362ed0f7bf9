import { Octokit } from "@octokit/rest";
import { ExpectedError } from "../expected-error.js";
import { createReadCache, prepareClient, turnsApart } from "../github/client.js";
import { classifyFailure } from "../github/failure.js";
import { useProxy } from "../github/proxy.js";
import type { ReviewContext } from "../github/read/review.js";
import { strictFetch } from "../github/strict-fetch.js";
import { reviewWithToken, type TokenReview } from "../github/with-token.js";
import { docsUrlFrom } from "../report/links.js";
import { review } from "../review/review.js";
import { plural } from "../text/wording.js";
import { type Host, packageVersion } from "./host.js";
import { judgeFor, repositoryAround } from "./judge.js";
import { type OrgPolicyOptions, orgPolicyFor } from "./org-policy.js";
import { printRemark, withProgress } from "./output.js";
import { printReview } from "./print-review.js";
import type { JudgeFlags, OutputOptions } from "./program.js";
import { pullRequestAt } from "./pull-request-url.js";

interface PrOptions extends OrgPolicyOptions, OutputOptions, JudgeFlags {
  post?: boolean;
}

// GitHub asks for a second between writes.
const WRITE_PAUSE_MS = 1000;

export async function pr(host: Host, url: string, options: PrOptions): Promise<number> {
  const { apiUrl, number, ...repo } = pullRequestAt(url, host.env.GITHUB_API_URL);
  const octokit = prepareClient(clientFor(host, apiUrl), turnsApart(WRITE_PAUSE_MS));
  await useProxy(host.env);
  const judge = await judgeFor(host, options, { repository: await repositoryAround(host, options) });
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

function clientFor({ env }: Host, baseUrl: string): Octokit {
  const auth = (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
  if (!auth)
    throw new ExpectedError("`pr` needs a token. Set GITHUB_TOKEN or GH_TOKEN, for example to `$(gh auth token)`.");
  if (!/^[!-~]+$/.test(auth)) throw new ExpectedError("The token holds a space or a character that no token has.");
  const silent = () => {};
  return new Octokit({
    auth,
    baseUrl,
    userAgent: `context-review/${packageVersion()}`,
    request: { fetch: strictFetch },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
}

function causeOf(error: unknown, access: string): string {
  const { kind, cause, waitMs } = classifyFailure(error);
  if (kind === "bug") throw error;
  if (kind === "credentials") return `${cause} Check that the token is whole and has not expired.`;
  if (kind === "permission" || kind === "missing") return `${cause} The token needs ${access}.`;
  return waitMs ? `${cause} Try again in ${plural(Math.ceil(waitMs / 60_000), "minute")}.` : cause;
}
