import { type Call, Refusal } from "./http.js";

const HOURLY_REQUESTS = 5000;

/** Applies the secondary limit on writes, and the hourly limit of an installation that has `requestsLeft`. */
export function meter({ github, caller, headers }: Call, line: string): void {
  const installation = caller?.installation;
  const isWrite = !/^GET |^POST \/graphql$|access_tokens$/.test(line);
  if (isWrite) {
    const writer = installation ?? github.app;
    const isTooSoon = Date.now() - (writer.lastWriteAt ?? 0) < github.limits.writeGapMs;
    if (isTooSoon) throw new Refusal(403, "You have exceeded a secondary rate limit.");
    writer.lastWriteAt = Date.now();
  }
  if (installation?.requestsLeft === undefined) return;
  const isSpent = installation.requestsLeft === 0;
  if (!isSpent) installation.requestsLeft -= 1;
  headers["x-ratelimit-limit"] = String(HOURLY_REQUESTS);
  headers["x-ratelimit-remaining"] = String(installation.requestsLeft);
  headers["x-ratelimit-reset"] = String(Math.ceil(Date.now() / 1000) + 1800);
  if (isSpent) throw new Refusal(403, "API rate limit exceeded", { headers });
}
