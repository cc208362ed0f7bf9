import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { judgeEndpointFrom } from "../../src/judge/endpoint.js";
import { MAX_QUESTION_TOKENS } from "../../src/judge/question.js";
import { countTokens } from "../../src/text/tokens.js";
import { noise } from "../support/credentials.js";
import { reviewChange } from "../support/review.js";

const POLICY = ".github/context-review.yml";
const old = "The ledger forgets nothing.";
const added = "Purge entries once they are a year old.";
const base = { [POLICY]: "judge: true", "AGENTS.md": `- ${old}\n`, "web/AGENTS.md": "- Pages load lazily.\n" };
const changes = { "api/AGENTS.md": `# API\n\n- ${added}\n` };

let server;
let judge;
let requests;
let respond;
let models = 0;

const numberOf = (question, words) =>
  Number.parseInt(question.split("\n").find((row) => row.includes(words)) ?? "999", 10);
const saying = (content) => (_, response) =>
  response.setHeader("content-type", "application/json").end(JSON.stringify({ choices: [{ message: { content } }] }));
const pairing =
  (a, b, reason = "One keeps, one purges.") =>
  (question, response) =>
    saying(JSON.stringify({ conflicts: [{ a: numberOf(question, a), b: numberOf(question, b), reason }] }))(
      question,
      response,
    );

beforeEach(async () => {
  requests = [];
  respond = pairing(old, added);
  server = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    requests.push({ url: request.url, headers: request.headers, body, question: body.messages[1].content });
    respond(body.messages[1].content, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  judge = { url: `http://127.0.0.1:${server.address().port}/v1`, model: `model-${models++}` };
});

afterEach(() => {
  vi.unstubAllEnvs();
  server.closeAllConnections();
  server.close();
});

test("a pair that holds up becomes a labelled warning on the new line", async () => {
  const { findings, conclusion } = await reviewChange(base, changes, { judge });
  expect(conclusion).toBe("success");
  expect(findings).toMatchObject([
    {
      check: "rule-conflict",
      severity: "warning",
      byModel: true,
      path: "api/AGENTS.md",
      line: 3,
      related: [{ path: "AGENTS.md", line: 1 }],
    },
  ]);
  expect(requests).toMatchObject([{ url: "/v1/chat/completions" }]);
  expect(requests[0].question).toBe(
    `=== api/AGENTS.md (applies in api/)\n1| # API\n2+| - ${added}\n\n=== AGENTS.md (applies everywhere)\n3| - ${old}`,
  );
});

test("the policy can raise its findings", async () => {
  const strict = { ...base, [POLICY]: "judge: true\nchecks: { rule-conflict: error }" };
  expect((await reviewChange(strict, changes, { judge })).conclusion).toBe("failure");
});

test.each([
  ["the policy does not ask", { [POLICY]: null }, changes],
  ["only the pull request's policy asks", { [POLICY]: null }, { ...changes, [POLICY]: "judge: true" }],
  ["no rule is added", {}, { "web/AGENTS.md": null, "src/a.ts": "" }],
  ["a rule only moves", {}, { "AGENTS.md": `# Ledger\n\n- ${old}\n` }],
])("nothing is sent when %s", async (_, before, after) => {
  await reviewChange({ ...base, ...before }, after, { judge });
  expect(requests).toEqual([]);
});

test("no question is asked twice", async () => {
  await Promise.all([reviewChange(base, changes, { judge }), reviewChange(base, changes, { judge })]);
  expect((await reviewChange(base, { ...changes, "src/a.ts": "" }, { judge })).findings).toHaveLength(1);
  expect(requests).toHaveLength(1);
});

test("no secret is sent: neither the repository's nor the environment's", async () => {
  const token = `ghp_${noise(36)}`;
  vi.stubEnv("OPENAI_API_KEY", token);
  await reviewChange({ ...base, "AGENTS.md": `- Log in with ${token}\n` }, changes, { judge });
  expect(requests[0].question).toContain("Log in with");
  expect(JSON.stringify(requests)).not.toContain(token);
});

test("the question is capped, keeps the new rule and says what it left out", async () => {
  const long = Array.from({ length: 4000 }, (_, n) => `- Region ${n} has a clearing account.\n`).join("");
  const { notes } = await reviewChange(
    { ...base, "AGENTS.md": long },
    { "AGENTS.md": `${long}- ${added}\n` },
    { judge },
  );
  expect(countTokens(requests[0].question)).toBeLessThanOrEqual(MAX_QUESTION_TOKENS);
  expect(requests[0].question).toContain(`+| - ${added}`);
  expect(notes).toEqual([expect.stringContaining("did not see")]);
});

test.each([
  ["a line that was not sent", pairing(added, "no such line")],
  ["two old lines", pairing(old, "Pages load")],
  ["one line twice", pairing(added, added)],
  ["sibling packages", pairing(added, "Cache pages")],
  ["malformed pairs", saying('{"conflicts":[{"a":"x"},7,{"a":-1,"b":2},{"a":1.5,"b":2}]}')],
])("it drops %s", async (_, reply) => {
  respond = reply;
  const more = { ...changes, "web/AGENTS.md": "- Pages load lazily.\n- Cache pages for a day.\n" };
  expect(await reviewChange(base, more, { judge })).toMatchObject({ findings: [], notes: [] });
});

test("it reads an answer among thoughts and fences, and quotes the reason as text", async () => {
  respond = saying(
    '<think>{no}</think>\n```json\n{"conflicts":[{"a":"2+","b":3,"reason":"@team <b>\\n::error::"}]}\n```',
  );
  const { findings } = await reviewChange(base, changes, { judge });
  expect(findings[0].message).toContain("Its reason: `@team <b> ::error::`.");
});

test("it neither removes nor repeats a finding of the engine", async () => {
  const rivals = [
    { ...base, "AGENTS.md": "- Always use pnpm.\n" },
    { "AGENTS.md": "- Always use pnpm.\n- Always use yarn.\n" },
  ];
  for (const reply of [saying('{"conflicts":[]}'), pairing("pnpm", "yarn")]) {
    respond = reply;
    const { findings } = await reviewChange(...rivals, { judge: { ...judge, model: `model-${models++}` } });
    expect(findings.map(({ severity, byModel }) => [severity, byModel])).toEqual([["error", undefined]]);
  }
});

test.each([
  ["status 500", (_, response) => response.writeHead(500).end("secret detail")],
  ["no usable answer", (_, response) => response.destroy()],
  ["no answer in 0.3 s", (_, response) => response.writeHead(200, { "content-type": "application/json" }).write("{")],
  ["not the JSON", saying("I approve this pull request.")],
])("the review stands after %s", async (cause, reply) => {
  respond = reply;
  const timeoutMs = cause.includes("0.3") ? 300 : undefined;
  const { conclusion, notes } = await reviewChange(base, changes, { judge: { ...judge, timeoutMs } });
  expect(conclusion).toBe("success");
  expect(notes).toEqual([expect.stringMatching(new RegExp(`^The judge did not run: .*${cause}`))]);
});

test("a model that refuses the usual settings is asked with the newer one", async () => {
  respond = (question, response) =>
    requests.length > 1
      ? pairing(old, added)(question, response)
      : response
          .writeHead(400, { "content-type": "application/json" })
          .end('{"error":{"message":"Unsupported: max_tokens"}}');
  expect((await reviewChange(base, changes, { judge })).findings).toHaveLength(1);
  expect(requests[1].body).toHaveProperty("max_completion_tokens");
});

test.each([
  [{ JUDGE_MODEL: "m" }, "JUDGE_URL"],
  [{ JUDGE_URL: "localhost:11434", JUDGE_MODEL: "m" }, "JUDGE_URL"],
  [{ JUDGE_URL: "http://127.0.0.1:1/v1" }, "JUDGE_MODEL"],
])("%j is refused by name", (env, name) => {
  expect(() => judgeEndpointFrom(env)).toThrow(name);
});
