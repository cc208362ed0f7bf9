import { Octokit } from "@octokit/rest";
import nock from "nock";
import { afterEach, expect, test } from "vitest";
import { ExpectedError } from "../../src/expected-error.js";
import { OFTEN_ABSENT, prepareClient, turnsApart } from "../../src/github/client.js";
import { classifyFailure } from "../../src/github/failure.js";
import { strictFetch } from "../../src/github/network.js";

const API = "http://127.0.0.1:1";
const PULL = "/repos/acme/shop/pulls/1";
const pull = { owner: "acme", repo: "shop", pull_number: 1 };
const log = { debug() {}, info() {}, warn() {}, error() {} };
const octokit = prepareClient(
  new Octokit({ baseUrl: API, log, request: { fetch: strictFetch } }),
  turnsApart(0),
  [0, 0],
);
const spent = () => ({ "x-ratelimit-remaining": "0", "x-ratelimit-reset": `${Math.ceil(Date.now() / 1000) + 600}` });

afterEach(() => nock.cleanAll());

test.each([502, 404])("a read is repeated after a %i, and names the API's version", async (status) => {
  const github = nock(API, { reqheaders: { "x-github-api-version": "2022-11-28" } });
  github.get(PULL).reply(status).get(PULL).reply(200, { number: 1 });
  expect((await octokit.rest.pulls.get(pull)).data).toEqual({ number: 1 });
});

test("a write that may have landed is not repeated, nor a read that often finds nothing", async () => {
  nock(API).patch(PULL).reply(502).patch(PULL).reply(200).get(PULL).reply(404).get(PULL).reply(200);
  await expect(octokit.rest.pulls.update(pull)).rejects.toMatchObject({ status: 502 });
  await expect(octokit.rest.pulls.get({ ...pull, ...OFTEN_ABSENT })).rejects.toMatchObject({ status: 404 });
});

test.each([
  [503, "", {}, { kind: "unavailable", retry: true }],
  [404, "", {}, { kind: "missing", retry: true }],
  [422, "No commit found for SHA: 0a", {}, { kind: "missing", retry: true }],
  [422, "Validation Failed", {}, { kind: "refused", retry: false }],
  [422, "was submitted too quickly", {}, { kind: "rate-limit", waitMs: 60_000 }],
  [429, "", {}, { kind: "rate-limit", waitMs: 60_000, isSecondaryLimit: true }],
  [403, "", { "retry-after": "7" }, { kind: "rate-limit", waitMs: 7000, isSecondaryLimit: true }],
  [403, "", spent(), { kind: "rate-limit", waitMs: expect.closeTo(600_000, -5), isSecondaryLimit: false }],
  [401, "", {}, { kind: "credentials", retry: true }],
  [403, "", { "x-accepted-github-permissions": "checks=write" }, { cause: expect.stringContaining("checks=write") }],
])("classifies %i %s %o", async (status, message, headers, failure) => {
  nock(API).patch(PULL).times(3).reply(status, { message }, headers);
  expect(await octokit.rest.pulls.update(pull).catch(classifyFailure)).toMatchObject(failure);
});

test("classifies a broken connection, and GraphQL's limit in an answer of 200", async () => {
  nock(API).patch(PULL).replyWithError("reset");
  nock(API)
    .post("/graphql")
    .reply(200, { errors: [{ type: "RATE_LIMITED", message: "" }] }, spent());
  expect(await octokit.rest.pulls.update(pull).catch(classifyFailure)).toMatchObject({ kind: "unavailable" });
  expect(await octokit.graphql("{ viewer { login } }").catch(classifyFailure)).toMatchObject({ kind: "rate-limit" });
});

test("classifies its own errors without repeating a message that could hold file text", () => {
  expect(classifyFailure(new ExpectedError("Too large."))).toMatchObject({ retry: false, cause: "Too large." });
  expect(classifyFailure(new SyntaxError("private text")).cause).not.toContain("private");
  expect(classifyFailure(undefined).kind).toBe("bug");
});
