import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import { addressFrom, type Environment, wholeNumberFrom } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { apiUrlFrom } from "../github/network.js";
import { judgeEndpointFrom } from "../judge/options.js";
import { docsUrlFrom } from "../report/links.js";

export const CREDENTIALS = ["APP_ID", "PRIVATE_KEY", "PRIVATE_KEY_PATH", "WEBHOOK_SECRET"];
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

export interface Settings extends ReturnType<typeof optionalSettingsFrom> {
  appId: number;
  privateKey: string;
  webhookSecret: string;
}

/** Reads and checks every setting. */
export function settingsFrom(given: Environment): Settings {
  const env = withoutQuotes(given);
  return {
    appId: wholeNumberFrom(env, "APP_ID", 1) ?? missing("APP_ID", "the App's numeric id"),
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
    port: wholeNumberFrom(env, "PORT", 0, 65_535) ?? 3000,
    logLevel: logLevelFrom(env),
    apiUrl: apiUrlFrom(env),
    redisUrl: addressFrom(env, "QUEUE_REDIS_URL", ["redis", "rediss"]),
    judge: judgeEndpointFrom(env),
    judgeLimits: {
      waitMs: (wholeNumberFrom(env, "JUDGE_WAIT_SECONDS", 1, 600) ?? 30) * 1000,
      reviewTokens: wholeNumberFrom(env, "JUDGE_MAX_TOKENS", 1),
      dayTokens: wholeNumberFrom(env, "JUDGE_DAILY_TOKENS", 1),
    },
    docsUrl: docsUrlFrom(env),
    concurrency: wholeNumberFrom(env, "CONCURRENCY", 1, 100) ?? 16,
    maxAttempts: wholeNumberFrom(env, "MAX_ATTEMPTS", 1, 100) ?? 12,
    retryBaseMs: wholeNumberFrom(env, "RETRY_BASE_MS", 1, 60_000) ?? 1000,
    writePauseMs: wholeNumberFrom(env, "WRITE_PAUSE_MS", 0, 60_000) ?? 1000,
    basePushDelayMs: (wholeNumberFrom(env, "BASE_PUSH_DELAY_SECONDS", 0, 3600) ?? 10) * 1000,
    recoveryIntervalMs: (wholeNumberFrom(env, "RECOVERY_INTERVAL_SECONDS", 0, 86_400) ?? 60) * 1000,
    shutdownMs: (wholeNumberFrom(env, "SHUTDOWN_SECONDS", 0, 3600) ?? 25) * 1000,
    analysis: {
      workers: wholeNumberFrom(env, "ANALYSIS_WORKERS", 1, 64) ?? 1,
      deadlineMs: (wholeNumberFrom(env, "ANALYSIS_TIMEOUT_SECONDS", 1, 3600) ?? 180) * 1000,
      heapMb: wholeNumberFrom(env, "ANALYSIS_HEAP_MB", 128, 65_536) ?? 1024,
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
