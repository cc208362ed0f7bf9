import { Readable } from "node:stream";
import { Webhooks } from "@octokit/webhooks";
import { describe, expect, onTestFinished, test } from "vitest";
import { startApp } from "../../src/app/app.js";
import { settingsFrom } from "../../src/app/settings.js";
import { MAX_WEBHOOK_BYTES } from "../../src/limits.js";
import { eventually, PRIVATE_KEY, recordedLog, stubServer } from "./support/fixtures.js";
import { hasRedis, startRedis } from "./support/redis.js";

const [OLD, NEW] = ["a".repeat(40), "b".repeat(40)];
const place = { installation: { id: 5 }, repository: { name: "app", owner: { login: "acme" } } };
const pull = (action, rest = {}) => ({ action, pull_request: { number: 3, head: { sha: NEW } }, ...rest });
const run = (action, fields = {}, rest = {}) => ({
  action,
  check_run: { id: 9, name: "context-review", external_id: "pull:3", head_sha: NEW, ...fields },
  sender: { login: "mona" },
  ...rest,
});
const group = { merge_group: { head_sha: NEW, base_sha: OLD, head_ref: "refs/heads/q", base_ref: "refs/heads/main" } };

/** The App against a GitHub that allows nothing, so that every job ends on its first request. */
async function start(env = {}) {
  const github = await stubServer(() => ({ status: 403 }));
  const { log, lines } = recordedLog();
  const base = {
    APP_ID: "7",
    PRIVATE_KEY,
    WEBHOOK_SECRET: "hush",
    PORT: "0",
    RECOVERY_INTERVAL_SECONDS: "0",
    MAX_ATTEMPTS: "1",
    RETRY_BASE_MS: "1",
  };
  const app = await startApp(settingsFrom({ ...base, GITHUB_API_URL: github.url, ...env }), log);
  onTestFinished(() => app.stop());
  async function post(event, body, { secret = "hush", id = "d-1", headers = {} } = {}) {
    const signature = await new Webhooks({ secret }).sign(body);
    const usual = { "x-github-event": event, "x-github-delivery": id, "x-hub-signature-256": signature };
    return (await fetch(app.webhookUrl, { method: "POST", body, headers: { ...usual, ...headers } })).status;
  }
  return {
    app,
    lines,
    post,
    deliver: (event, payload, options?) => post(event, JSON.stringify({ ...place, ...payload }), options),
    get: async (path) => (await fetch(app.url + path)).status,
    queued: (id = "d-1") =>
      lines.filter(({ msg, delivery }) => msg === "Queued" && delivery === id).map(({ job }) => job),
  };
}

test("turns each event into its jobs", async () => {
  const { deliver, queued } = await start();
  const accept = { requested_action: { identifier: "accept" } };
  const cases = [
    ["pull_request", pull("opened"), ["pull/3"]],
    ["pull_request", pull("reopened"), ["pull/3"]],
    ["pull_request", pull("ready_for_review"), ["pull/3"]],
    ["pull_request", pull("synchronize", { before: OLD }), ["pull/3", `commit/${OLD}`]],
    ["pull_request", pull("edited", { changes: { base: { ref: { from: "next" } } } }), ["pull/3"]],
    ["pull_request", pull("edited", { changes: { title: { from: "Old" } } }), []],
    ["pull_request", pull("stacked"), ["pull/3"]],
    ["pull_request", pull("labeled"), []],
    ["pull_request", pull("closed"), [`commit/${NEW}`]],
    ["check_run", run("rerequested"), ["pull/3/force"]],
    ["check_run", run("rerequested", { external_id: "merge-group" }), [`commit/${NEW}/force`]],
    ["check_run", run("rerequested", { name: "build" }), []],
    ["check_run", run("requested_action", {}, accept), ["pull/3/accept/9/mona"]],
    ["check_run", run("requested_action", {}, { requested_action: { identifier: "fix" } }), []],
    ["check_run", run("completed"), []],
    ["check_suite", { action: "rerequested", check_suite: { head_sha: NEW } }, [`commit/${NEW}/force`]],
    ["check_suite", { action: "requested", check_suite: { head_sha: NEW } }, []],
    ["merge_group", { action: "checks_requested", ...group }, [`queue/${NEW}`]],
    ["merge_group", { action: "destroyed", ...group }, [`commit/${NEW}`]],
    ["push", { ref: "refs/heads/main", before: OLD, after: NEW }, [`push/main/${OLD}/${NEW}`]],
    ["push", { ref: "refs/heads/new", before: "0".repeat(40), after: NEW }, []],
    ["push", { ref: "refs/tags/v1", before: OLD, after: NEW }, []],
    ["installation", { action: "deleted" }, []],
    ["ping", { installation: undefined, repository: undefined }, []],
    ["event_of_the_future", { action: "happened" }, []],
  ];
  for (const [index, [event, payload, jobs]] of cases.entries()) {
    const id = `${event}.${payload.action} ${index}`;
    expect([await deliver(event, payload, { id }), queued(id)], id).toEqual([
      202,
      jobs.map((job) => `acme/app/${job}`),
    ]);
  }
});

test("follows the first push to the default branch of the owner's repository", async () => {
  const { deliver, queued } = await start();
  const repository = { name: ".github", owner: { login: "acme" }, default_branch: "main" };
  for (const ref of ["refs/heads/draft", "refs/heads/main"]) {
    await deliver("push", { ref, before: "0".repeat(40), after: NEW, repository });
  }
  expect(queued()).toEqual(["acme/.github/owner//newest"]);
});

test("refuses what GitHub did not sign, and logs none of it", async () => {
  const { deliver, queued, lines } = await start();
  const payload = pull("opened", { note: "PAYLOAD TEXT" });
  expect(await deliver("pull_request", payload, { secret: "development" })).toBe(401);
  for (const signature of ["", "sha256=", "sha1=abc", `sha256=${"é".repeat(64)}`]) {
    expect(await deliver("pull_request", payload, { headers: { "x-hub-signature-256": signature } })).toBe(401);
  }
  expect(queued()).toEqual([]);
  expect(lines.filter(({ status, delivery }) => status === 401 && delivery === "d-1")).toHaveLength(5);
  expect(JSON.stringify(lines)).not.toMatch(/PAYLOAD TEXT|hush/);
});

test("answers 400 to a signed body that makes no sense", async () => {
  const { post, deliver, queued } = await start();
  for (const body of ["{", "null", "[]", '{"action":"opened"}']) expect(await post("pull_request", body)).toBe(400);
  expect(await deliver("pull_request", pull("opened", { installation: undefined }))).toBe(400);
  expect(await deliver("pull_request", pull("opened"), { id: "" })).toBe(400);
  expect(queued()).toEqual([]);
});

test("takes a body of 25 MB and no more, with or without a length", async () => {
  const { app, post } = await start();
  const bodyOf = (bytes) => `{"zen":"${"z".repeat(bytes - 10)}"}`;
  expect(await post("ping", bodyOf(MAX_WEBHOOK_BYTES))).toBe(202);
  expect(await post("ping", bodyOf(MAX_WEBHOOK_BYTES + 1))).toBe(413);
  const headers = { "x-github-event": "ping", "x-github-delivery": "d-2", "x-hub-signature-256": "sha256=0" };
  const body = Readable.toWeb(Readable.from(Array(26).fill(Buffer.alloc(1024 * 1024))));
  expect((await fetch(app.webhookUrl, { method: "POST", headers, body, duplex: "half" })).status).toBe(413);
});

test("serves health, readiness and metrics", async () => {
  const { app, get, deliver } = await start();
  const paths = ["/healthz", "/readyz?probe", "/api/github/webhooks", "/", "/constructor"];
  expect(await Promise.all(paths.map(get))).toEqual([200, 200, 405, 404, 404]);
  await deliver("pull_request", pull("opened"));
  await app.idle();
  const metrics = await (await fetch(`${app.url}/metrics`)).text();
  expect(metrics).toContain('context_review_deliveries_total{status="202"} 1\n');
  expect(metrics).toContain("context_review_queue_depth 0\n");
  expect(metrics).not.toContain("acme");
});

test("names the setting when it cannot listen", async () => {
  const { app } = await start();
  await expect(start({ PORT: new URL(app.url).port })).rejects.toThrow(/^PORT \d+ is in use/);
});

describe.runIf(hasRedis())("with Redis", () => {
  test("is alive but not ready, and fails deliveries, once Redis is down", async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const { get, deliver, lines } = await start({ QUEUE_REDIS_URL: redis.url });
    expect([await get("/readyz"), await deliver("pull_request", pull("opened"))]).toEqual([200, 202]);
    await redis.stop();
    expect(await deliver("pull_request", pull("opened"))).toBe(503);
    expect([await get("/readyz"), await get("/healthz"), await get("/metrics")]).toEqual([503, 200, 200]);
    await eventually(() => expect(JSON.stringify(lines)).toContain("QUEUE_REDIS_URL"));
  });
});
