import { type DestinationStream, type Logger, pino } from "pino";
import { ExpectedError } from "../expected-error.js";

export type { Logger };

/** Log an error as `err`, and always with a message: without one, pino would use the error's own. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError } }, destination);
}

interface ClientError extends Error {
  code?: unknown;
  status?: unknown;
  request?: { method?: string; url?: string };
  response?: { headers?: Record<string, string>; data?: { message?: unknown } };
}

/**
 * Keeps named fields only. Octokit's errors carry the request's token and body, and the message of a parser's error can
 * quote its input, so an unknown error is known by its type and its frames.
 */
function describeError(thrown: unknown, depth = 0): object {
  if (!(thrown instanceof Error)) return { type: typeof thrown };
  const { name, code, status, request, response, cause } = thrown as ClientError;
  const fromGitHub = response?.data?.message;
  return {
    type: name,
    code: typeof code === "string" ? code : undefined,
    ...(thrown instanceof ExpectedError && { message: thrown.message }),
    ...(request?.url
      ? {
          status,
          request: `${request.method} ${request.url.split("?")[0]}`,
          message: typeof fromGitHub === "string" ? fromGitHub.split("\n")[0]?.slice(0, 200) : undefined,
          requestId: response?.headers?.["x-github-request-id"],
          acceptedPermissions: status === 403 ? response?.headers?.["x-accepted-github-permissions"] : undefined,
        }
      : { frames: framesOf(thrown) }),
    cause: cause && depth < 3 ? describeError(cause, depth + 1) : undefined,
  };
}

function framesOf({ stack = "", message }: Error): string[] {
  return stack
    .replace(message, "")
    .split("\n")
    .filter((line) => line.startsWith("    at "))
    .slice(0, 8)
    .map((line) => line.trim());
}
