import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { judgeEndpointFrom, judgeLimitFrom } from "../judge/options.js";
import { docsUrlFrom } from "../report/links.js";

export const CREDENTIALS = ["APP_ID", "PRIVATE_KEY", "PRIVATE_KEY_PATH", "WEBHOOK_SECRET"];
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

export interface Settings extends ReturnType<typeof optionalSettingsFrom> {
  appId: number;
  privateKey: string;
  webhookSecret: string;
}

/** Reads and checks every setting. An empty variable counts as unset. No message repeats a value, which may be secret. */
export function settingsFrom(given: Environment): Settings {
  const env = withoutQuotes(given);
  return {
    appId: wholeNumber(env, "APP_ID", 1, Number.MAX_SAFE_INTEGER) ?? missing("APP_ID", "the App's numeric id"),
    privateKey: privateKeyFrom(env),
    webhookSecret: env.WEBHOOK_SECRET?.trim()
      ? env.WEBHOOK_SECRET
      : missing("WEBHOOK_SECRET", "the App's webhook secret"),
    ...optionalSettingsFrom(env),
  };
}

/** The settings that can be checked before the App is registered. */
export function optionalSettingsFrom(env: Environment) {
  return {
    host: env.HOST?.trim() || "127.0.0.1",
    port: wholeNumber(env, "PORT", 0, 65_535) ?? 3000,
    logLevel: logLevelFrom(env),
    apiUrl: apiUrlFrom(env),
    redisUrl: address(env, "QUEUE_REDIS_URL", ["redis", "rediss"]),
    judge: judgeEndpointFrom(env),
    judgeLimits: {
      waitMs: (wholeNumber(env, "JUDGE_WAIT_SECONDS", 1, 600) ?? 30) * 1000,
      reviewTokens: judgeLimitFrom(env, "JUDGE_MAX_TOKENS"),
      dayTokens: judgeLimitFrom(env, "JUDGE_DAILY_TOKENS"),
    },
    docsUrl: docsUrlFrom(env),
    concurrency: wholeNumber(env, "CONCURRENCY", 1, 100) ?? 16,
    maxAttempts: wholeNumber(env, "MAX_ATTEMPTS", 1, 100) ?? 12,
    retryBaseMs: wholeNumber(env, "RETRY_BASE_MS", 1, 60_000) ?? 1000,
    writePauseMs: wholeNumber(env, "WRITE_PAUSE_MS", 0, 60_000) ?? 1000,
    basePushDelayMs: (wholeNumber(env, "BASE_PUSH_DELAY_SECONDS", 0, 3600) ?? 10) * 1000,
    recoveryIntervalMs: (wholeNumber(env, "RECOVERY_INTERVAL_SECONDS", 0, 86_400) ?? 60) * 1000,
    shutdownMs: (wholeNumber(env, "SHUTDOWN_SECONDS", 0, 3600) ?? 25) * 1000,
    analysis: {
      workers: wholeNumber(env, "ANALYSIS_WORKERS", 1, 64) ?? 1,
      deadlineMs: (wholeNumber(env, "ANALYSIS_TIMEOUT_SECONDS", 1, 3600) ?? 180) * 1000,
      heapMb: wholeNumber(env, "ANALYSIS_HEAP_MB", 128, 65_536) ?? 1024,
    },
  };
}

/** `docker run --env-file` passes on the quotes of a .env file. */
function withoutQuotes(env: Environment): Environment {
  // A secret may really have quotes around it, but an id cannot.
  const hasQuotedId = /^["']/.test(env.APP_ID ?? "");
  const unquoted = Object.entries(env)
    .filter(([name]) => hasQuotedId || name !== "WEBHOOK_SECRET")
    .map(([name, value]) => [name, value?.replace(/^(["'])(.*)\1$/s, "$2")]);
  return { ...env, ...Object.fromEntries(unquoted) };
}

function missing(name: string, what: string): never {
  throw new ExpectedError(`${name} is missing. Set it to ${what}, in the environment or in .env.`);
}

function wholeNumber(env: Environment, name: string, least: number, most: number): number | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  throw new ExpectedError(`${name} must be a whole number, ${range}.`);
}

function address(env: Environment, name: string, schemes: string[]): string | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.hostname && schemes.includes(url.protocol.slice(0, -1))) return text;
  throw new ExpectedError(`${name} must be an address that starts with ${schemes.join(":// or ")}://.`);
}

function apiUrlFrom(env: Environment): string {
  const url = new URL(address(env, "GITHUB_API_URL", ["https", "http"]) ?? "https://api.github.com");
  if (url.username || url.password || url.search || url.hash) {
    throw new ExpectedError("GITHUB_API_URL must have only a host and a path, such as https://HOST/api/v3.");
  }
  return url.href.replace(/\/+$/, "");
}

function logLevelFrom(env: Environment): string {
  const level = env.LOG_LEVEL?.trim().toLowerCase() || "info";
  if (!LOG_LEVELS.includes(level)) throw new ExpectedError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
  return level;
}

function privateKeyFrom(env: Environment): string {
  const [text, path] = [env.PRIVATE_KEY?.trim(), env.PRIVATE_KEY_PATH?.trim()];
  if (text) return rsaKey(text, "PRIVATE_KEY");
  if (!path) return missing("PRIVATE_KEY", "the text of the App's .pem file (or PRIVATE_KEY_PATH to its path)");
  return rsaKey(readKeyFile(path), "The file that PRIVATE_KEY_PATH names");
}

function readKeyFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ExpectedError(`PRIVATE_KEY_PATH names a file that cannot be read (${code}).`);
  }
}

/** Hosts that allow no line break in a variable leave people with `\n` escapes or base64, so both are taken. */
function rsaKey(text: string, source: string): string {
  const pem = text.includes("-----BEGIN") ? text.replaceAll("\\n", "\n") : Buffer.from(text, "base64").toString();
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
    // OpenSSL's reason would not help; the message below does.
  }
  throw new ExpectedError(
    `${source} is not an RSA private key in PEM form. Generate one in the App's settings on GitHub.`,
  );
}
