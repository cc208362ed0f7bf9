import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { GitHubApp } from "../../src/app/github-app.js";
import { createLog } from "../../src/app/log.js";
import { createMetrics } from "../../src/app/metrics.js";
import { MissedDeliveries } from "../../src/app/recovery/missed-deliveries.js";
import { startRecovery } from "../../src/app/recovery/recovery.js";
import { UnfinishedChecks } from "../../src/app/recovery/unfinished-checks.js";
import { settingsFrom } from "../../src/app/settings.js";
import { pullSubject, startRun } from "../../src/github/check/runs.js";
import { eventually, stubServer } from "./support/fixtures.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

async function world(env = {}) {
  const github = await startLocalGitHub();
  const stopping = new AbortController();
  onTestFinished(() => {
    stopping.abort();
    return github.stop();
  });
  const settings = settingsFrom({ ...github.appEnv, WRITE_PAUSE_MS: "0", ...env });
  const metrics = createMetrics();
  const app = new GitHubApp(settings, metrics, async () => true);
  const queued = [];
  const enqueue = async (job) => void queued.push(job);
  const round = { github: app, metrics, log: createLog("silent"), signal: stopping.signal, enqueue };
  const repository = await github.createRepository("acme/shop", { files: { "README.md": "Shop\n" } });
  repository.installation.createdAt -= 30 * DAY;
  async function openPull(age = 0, target = repository) {
    const pull = await target.openPull({ changes: { "a.txt": `${target.pulls.length}` } });
    pull.updatedAt -= age;
    return pull;
  }
  return { github, settings, round, queued, repository, openPull };
}

describe("missed deliveries", () => {
  /** Logs a past delivery, as `status` answered it `age` ago. */
  async function past(github, event, status, age = MINUTE, repeats?) {
    const delivery = await (repeats ? github.redeliver(repeats) : github.deliver(event));
    return Object.assign(delivery, { status, deliveredAt: new Date(Date.now() - age).toISOString() });
  }
  const redelivered = (github) =>
    github.requests.flatMap((line) => /^POST \/app\/hook\/deliveries\/(\d+)/.exec(line)?.[1] ?? []);
  const idsOf = (...deliveries) => deliveries.map(({ id }) => String(id));

  test("are those of handled events that never succeeded, across pages, oldest first", async () => {
    const { github, round, openPull } = await world();
    const pull = await openPull();
    await past(github, pull.event("opened"), 0, 4 * DAY);
    const unanswered = await past(github, pull.event("opened"), 0, DAY);
    const mended = await past(github, pull.event("synchronize"), 503);
    for (let n = 0; n < 120; n++) await past(github, pull.event("labeled"), 0);
    await past(github, undefined, 202, MINUTE, mended);
    await past(github, pull.event("synchronize"), 413);
    const wrongSecret = await past(github, pull.event("closed"), 401);
    await new MissedDeliveries(false).sweep(round);
    expect(redelivered(github)).toEqual(idsOf(unanswered, wrongSecret));
  });

  test("are asked for a bounded number of times", async () => {
    const { github, round, openPull } = await world();
    await past(github, (await openPull()).event("opened"), 0);
    const missed = new MissedDeliveries(false);
    for (let n = 0; n < 14; n++) await missed.sweep(round);
    expect(redelivered(github)).toHaveLength(10);
  });

  test("are asked for with the pause that GitHub wants between writes", async () => {
    const { github, round, openPull } = await world({ WRITE_PAUSE_MS: "300" });
    github.limits.writeGapMs = 100;
    const pull = await openPull();
    for (const event of [pull.event("opened"), pull.event("closed"), await pull.repository.push("main", { a: "" })]) {
      await past(github, event, 0);
    }
    expect(await new MissedDeliveries(false).sweep(round)).toBe(true);
    expect(redelivered(github)).toHaveLength(3);
  });

  test("resume after a failure without asking twice", async () => {
    const { github, round, openPull } = await world();
    const pull = await openPull();
    const [first, second] = [await past(github, pull.event("opened"), 0), await past(github, pull.event("closed"), 0)];
    github.faults.add(new RegExp(`${second.id}/attempts`), { kind: "error" });
    const missed = new MissedDeliveries(false);
    expect(await missed.sweep(round)).toBe(false);
    await missed.sweep(round);
    expect(redelivered(github)).toHaveLength(3);
    expect(redelivered(github).filter((id) => id === String(first.id))).toHaveLength(1);
  });

  test("include a merge group that an in-process queue may have lost, once", async () => {
    const { github, round, openPull } = await world();
    const pull = await openPull();
    const { event } = await pull.enqueue({ "b.txt": "b" });
    await past(github, event(), 202, 2 * HOUR);
    const lastMoment = await past(github, event(), 202, HOUR + MINUTE);
    await past(github, pull.event("opened"), 202, HOUR);
    await new MissedDeliveries(false).sweep(round);
    expect(redelivered(github)).toEqual([]);

    github.webhookUrl = (await stubServer(() => ({ status: 202 }))).url;
    await new MissedDeliveries(true).sweep(round);
    await eventually(() => expect(github.deliveries).toHaveLength(4));
    await new MissedDeliveries(true).sweep(round);
    expect(redelivered(github)).toEqual(idsOf(lastMoment));
  });

  test("include a Re-run that an in-process queue may have lost", async () => {
    const { github, round, repository, openPull } = await world();
    const rerun = await past(github, repository.rerunSuite((await openPull()).headSha, "dana"), 202);
    await new MissedDeliveries(true).sweep(round);
    expect(redelivered(github)).toEqual(idsOf(rerun));
  });
});

describe("pull requests without a check", () => {
  const summary = (queued) => queued.map(({ owner, number, quiet }) => `${owner}#${number}${quiet ? " quiet" : ""}`);

  test("get a review, a quiet one if they are old or predate the installation", async () => {
    const { github, round, queued, openPull } = await world();
    await openPull(HOUR);
    (await openPull()).close();
    await openPull(5 * DAY);
    await openPull(HOUR, await github.createRepository("fresh/shop"));
    expect(await new UnfinishedChecks(HOUR).sweep(round)).toBe(true);
    expect(summary(queued)).toEqual(["acme#1", "acme#3 quiet", "fresh#1 quiet"]);
  });

  test("have the unfinished runs on their earlier heads tidied too", async () => {
    const { github, repository, round, queued, openPull } = await world();
    const pull = await openPull();
    const [replaced, before] = [pull.headSha, await pull.forcePush({ "b.txt": "b" })];
    const api = {
      octokit: await round.github.client(repository.installation.id),
      repo: { owner: "acme", repo: "shop" },
      app: github.app,
    };
    for (const sha of [replaced, before])
      await startRun(api, pullSubject({ number: 1, head: { sha }, base: { ref: "main" } }));
    await pull.push({ "d.txt": "d" });
    await pull.push({ "c.txt": "c" });
    await new UnfinishedChecks(HOUR).sweep(round);
    expect(queued).toMatchObject([{ kind: "review" }, { kind: "commit", sha: before }, { sha: replaced }]);
  });

  test("cost little when there are many old ones, and nothing until the next visit", async () => {
    const { github, round, queued, openPull } = await world();
    for (let n = 0; n < 120; n++) await openPull(10 * DAY);
    const checks = new UnfinishedChecks(HOUR);
    await checks.sweep(round);
    expect(queued).toHaveLength(30);
    expect(github.requests.length).toBeLessThan(40);
    github.requests.length = 0;
    await checks.sweep(round);
    expect(github.requests).toEqual(["GET /app/installations"]);
  });

  test("are found in other repositories when one fails, and in that one the next time", async () => {
    const { github, round, queued, openPull } = await world();
    await openPull();
    await openPull(0, await github.createRepository("acme/other"));
    github.faults.add(/shop\/pulls$/, { kind: "reset", times: 3 });
    const checks = new UnfinishedChecks(HOUR);
    expect([await checks.sweep(round), await checks.sweep(round)]).toEqual([false, true]);
    expect(queued.map(({ repo }) => repo)).toEqual(["other", "shop"]);
  });

  test("wait for a rate limit", async () => {
    const { github, round, openPull } = await world();
    await openPull(0, await github.createRepository("acme/other"));
    github.faults.add(/pulls$/, { kind: "secondary-limit", seconds: 600 });
    const checks = new UnfinishedChecks(HOUR);
    await checks.sweep(round);
    await checks.sweep(round);
    expect(github.requests.filter((line) => line.endsWith("/pulls"))).toHaveLength(1);
  });

  test("leave half of the rate limit alone", async () => {
    const { repository, round, queued, openPull } = await world();
    for (let n = 0; n < 10; n++) await openPull();
    repository.installation.requestsLeft = 2550;
    await new UnfinishedChecks(HOUR).sweep(round);
    expect(queued).toHaveLength(3);
  });
});

describe("rounds", () => {
  const start = ({ round, settings }, queue) =>
    startRecovery({
      ...round,
      settings,
      jobs: { add: round.enqueue },
      queue: { isReachable: async () => true, claim: async () => true, ...queue },
    });

  test("come again soon after one that failed", async () => {
    const parts = await world({ RETRY_BASE_MS: "5" });
    await parts.openPull();
    parts.github.faults.add(/^GET \/app\/installations$/, { kind: "error", times: 6 });
    await start(parts, {});
    await eventually(() => expect(parts.queued).toHaveLength(1));
  });

  test("come on a timer, on the replica that claims them", async () => {
    const parts = await world({ RECOVERY_INTERVAL_SECONDS: "1" });
    const claim = vi.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true).mockResolvedValue(false);
    await start(parts, { claim });
    await eventually(() => expect(claim.mock.calls.length).toBeGreaterThanOrEqual(3));
    expect(parts.github.requests.filter((line) => line === "GET /app/hook/deliveries")).toHaveLength(2);
  });
});
