import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { metric, spawnApp } from "./support/app-process.js";
import { eventually, PRIVATE_KEY, stubServer, temporaryFolder } from "./support/fixtures.js";
import { hasRedis, startRedis } from "./support/redis.js";

function serve(env, cwd = temporaryFolder(), flags = []) {
  const app = spawnApp(env, cwd, flags);
  onTestFinished(() => app.stop());
  return app;
}

async function world(env = {}) {
  const github = await startLocalGitHub();
  onTestFinished(() => github.stop());
  const repository = await github.createRepository("acme/shop", { files: { "CLAUDE.md": "Keep commits small.\n" } });
  return {
    github,
    openBroken: () => repository.openPull({ changes: { "CLAUDE.md": "PRIVATE WORDS.\n\n@docs/missing.md\n" } }),
    async start() {
      const app = serve({ ...github.appEnv, WRITE_PAUSE_MS: "0", RETRY_BASE_MS: "10", LOG_LEVEL: "trace", ...env });
      const url = await app.listening();
      github.webhookUrl = `${url}/api/github/webhooks`;
      return { ...app, url, idle: () => eventually(async () => expect(await metric(url, DEPTH)).toBe(0)) };
    },
  };
}

const DEPTH = "context_review_queue_depth";
const WITHOUT_RECOVERY = { RECOVERY_INTERVAL_SECONDS: "0" };

function expectReviewedOnce(pull) {
  expect(pull.checkRun).toMatchObject({ status: "completed", conclusion: "failure" });
  expect([pull.issueComments.length, pull.reviewComments.length]).toEqual([1, 1]);
}

describe("start-up", () => {
  test.each([
    ["WEBHOOK_SECRET", { APP_ID: "7", PRIVATE_KEY }],
    ["APP_ID", { NODE_ENV: "production" }],
    ["PORT", { PORT: "eighty" }],
  ])("stops with the name of %s and no stack trace", async (name, env) => {
    const app = serve({ GITHUB_API_URL: (await stubServer(() => undefined)).url, ...env });
    expect(await app.exited).toBe(2);
    expect(app.output).toEqual([expect.stringContaining(name)]);
  });

  test("reads the .env of the folder that -C names", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, ".env"), "PORT=eighty\n");
    const env = { GITHUB_API_URL: (await stubServer(() => undefined)).url };
    const app = serve(env, temporaryFolder(), ["-C", folder]);
    expect(await app.exited).toBe(2);
    expect(app.output).toEqual([expect.stringContaining("PORT")]);
  });

  test("registers an App when it has none, and then serves it", async () => {
    const body = { id: 7, slug: "ours", pem: PRIVATE_KEY, webhook_secret: "hush", html_url: "http://127.0.0.1/ours" };
    const github = await stubServer((call) => (/conversions$|^GET \/app$/.test(call) ? { body } : undefined));
    const folder = temporaryFolder();
    writeFileSync(join(folder, ".env"), `GITHUB_API_URL=${github.url}\n`);
    const app = serve({ PORT: "0" }, folder);
    const page = await app.printed(/Open (http:\/\/127\.0\.0\.1:\d+) /);
    const [, state] = /name="state" value="(.*?)"/.exec(await (await fetch(page)).text());
    await fetch(`${page}/registered?state=${state}&code=good`, { redirect: "manual" });
    expect((await fetch(`${await app.listening()}/readyz`)).status).toBe(200);
    await app.printed(/accepts the App's credentials/);
    expect(github.requests.at(-1).headers["x-github-api-version"]).toBe("2022-11-28");
  });
});

test("logs a review under its delivery's id, without file text or tokens", async () => {
  const { github, openBroken, start } = await world(WITHOUT_RECOVERY);
  const app = await start();
  const pull = await openBroken();
  github.faults.add(/^POST .*\/comments$/, { kind: "error-after" });
  await app.printed(/accepts the App's credentials/);
  const { guid } = await github.deliver(pull.event("opened"));
  await app.printed(/"Finished"/);
  await app.idle();
  expectReviewedOnce(pull);
  expect(new Set(app.output.slice(2).map((line) => JSON.parse(line).delivery))).toEqual(new Set([guid]));
  expect(app.output.join()).not.toMatch(/PRIVATE WORDS|missing\.md|ghs_|eyJ/);
  expect(await metric(app.url, "context_review_analysis_seconds_count")).toBeGreaterThan(0);
});

test("reviews once for a burst of pushes to the base, with its writes apart", async () => {
  const { github, openBroken, start } = await world({
    ...WITHOUT_RECOVERY,
    BASE_PUSH_DELAY_SECONDS: "2",
    WRITE_PAUSE_MS: "200",
  });
  github.limits.writeGapMs = 50;
  const app = await start();
  const pulls = [await openBroken(), await openBroken()];
  for (const pull of pulls) await github.deliver(pull.event("opened"));
  await app.idle();
  for (const n of [1, 2, 3])
    await github.deliver(
      await pulls[0].repository.push("main", {
        "docs/missing.md": `Part ${n}.\n`,
        ".claude/rules/a.md": `Rule ${n}.\n`,
      }),
    );
  await app.idle();
  expect(pulls.map(({ checkRun }) => checkRun.conclusion)).toEqual(["success", "success"]);
  // The log comes through a pipe, and can arrive after the metrics.
  await eventually(() => expect(app.output.filter((line) => /base-moved.*"Finished"/.test(line))).toHaveLength(2));
  expect(await metric(app.url, 'context_review_github_requests_total{status="403"}')).toBe(0);
});

test("takes a new token when GitHub has revoked the old one", async () => {
  const { github, openBroken, start } = await world(WITHOUT_RECOVERY);
  const app = await start();
  for (const pull of [await openBroken(), await openBroken()]) {
    await github.deliver(pull.event("opened"));
    await app.idle();
    expectReviewedOnce(pull);
    github.tokens.revoke();
  }
});

test("fails the check with the cause when it gives up, even if that fails at first", async () => {
  const { github, openBroken, start } = await world({ ...WITHOUT_RECOVERY, MAX_ATTEMPTS: "2" });
  const app = await start();
  const pull = await openBroken();
  github.faults.add(/git\/trees/, { kind: "error", status: 503, times: 999 });
  github.faults.add(/^PATCH .*check-runs/, { kind: "error", times: 2 });
  await github.deliver(pull.event("opened"));
  await app.idle();
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", output: { summary: expect.stringContaining("503") } });
});

test.each([404, 500])("reviews and accepts while start-up, recovery and GraphQL get %i", async (status) => {
  const { github, openBroken, start } = await world();
  github.faults.add(/^GET \/(app|installation)|graphql/, { kind: "error", status, times: Infinity });
  const app = await start();
  const pull = await openBroken();
  for (const action of ["opened", "reopened"]) {
    await github.deliver(pull.event(action));
    await app.idle();
    expectReviewedOnce(pull);
  }
  const { repository, checkRun } = pull;
  repository.roles.set("dana", "write");
  await pull.push({ "a.txt": "a" });
  await github.deliver(repository.click(checkRun, "dana", "accept"));
  await app.idle();
  expect(pull.checkRun.conclusion).toBe("success");
});

test("fails the check even if the pull request cannot be read", async () => {
  const { github, openBroken, start } = await world(WITHOUT_RECOVERY);
  const app = await start();
  const pull = await openBroken();
  github.faults.add(/pulls\/1$/, { kind: "error", status: 403, times: Infinity });
  await github.deliver(pull.event("opened"));
  await app.idle();
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", output: { summary: expect.stringContaining("403") } });
});

test("on SIGTERM refuses deliveries, finishes its review and exits 0", async () => {
  const { github, openBroken, start } = await world(WITHOUT_RECOVERY);
  const app = await start();
  const pull = await openBroken();
  const during = [];
  github.faults.before(/git\/trees/, async () => {
    app.stop("SIGTERM");
    await app.printed(/"Draining"/);
    for (const path of ["/readyz", "/healthz"]) during.push((await fetch(app.url + path)).status);
    during.push((await github.deliver(pull.event("reopened"))).status);
  });
  await github.deliver(pull.event("opened"));
  expect(await app.exited).toBe(0);
  expect(during).toEqual([503, 200, 503]);
  expectReviewedOnce(pull);
});

test("leaves a review that outlasts the drain unfinished, not failed", async () => {
  const { github, openBroken, start } = await world({ ...WITHOUT_RECOVERY, SHUTDOWN_SECONDS: "0" });
  const app = await start();
  const pull = await openBroken();
  github.faults.before(/graphql/, () => app.stop("SIGTERM"));
  await github.deliver(pull.event("opened"));
  expect(await app.exited).toBe(0);
  await sleep(100);
  expect(pull.checkRun.status).toBe("in_progress");
});

test("after SIGKILL and downtime, finishes the lost job and the missed delivery", async () => {
  const { github, openBroken, start } = await world();
  const first = await start();
  const interrupted = await openBroken();
  github.faults.before(/^POST .*\/reviews$/, () => first.stop("SIGKILL"));
  await github.deliver(interrupted.event("opened"));
  await first.exited;
  const queued = await interrupted.enqueue({ "b.txt": "b" });
  expect((await github.deliver(queued.event())).status).toBe(0);

  // GitHub may send the redelivery before this test has learnt the new port.
  github.faults.before(/attempts$/, () => restarted);
  const restarted = start();
  const second = await restarted;
  await eventually(() => expect(interrupted.repository.runsOn(queued.headSha).at(-1)?.conclusion).toBe("success"));
  await eventually(() => expectReviewedOnce(interrupted));
  await second.idle();
  expectReviewedOnce(interrupted);
});

test("after a fresh install, gives an older pull request its check and no comments", async () => {
  const { openBroken, start } = await world();
  const pull = await openBroken();
  pull.updatedAt -= 3_600_000;
  await (await start()).printed(/"Finished"/);
  expect(pull.checkRun.conclusion).toBe("failure");
  expect([...pull.issueComments, ...pull.reviewComments]).toEqual([]);
});

test.runIf(hasRedis())("with Redis, a second replica finishes the review of one that was killed", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const { github, openBroken, start } = await world({ ...WITHOUT_RECOVERY, QUEUE_REDIS_URL: redis.url });
  const first = await start();
  const pull = await openBroken();
  github.faults.before(/^POST .*\/reviews$/, () => first.stop("SIGKILL"));
  await github.deliver(pull.event("opened"));
  await first.exited;
  // Spares the test the 15 s for which a dead replica's lease lasts.
  const client = new Redis(redis.url);
  await client.del(await client.keys("*:tickets:*:lock"), await client.keys("*:tickets:stalled-check"));
  client.disconnect();
  await (await start()).printed(/"Finished"/);
  expectReviewedOnce(pull);
});
