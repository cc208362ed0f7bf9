// Reads settings from variables. An empty one counts as unset. No message repeats a value, which may be secret.
import { ExpectedError } from "./expected-error.js";

/** The variables of a process. */
export type Environment = Record<string, string | undefined>;

const WEB = ["https", "http"];

/** It may be written as 100,000 or 100_000. */
export function wholeNumberFrom(env: Environment, name: string, least: number, most?: number): number | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const value = /^\d+$|^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
  if (value >= least && value <= (most ?? Number.MAX_SAFE_INTEGER)) return value;
  throw new ExpectedError(`${name} must be a whole number, ${most ? `from ${least} to ${most}` : `${least} or more`}.`);
}

export function addressFrom(env: Environment, name: string, schemes = WEB): string | undefined {
  const text = env[name]?.trim();
  if (!text || addressIn(text, schemes)) return text || undefined;
  throw new ExpectedError(`${name} must be an address that starts with ${schemes.join(":// or ")}://.`);
}

export function addressIn(text: string, schemes = WEB): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.hostname && schemes.includes(url.protocol.slice(0, -1)) ? url : undefined;
}
