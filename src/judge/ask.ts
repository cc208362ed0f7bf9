import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import OpenAI from "openai";
import { type ClaimedPair, pairsIn } from "./answer.js";
import type { JudgeEndpoint } from "./endpoint.js";
import { INSTRUCTIONS } from "./question.js";

/** What the model said, or why there is no answer. */
export type Reply = { pairs: ClaimedPair[] } | { failure: string };

const DEFAULT_TIMEOUT_MS = 45_000;
const MAX_ANSWER_TOKENS = 4_000;

const replies = new LRUCache<string, Promise<Reply>>({ max: 2_000 });

/** Asks each question once. Only a failure is asked again, by a later review. */
export async function ask(endpoint: JudgeEndpoint, question: string): Promise<Reply> {
  const key = createHash("sha256").update([endpoint.url, endpoint.model, question].join("\0")).digest("hex");
  const pending = replies.get(key) ?? request(endpoint, question);
  replies.set(key, pending);
  const reply = await pending;
  if ("failure" in reply) replies.delete(key);
  return reply;
}

async function request(
  { url, model, apiKey, timeoutMs = DEFAULT_TIMEOUT_MS }: JudgeEndpoint,
  question: string,
): Promise<Reply> {
  // Every credential is given, or the client would send the OPENAI_* ones in the environment to this endpoint.
  const client = new OpenAI({
    baseURL: url,
    apiKey: apiKey ?? "none",
    adminAPIKey: null,
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: "off",
  });
  // The client's own timeout ends with the headers; a signal also covers a body that stalls.
  const signal = AbortSignal.timeout(timeoutMs);
  const messages = [
    { role: "system" as const, content: INSTRUCTIONS },
    { role: "user" as const, content: question },
  ];
  const complete = (settings: object) => client.chat.completions.create({ model, messages, ...settings }, { signal });
  try {
    const completion = await complete({ temperature: 0, max_tokens: MAX_ANSWER_TOKENS }).catch((error: unknown) => {
      // Reasoning models refuse these two settings, and local servers do not all know the newer one.
      if (!(error instanceof OpenAI.BadRequestError && /max_tokens|temperature/.test(error.message))) throw error;
      return complete({ max_completion_tokens: MAX_ANSWER_TOKENS });
    });
    const content: unknown = completion?.choices?.[0]?.message?.content;
    const pairs = typeof content === "string" ? pairsIn(content) : undefined;
    return pairs ? { pairs } : { failure: "its answer was not the JSON that was asked for" };
  } catch (error) {
    // The endpoint's own words stay out of the report: they can hold its address or key.
    if (signal.aborted) return { failure: `it gave no answer in ${timeoutMs / 1000} s` };
    const status: unknown = error instanceof OpenAI.APIError && error.status;
    return { failure: status ? `its endpoint answered with status ${status}` : "its endpoint gave no usable answer" };
  }
}
