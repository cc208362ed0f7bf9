// An OpenAI-compatible endpoint as a model. The makers' client is not used: it sends OPENAI_* variables to any address.

import ky, { HTTPError } from "ky";
import * as z from "zod";
import { parseJson } from "../../text/json.js";
import { code } from "../../text/quote.js";
import { formatNumber } from "../../text/wording.js";
import type { JudgeEndpoint, Model, Prompt, Reply } from "../options.js";

const DEFAULT_TIMEOUT_MS = 240_000;
// A reasoning model's thoughts count as part of its answer.
const MAX_ANSWER_TOKENS = 16_000;
/** Tried in turn: reasoning models refuse the first, and some servers know neither limit or allow less. */
const SETTINGS = [{ temperature: 0, max_tokens: MAX_ANSWER_TOKENS }, { max_completion_tokens: MAX_ANSWER_TOKENS }, {}];
const REFUSED_SETTING = /max_(completion_)?tokens|temperature/;
// Tokenizers differ, but none needs this few tokens for the same text.
const LEAST_SHARE_READ = 0.75;

const content = z.union([z.string(), z.array(z.object({ type: z.string().optional(), text: z.string().optional() }))]);
const completion = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: content.nullish(), refusal: z.string().nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).partial().nullish().catch(null),
});
const refusal = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

export function endpointModel(endpoint: JudgeEndpoint): Model {
  const { model, timeoutMs = DEFAULT_TIMEOUT_MS } = endpoint;
  const ask: Model["ask"] = async (prompt, stop) => {
    // A signal also covers a body that stalls, and the waits between tries.
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      return await complete(endpoint, prompt, stop ? AbortSignal.any([stop, timeout]) : timeout);
    } catch {
      return {
        failure: timeout.aborted ? `it gave no answer in ${timeoutMs / 1000} s` : "its endpoint could not be reached",
      };
    }
  };
  return { model, ask };
}

async function complete(endpoint: JudgeEndpoint, prompt: Prompt, signal: AbortSignal, attempt = 0): Promise<Reply> {
  const address = new URL(endpoint.url);
  address.pathname = address.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
  const messages = [
    { role: "system", content: prompt.system },
    { role: "user", content: prompt.text },
  ];
  const response = await ky
    .post(address, {
      json: { model: endpoint.model, messages, ...SETTINGS[attempt] },
      headers: endpoint.apiKey ? { authorization: `Bearer ${endpoint.apiKey}` } : {},
      // Repository text goes to the operator's address and no other.
      redirect: "manual",
      retry: { limit: 2, methods: ["post"], statusCodes: [408, 429, 500, 502, 503, 504, 529], maxRetryAfter: 30_000 },
      timeout: false,
      signal,
    })
    .catch((error: unknown) => {
      if (error instanceof HTTPError) return error.response;
      throw error;
    });
  const body = parseJson(await response.text());
  const reason = refusal.safeParse(body).data ?? "";
  if (response.ok && !reason) return replyIn(body, prompt);
  if ([400, 422].includes(response.status) && REFUSED_SETTING.test(reason) && attempt + 1 < SETTINGS.length) {
    return complete(endpoint, prompt, signal, attempt + 1);
  }
  return {
    failure: `its endpoint answered with status ${response.status}${reason && `, ${code(withoutAddress(reason, endpoint))}`}`,
  };
}

function replyIn(body: unknown, prompt: Prompt): Reply {
  const { choices: [choice] = [], usage } = completion.safeParse(body).data ?? {};
  if (!choice) return { failure: "its endpoint did not answer with a chat completion" };
  const read = usage?.prompt_tokens;
  const spent = { tokens: read ? read + (usage.completion_tokens ?? 0) : undefined };
  const { content: parts, refusal: refused } = choice.message;
  if (read && read < prompt.tokens * LEAST_SHARE_READ) {
    const share = `${formatNumber(read)} of a question's ${formatNumber(prompt.tokens)} tokens`;
    return { ...spent, failure: `its endpoint read only ${share}, so the model needs a larger context window` };
  }
  if (choice.finish_reason === "length") return { ...spent, failure: "it ran out of tokens before it had answered" };
  if (refused || choice.finish_reason === "content_filter") {
    return { ...spent, failure: `it refused to answer${refused ? `, ${code(refused)}` : ""}` };
  }
  const text = Array.isArray(parts)
    ? parts.map((part) => (part.type === "reasoning" ? "" : (part.text ?? ""))).join("")
    : parts;
  return { ...spent, text: text ?? "" };
}

/** Reports are read by people who must not learn the operator's key, host or account. */
function withoutAddress(text: string, { url, apiKey }: JudgeEndpoint): string {
  const own = [apiKey, new URL(url).hostname].flatMap((secret) => secret || []);
  return own
    .reduce((rest, secret) => rest.replaceAll(secret, "…"), text.slice(0, 1_000))
    .replace(/https?:\/\/\S+|\b(?:sk|org|proj)[-_]\S+|\S*\*{3}\S*/g, "…");
}
