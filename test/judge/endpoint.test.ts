import { expect, onTestFinished, test, vi } from "vitest";
import { wholeNumberFrom } from "../../src/environment.js";
import { endpointModel } from "../../src/judge/models/endpoint.js";
import { judgeEndpointFrom } from "../../src/judge/options.js";
import { completion, endpoint } from "../support/judge.js";

const PROMPT = { system: "Judge.", text: "1| A rule.", tokens: 9_000 };
const refusal = (status, message, headers = {}) => ({ status, headers, body: { error: { message } } });

async function asked(replies, settings = {}) {
  const server = await endpoint(() => (replies.length > 1 ? replies.shift() : replies[0]));
  const reply = await endpointModel({ ...server, ...settings }).ask(PROMPT);
  return { reply, requests: server.requests };
}

test("sends its own key, and nothing of the OPENAI_ variables", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("OPENAI_API_KEY", "theirs").stubEnv("OPENAI_CUSTOM_HEADERS", "x-team: theirs");
  const { requests } = await asked(["{}"], { apiKey: "ours" });
  expect(requests).toMatchObject([{ url: "/v1/chat/completions", headers: { authorization: "Bearer ours" } }]);
  expect(JSON.stringify(requests)).not.toContain("theirs");
});

test.each(["/", "/chat/completions"])("takes an address that ends in %s", async (end) => {
  const server = await endpoint(() => "{}");
  await endpointModel({ ...server, url: server.url + end }).ask(PROMPT);
  expect(server.requests[0].url).toBe("/v1/chat/completions");
});

test("drops the settings that a reasoning model refuses", async () => {
  const { reply, requests } = await asked([refusal(400, "Unsupported parameter: 'max_tokens'"), "{}"]);
  expect(reply.text).toBe("{}");
  expect(Object.keys(requests[1].body)).toEqual(["model", "messages", "max_completion_tokens"]);
});

test("tries again after a 429", async () => {
  expect((await asked([refusal(429, "Slow down", { "retry-after": "0" }), "{}"])).reply.text).toBe("{}");
});

test("joins content that comes in parts, and counts the provider's tokens", async () => {
  const { body } = completion([
    { type: "thinking", thinking: "Hm" },
    { type: "text", text: "{" },
    { type: "text", text: "}" },
  ]);
  const usage = { prompt_tokens: 9_500, completion_tokens: 70 };
  expect((await asked([{ body: { ...body, usage } }])).reply).toEqual({ text: "{}", tokens: 9_570 });
});

test.each([
  ["ran out of tokens", completion("", { finish_reason: "length" })],
  [
    "read only 4,096 of a question's 9,000 tokens",
    { body: { ...completion("{}").body, usage: { prompt_tokens: 4_096 } } },
  ],
  ["refused to answer", completion(null, { finish_reason: "content_filter" })],
  ["status 404, `No such model`", refusal(404, "No such model")],
  ["status 401, `Key … is wrong at …`", refusal(401, "Key ours is wrong at 127.0.0.1")],
  ["status 307", { status: 307, headers: { location: "/elsewhere" } }],
  ["did not answer with a chat completion", { body: "<html>" }],
])("says that it %s", async (cause, answer) => {
  const { reply, requests } = await asked([answer], { apiKey: "ours" });
  expect(reply.failure).toContain(cause);
  expect(requests).toHaveLength(1);
});

test("stops waiting", async () => {
  expect((await asked([new Promise(() => {})], { timeoutMs: 50 })).reply).toEqual({
    failure: "it gave no answer in 0.05 s",
  });
});

test("a bad setting is refused by its name", () => {
  expect(() => judgeEndpointFrom({ JUDGE_URL: "localhost:11434", JUDGE_MODEL: "any" })).toThrow("JUDGE_URL must be");
  expect(() => wholeNumberFrom({ CAP: "10.000" }, "CAP", 1)).toThrow("CAP must be a whole number");
  expect(wholeNumberFrom({ CAP: " 50,000 " }, "CAP", 1)).toBe(50_000);
});
