import { ExpectedError } from "../expected-error.js";
import { code } from "../text/quote.js";
import { apiAddress, webUrl } from "./github-token.js";

const PULL_PATH = /^\/([\w-][\w.-]*)\/([\w.-]+)\/pull\/([1-9]\d{0,9})(?:[/.]|$)/;
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])$/;

/**
 * The pull request that `text` names, and the API to ask. The API is github.com's or the one that the user's own
 * setting names, never one taken from the URL: the token would go to whoever wrote the link.
 */
export function pullRequestAt(text: string, configuredApi?: string) {
  const url = webUrl(text) ?? webUrl(`https://${text}`);
  const [, owner, repo, number] = PULL_PATH.exec(url?.pathname ?? "") ?? [];
  if (!url || !owner || !repo) {
    throw new ExpectedError("That is not a pull request's URL. One looks like https://github.com/OWNER/REPO/pull/12.");
  }
  const api = apiAddress(configuredApi);
  const site = url.hostname.replace(/^www\./, "");
  // A server on this machine stands in for any site. Elsewhere, the same number would be another pull request.
  if (![site, `api.${site}`].includes(api.hostname) && !LOOPBACK.test(api.hostname)) {
    throw new ExpectedError(
      `The token is for ${code(api.host)} and is not sent to ${code(url.host)}. If you trust that host, set GITHUB_API_URL to its API.`,
    );
  }
  return { apiUrl: api.href.replace(/\/+$/, ""), owner, repo, number: Number(number) };
}
