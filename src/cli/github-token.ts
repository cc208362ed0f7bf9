// GitHub as the commands reach it: with the user's token, at the address that the user's own setting names.
import { Octokit } from "@octokit/rest";
import { ExpectedError } from "../expected-error.js";
import { prepareClient, turnsApart } from "../github/client.js";
import { classifyFailure } from "../github/failure.js";
import { useProxy } from "../github/proxy.js";
import { strictFetch } from "../github/strict-fetch.js";
import { plural } from "../text/wording.js";
import { type Host, packageVersion } from "./host.js";

// GitHub asks for a second between writes.
const WRITE_PAUSE_MS = 1000;

export function apiAddress(configured?: string): URL {
  const api = webUrl(configured || "https://api.github.com");
  if (!api) throw new ExpectedError("GITHUB_API_URL must be an address such as https://github.example.com/api/v3.");
  return api;
}

export function webUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

export async function tokenClient({ env }: Host, apiUrl: string): Promise<Octokit> {
  const auth = (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
  if (!auth)
    throw new ExpectedError(
      "This command needs a token. Set GITHUB_TOKEN or GH_TOKEN, for example to `$(gh auth token)`.",
    );
  if (!/^[!-~]+$/.test(auth)) throw new ExpectedError("The token holds a space or a character that no token has.");
  const silent = () => {};
  await useProxy(env);
  const octokit = new Octokit({
    auth,
    baseUrl: apiUrl.replace(/\/+$/, ""),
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
