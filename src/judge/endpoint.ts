import { ExpectedError } from "../expected-error.js";

/** An OpenAI-compatible endpoint. */
export interface JudgeEndpoint {
  /** The base URL, such as http://127.0.0.1:11434/v1. */
  url: string;
  model: string;
  apiKey?: string;
  timeoutMs?: number;
}

/** The endpoint that `JUDGE_URL`, `JUDGE_MODEL` and `JUDGE_API_KEY` name, if any. */
export function judgeEndpointFrom(env: Record<string, string | undefined>): JudgeEndpoint | undefined {
  const { JUDGE_URL: url, JUDGE_MODEL: model, JUDGE_API_KEY: apiKey } = env;
  if (!url && !model) return undefined;
  if (!url || !URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol)) {
    throw new ExpectedError("JUDGE_URL must be an http or https address, such as http://127.0.0.1:11434/v1.");
  }
  if (!model) throw new ExpectedError("JUDGE_MODEL is missing. Name the model that JUDGE_URL should answer with.");
  return { url, model, ...(apiKey && { apiKey }) };
}
