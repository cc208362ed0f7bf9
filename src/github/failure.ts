import { ExpectedError } from "../expected-error.js";

export interface Failure {
  kind: "rate-limit" | "unavailable" | "credentials" | "permission" | "missing" | "refused" | "limit" | "bug";
  retry: boolean;
  /** The least time to wait, where GitHub names one. */
  waitMs?: number;
  /** GitHub asks for longer waits each time that a secondary rate limit is met. */
  isSecondaryLimit?: boolean;
  /** One sentence, safe to show and to log: it holds no token, request body or file text. */
  cause: string;
}

/** GitHub answered with success, but not with what its API describes. */
export class MalformedAnswer extends Error {
  override name = "MalformedAnswer";
}

/** A read shows an older state than the event did. */
export class LaggingAnswer extends Error {
  override name = "LaggingAnswer";
}

type QueryError = { type?: string; locations?: unknown };
type Headers = Record<string, string | number | undefined>;

/** The fields of Octokit's REST and GraphQL errors. Several copies of their classes can be loaded, so no instanceof. */
interface ClientError {
  name?: string;
  message?: string;
  status?: number;
  response?: { headers?: Headers };
  headers?: Headers;
  errors?: QueryError[];
}

const INTERNAL_ERROR = "context-review met an internal error.";
const SECONDARY_LIMIT_MS = 60_000;
const LONGEST_SLOWDOWN_MS = 15 * 60_000;

export function classifyFailure(error: unknown, now = Date.now()): Failure {
  if (error instanceof ExpectedError) return { kind: "limit", retry: false, cause: error.message };
  if (error instanceof MalformedAnswer) return unavailable("GitHub's answer was incomplete.");
  if (error instanceof LaggingAnswer) return unavailable("GitHub does not show the newest change yet.");
  const { name, status, response, message = "", errors = [], headers = {} }: ClientError = Object(error);
  if (name === "GraphqlResponseError") return ofGraphql(errors, headers, now);
  if (name !== "HttpError" || !status) return { kind: "bug", retry: false, cause: INTERNAL_ERROR };
  if (!response) return unavailable("The connection to GitHub failed.");
  return ofStatus(status, message, response.headers ?? {}, now);
}

/** For a call that the review can do without: undefined if it fails. It throws only if GitHub says to wait. */
export function optional<T>(call: Promise<T>): Promise<T | undefined> {
  return call.catch((error) => {
    if (classifyFailure(error).waitMs) throw error;
    return undefined;
  });
}

/** Undefined if the call is answered with one of `statuses`. */
export function absentOn<T>(statuses: readonly number[], call: Promise<T>): Promise<T | undefined> {
  return call.catch((error) => {
    if (!statuses.includes(statusOf(error) ?? 0)) throw error;
    return undefined;
  });
}

/** The status of GitHub's answer, if there was one. */
export function statusOf(error: unknown): number | undefined {
  const { status, response }: ClientError = Object(error);
  return response && status;
}

/** Doubles from `baseMs` up to `mostMs`. The jitter keeps jobs that failed together from coming back together. */
export function backoffMs(failures: number, baseMs: number, mostMs: number): number {
  return Math.round(Math.min(baseMs * 2 ** (failures - 1), mostMs) * (0.5 + Math.random() / 2));
}

/** The wait that GitHub names, doubled for each further time that a secondary limit is met, as it asks. */
export function limitWaitMs({ waitMs = 0, isSecondaryLimit }: Partial<Failure>, timesMet: number): number {
  return isSecondaryLimit ? Math.max(waitMs, Math.min(waitMs * 2 ** (timesMet - 1), LONGEST_SLOWDOWN_MS)) : waitMs;
}

function ofStatus(status: number, message: string, headers: Headers, now: number): Failure {
  const waitMs = waitOf(headers, now);
  const isLimit = status === 403 && (waitMs !== undefined || /rate limit|abuse/i.test(message));
  // GitHub words one of its limits on new comments as a validation error.
  if (status === 429 || isLimit || (status === 422 && /submitted too quickly/i.test(message))) {
    return limited(headers, now);
  }
  const isTransient = (status >= 500 && status !== 501) || status === 408;
  if (isTransient) return { ...unavailable(`GitHub answered with status ${status}.`), waitMs };
  if (status === 401) return { kind: "credentials", retry: true, cause: "GitHub refused the credentials (401)." };
  if (status === 403) return forbidden(headers);
  if (status === 404 || status === 410 || (status === 422 && /no commit found/i.test(message))) return missing();
  return { kind: "refused", retry: false, cause: `GitHub refused a request with status ${status}.` };
}

function ofGraphql(errors: QueryError[], headers: Headers, now: number): Failure {
  const has = (pattern: RegExp) => errors.some(({ type = "" }) => pattern.test(type));
  if (has(/^RATE_LIMIT/)) return limited(headers, now);
  if (has(/^(FORBIDDEN|INSUFFICIENT_SCOPES)$/)) return forbidden(headers);
  // A server that does not know a field points at it, and gives no type.
  if (errors.some(({ type, locations }) => !type && locations)) {
    return { kind: "refused", retry: false, cause: "GitHub refused a query." };
  }
  return has(/^NOT_FOUND$/) ? missing() : unavailable("GitHub could not finish a query.");
}

function waitOf(headers: Headers, now: number): number | undefined {
  const after = Number(headers["retry-after"]);
  if (after >= 0) return after * 1000;
  const reset = Number(headers["x-ratelimit-reset"]);
  return isSpent(headers) && reset > 0 ? Math.max(reset * 1000 - now, 1000) : undefined;
}

function isSpent(headers: Headers): boolean {
  return String(headers["x-ratelimit-remaining"]) === "0";
}

function limited(headers: Headers, now: number): Failure {
  const waitMs = waitOf(headers, now) ?? SECONDARY_LIMIT_MS;
  const cause = "GitHub's rate limit was reached.";
  return { kind: "rate-limit", retry: true, waitMs, isSecondaryLimit: !isSpent(headers), cause };
}

function unavailable(cause: string): Failure {
  return { kind: "unavailable", retry: true, cause };
}

function forbidden(headers: Headers): Failure {
  const needed = String(headers["x-accepted-github-permissions"] ?? "").replace(/[^\w=,; ]/g, "");
  const cause = `GitHub denied access (403)${needed && `: the request needs the permission \`${needed}\``}.`;
  return { kind: "permission", retry: false, cause };
}

/** Just after a write or a webhook, GitHub may not find what it has. */
function missing(): Failure {
  const cause = "GitHub did not find the repository, pull request, branch or commit, or does not give access to it.";
  return { kind: "missing", retry: true, cause };
}
