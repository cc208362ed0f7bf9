// GitHub as the commands reach it: with the user's token, at the address that the user's own setting names.

import { Octokit } from "@octokit/rest";
import { addressIn, type Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { prepareClient, turnsApart } from "../github/client.js";
import { classifyFailure } from "../github/failure.js";
import { apiUrlFrom, strictFetch, useProxy } from "../github/network.js";
import { code } from "../text/quote.js";
import { plural } from "../text/wording.js";
import { type Host, packageVersion } from "./host.js";

// GitHub asks for a second between writes.
const WRITE_PAUSE_MS = 1000;
const PULL_PATH = /^\/([\w-][\w.-]*)\/([\w.-]+)\/pull\/([1-9]\d{0,9})(?:[/.]|$)/;
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])$/;

/**
 * The pull request that `text` names. It must be on the site of the user's own API address: with one taken from the
 * URL, the token would go to whoever wrote the link.
 */
export function pullRequestAt(text: string, env: Environment) {
  const url = addressIn(text) ?? addressIn(`https://${text}`);
  const [, owner, repo, number] = PULL_PATH.exec(url?.pathname ?? "") ?? [];
  if (!url || !owner || !repo) {
    throw new ExpectedError("That is not a pull request's URL. One looks like https://github.com/OWNER/REPO/pull/12.");
  }
  const api = new URL(apiUrlFrom(env));
  const site = url.hostname.replace(/^www\./, "");
  // A server on this machine stands in for any site. Elsewhere, the same number would be another pull request.
  if (![site, `api.${site}`].includes(api.hostname) && !LOOPBACK.test(api.hostname)) {
    throw new ExpectedError(
      `The token is for ${code(api.host)} and is not sent to ${code(url.host)}. If you trust that host, set GITHUB_API_URL to its API.`,
    );
  }
  return { owner, repo, number: Number(number) };
}

export async function tokenClient({ env }: Host): Promise<Octokit> {
  const auth = (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
  if (!auth) throw new ExpectedError("This command needs a token. Set GITHUB_TOKEN or GH_TOKEN: see `gh auth token`.");
  if (!/^[!-~]+$/.test(auth)) throw new ExpectedError("The token holds a space or a character that no token has.");
  const silent = () => {};
  await useProxy(env);
  const octokit = new Octokit({
    auth,
    baseUrl: apiUrlFrom(env),
    userAgent: `context-review/${packageVersion()}`,
    request: { fetch: strictFetch },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  return prepareClient(octokit, turnsApart(WRITE_PAUSE_MS));
}

export function causeOf(error: unknown, access: string): string {
  const { kind, cause, waitMs } = classifyFailure(error);
  if (kind === "bug") throw error;
  if (kind === "credentials") return `${cause} Check that the token is whole and has not expired.`;
  if (kind === "permission" || kind === "missing") return `${cause} The token needs ${access}.`;
  return waitMs ? `${cause} Try again in ${plural(Math.ceil(waitMs / 60_000), "minute")}.` : cause;
}
