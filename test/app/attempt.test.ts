import { expect, test, vi } from "vitest";
import { attempt } from "../../src/app/attempt.js";
import { createMetrics } from "../../src/app/metrics.js";
import { QueueFailure } from "../../src/app/queue/job-queue.js";
import { ExpectedError } from "../../src/expected-error.js";
import { giveUp as realGiveUp } from "../../src/github/give-up.js";
import { runJob } from "../../src/github/run-job.js";
import { recordedLog } from "./support/fixtures.js";

vi.mock("../../src/github/give-up.js");
vi.mock("../../src/github/run-job.js");

const job = { version: 1, kind: "review", installationId: 5, owner: "acme", repo: "app", number: 1 };
const metrics = createMetrics();

function httpError(status, headers = {}) {
  const request = { method: "POST", url: "http://127.0.0.1/x", headers: { authorization: "TOKEN" }, body: "FILE TEXT" };
  const response = { headers, data: { message: "Refused", errors: [{ value: "FILE TEXT" }] } };
  return Object.assign(new Error("Refused: FILE TEXT"), { name: "HttpError", status, request, response });
}

/** Tries a job as a queue would, with the errors that `run` and `giveUp` throw in turn, until it is over. */
async function play({ run = [], giveUp = [], queued = {}, crashes = 0 }) {
  const calls = [];
  const throwing = (errors, call) => {
    calls.push(call);
    if (errors.length) throw errors.shift();
  };
  vi.mocked(runJob).mockImplementation(async () => throwing(run, "run") ?? { outcome: "success", next: [] });
  vi.mocked(realGiveUp).mockImplementation(async (_job, cause) => throwing(giveUp, `give up: ${cause}`) ?? []);
  const github = { client() {}, identity() {}, forgetToken: vi.fn() };
  const settings = { maxAttempts: 3, retryBaseMs: 1000 };
  const { log, lines } = recordedLog();
  const retries = [];
  let body = { version: 1, job, delivery: "d-1", attempts: 0, ...queued };
  while (body) {
    const retry = await attempt(body, crashes, { github, settings, metrics, log });
    if (retry) retries.push(retry);
    body = retry && JSON.parse(JSON.stringify(retry.body));
  }
  return { calls, retries, lines, github };
}

const times = (count, error) => Array(count).fill(error);
const AWAY = "give up: GitHub answered with status 502.";

test("retries with growing waits", async () => {
  const { calls, retries } = await play({ run: [httpError(502), new QueueFailure("Down.")] });
  expect(calls).toEqual(["run", "run", "run"]);
  expect(retries[0].afterMs).toBeGreaterThanOrEqual(500);
  expect(retries[1].afterMs).toBeGreaterThanOrEqual(Math.max(1000, retries[0].afterMs));
  expect(retries.some(({ holdGroup }) => holdGroup)).toBe(false);
});

test("fails the check after the last attempt", async () => {
  expect((await play({ run: times(9, httpError(502)) })).calls).toEqual(["run", "run", "run", AWAY]);
});

test("reviews after all when GitHub was away for giving up too", async () => {
  const { calls } = await play({ run: times(3, httpError(502)), giveUp: [httpError(502)] });
  expect(calls).toEqual(["run", "run", "run", AWAY, "run"]);
});

test("gives up at once on a limit, and retries only the giving up", async () => {
  const { calls } = await play({ run: [new ExpectedError("Too slow.")], giveUp: times(2, httpError(500)) });
  expect(calls).toEqual(["run", ...times(3, "give up: Too slow.")]);
});

test("waits out a rate limit with the whole installation, even to give up", async () => {
  const { calls, retries } = await play({ run: times(3, httpError(403, { "retry-after": "90" })) });
  expect(retries.map(({ afterMs, holdGroup }) => afterMs >= 90_000 && holdGroup)).toEqual([true, true, true]);
  expect(calls.at(-1)).toBe("give up: GitHub's rate limit was reached.");
});

test("takes a new token after a 401", async () => {
  expect((await play({ run: [httpError(401)] })).github.forgetToken).toHaveBeenCalledExactlyOnceWith(5);
});

test("waits twice as long each time that it meets a secondary limit, and no longer for the hourly one", async () => {
  const minutes = async (error) =>
    (await play({ run: times(3, error) })).retries.map(({ afterMs }) => Math.floor(afterMs / 60_000));
  expect(await minutes(httpError(429))).toEqual([1, 2, 4]);
  expect(await minutes(httpError(403, { "retry-after": "60", "x-ratelimit-remaining": "0" }))).toEqual([1, 1, 1]);
});

test("tries again after a 404, and soon drops the job of an installation that is gone", async () => {
  expect((await play({ run: [httpError(404)] })).calls).toEqual(["run", "run"]);
  const { retries, lines } = await play({ run: times(99, httpError(404)), giveUp: times(99, httpError(404)) });
  expect([retries.length, lines.at(-1).msg]).toEqual([5, expect.stringContaining("Dropped")]);
});

test("puts back a job whose time has not come, without counting an attempt", async () => {
  const queued = { version: 1, job, delivery: "d-1", attempts: 0, notBefore: Date.now() + 60_000 };
  expect(await attempt(queued, 0, {})).toEqual({ body: queued, afterMs: expect.closeTo(60_000, -4) });
});

test("ends even if GitHub never comes back", async () => {
  const { retries, lines } = await play({ run: times(999, httpError(502)), giveUp: times(999, httpError(502)) });
  expect(retries.length).toBeLessThan(200);
  expect(lines.at(-1).msg).toContain("Dropped");
});

test("does not run a job again that keeps killing its replica", async () => {
  expect((await play({ crashes: 1 })).calls).toEqual(["run"]);
  expect((await play({ crashes: 5 })).calls).toEqual(["give up: The App stopped 5 times during this review."]);
});

test.each([{ version: 2 }, { job: { ...job, version: 2 } }])("leaves a later release's job intact", async (queued) => {
  const { calls, retries } = await play({ queued: { ...queued, added: "kept" } });
  expect(calls).toEqual([]);
  expect(retries[0].body).toMatchObject({ ...queued, added: "kept" });
});

test("logs the delivery on each line, and no token or file text", async () => {
  const bug = new SyntaxError("Unexpected\n    at FILE TEXT", { cause: new Error("FILE TEXT") });
  const { lines } = await play({ run: [httpError(502), bug], giveUp: ["FILE TEXT"] });
  expect(lines.map(({ delivery }) => delivery)).toEqual(times(4, "d-1"));
  expect(lines[0].err).toMatchObject({ status: 502, request: "POST http://127.0.0.1/x", message: "Refused" });
  expect(lines[1].err).toMatchObject({ type: "SyntaxError", frames: expect.arrayContaining([expect.any(String)]) });
  expect(JSON.stringify(lines)).not.toMatch(/FILE TEXT|TOKEN/);
});
