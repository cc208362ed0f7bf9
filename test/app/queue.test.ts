import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createLog } from "../../src/app/log.js";
import { MemoryQueue } from "../../src/app/queue/memory-queue.js";
import { RedisQueue } from "../../src/app/queue/redis-queue.js";
import { eventually } from "./support/fixtures.js";
import { hasRedis, startRedis } from "./support/redis.js";

const withRedis = hasRedis();
let redis;
beforeAll(async () => {
  if (withRedis) redis = await startRedis();
});
afterAll(() => redis?.stop());

const task = (body, { lane = "pr", group = "acme", name = "review" } = {}) => ({ lane, group, name, body });
const drained = (queue) => eventually(async () => expect(await queue.depth()).toBe(0));

/** A handler whose tasks run until the test ends them. */
function byHand() {
  const started = [];
  const endings = new Map();
  return {
    started,
    handler: (body) => new Promise((end) => endings.set(body, end) && started.push(body)),
    starts: (...bodies) => eventually(() => expect(started).toEqual(bodies)),
    end: (body, retry?) => endings.get(body)(retry),
  };
}

async function openMemory(handler, { concurrency = 4 } = {}) {
  const queue = new MemoryQueue(handler, concurrency);
  onTestFinished(() => queue.close(0));
  return queue;
}

async function openRedis(handler, options = {}) {
  const defaults = { url: redis.url, prefix: randomUUID(), concurrency: 4, log: createLog("silent") };
  const queue = await RedisQueue.open(handler, { ...defaults, ...options });
  onTestFinished(() => queue.close(0));
  return queue;
}

for (const [name, open, available] of [
  ["the in-process queue", openMemory, true],
  ["the Redis queue", openRedis, withRedis],
]) {
  describe.runIf(available)(name, () => {
    test("collapses a burst behind a running task to the newest", async () => {
      const { handler, starts, end, started } = byHand();
      const queue = await open(handler);
      await queue.add(task("push 1"));
      await starts("push 1");
      for (const push of ["push 2", "push 3", "push 4"]) await queue.add(task(push));
      await sleep(100);
      expect(started).toEqual(["push 1"]);
      end("push 1");
      await starts("push 1", "push 4");
      end("push 4");
      await drained(queue);
      expect(started).toHaveLength(2);
    });

    test("keeps clicks among the pushes, in the order of the events", async () => {
      const { handler, starts, end } = byHand();
      const queue = await open(handler);
      await queue.add(task("push 1"));
      await starts("push 1");
      await queue.add(task("push 2"));
      await queue.add(task("accept", { name: "accept" }));
      await queue.add(task("re-run", { name: "force" }));
      await queue.add(task("push 3"));
      const order = ["push 1", "accept", "re-run", "push 3"];
      for (const [index, body] of order.entries()) {
        await starts(...order.slice(0, index + 1));
        end(body);
      }
      await drained(queue);
    });

    test("retries with the new body after the wait, without holding a slot", async () => {
      const runs = [];
      const queue = await open(
        async (body) => {
          runs.push([body, Date.now()]);
          return body === "first try" ? { body: "second try", afterMs: 1000 } : undefined;
        },
        { concurrency: 1 },
      );
      await queue.add(task("first try"));
      await eventually(() => expect(runs).toHaveLength(1));
      await queue.add(task("other", { lane: "other" }));
      await drained(queue);
      expect(runs.map(([body]) => body)).toEqual(["first try", "other", "second try"]);
      expect(runs[2][1] - runs[0][1]).toBeGreaterThanOrEqual(1000);
    });

    test("does not retry a task that a newer one has replaced", async () => {
      const { handler, starts, end } = byHand();
      const queue = await open(handler);
      await queue.add(task("old"));
      await starts("old");
      await queue.add(task("new"));
      end("old", { body: "old again", afterMs: 600_000 });
      await starts("old", "new");
      end("new");
      await drained(queue);
    });

    test("holds back a rate-limited group, and only that one", async () => {
      const times = {};
      const queue = await open(async (body) => {
        times[body] = Date.now();
        return body === "limited" ? { body: "again", afterMs: 1500, holdGroup: true } : undefined;
      });
      await queue.add(task("limited"));
      await eventually(() => expect(times.limited).toBeDefined());
      await sleep(100);
      await queue.add(task("same group", { lane: "b" }));
      await queue.add(task("other group", { lane: "c", group: "other" }));
      await drained(queue);
      expect(times["same group"] - times.limited).toBeGreaterThanOrEqual(1490);
      expect(times["other group"]).toBeLessThan(times.again);
    });

    test("keeps slots free of a large group whose tasks hang", async () => {
      const { handler, started } = byHand();
      const queue = await open(handler);
      for (let n = 0; n < 50; n++) await queue.add(task(`large ${n}`, { lane: `large ${n}` }));
      await queue.add(task("small", { group: "small" }));
      await eventually(() => expect(started.toSorted()).toEqual(["large 0", "large 1", "small"]));
    });

    test("lets a small group pass the backlog of several large ones", async () => {
      const { handler, started, end } = byHand();
      const queue = await open(handler, { concurrency: 1 });
      for (let n = 0; n < 60; n++) await queue.add(task(`large ${n}`, { lane: `lane ${n}`, group: `large ${n % 3}` }));
      await queue.add(task("small", { group: "small" }));
      for (let turn = 0; turn < 5; turn++) {
        await eventually(() => expect(started).toHaveLength(turn + 1));
        end(started[turn]);
      }
      expect(started).toContain("small");
    });

    test("adds with ifEmpty only where there is no work", async () => {
      const { handler, starts, end, started } = byHand();
      const queue = await open(handler);
      await queue.add(task("found"), { ifEmpty: true });
      await starts("found");
      await queue.add(task("found again"), { ifEmpty: true });
      end("found");
      await drained(queue);
      expect(started).toEqual(["found"]);
    });

    test("drops a lane's waiting tasks and its retry", async () => {
      const { handler, starts, end, started } = byHand();
      const queue = await open(handler);
      await queue.add(task("running"));
      await starts("running");
      await queue.add(task("waiting", { name: "force" }));
      await queue.drop(task());
      end("running", { body: "again", afterMs: 1 });
      await drained(queue);
      expect(started).toEqual(["running"]);
    });

    test("closes once the running task has ended, or at the limit", async () => {
      const { handler, starts, end } = byHand();
      const [patient, hasty] = [await open(handler), await open(handler)];
      await patient.add(task("ends"));
      await starts("ends");
      await hasty.add(task("hangs"));
      await starts("ends", "hangs");
      const closing = patient.close(30_000);
      expect(await hasty.close(100)).toBe(false);
      end("ends");
      expect(await closing).toBe(true);
    });
  });
}

test("the in-process queue also finishes waiting work before it closes", async () => {
  const done = [];
  const queue = await openMemory(async (body) => void done.push(await sleep(5, body)), { concurrency: 1 });
  for (const lane of ["a", "b", "c"]) await queue.add(task(lane, { lane }));
  expect(await queue.close(30_000)).toBe(true);
  expect(done).toEqual(["a", "b", "c"]);
  await expect(queue.add(task("late"))).rejects.toThrow("closed");
});

describe.runIf(withRedis)("replicas on one Redis", () => {
  test("share the work, never run a lane twice at once, and end on each lane's newest task", async () => {
    const prefix = randomUUID();
    const running = new Set();
    const newest = {};
    const served = new Set();
    let overlaps = 0;
    const handlerOf = (replica) => async (body) => {
      if (running.has(body.lane)) overlaps += 1;
      running.add(body.lane);
      served.add(replica);
      await sleep(body.push % 7);
      newest[body.lane] = body.push;
      running.delete(body.lane);
      return body.push % 3 === 0 && !body.retried ? { body: { ...body, retried: true }, afterMs: 5 } : undefined;
    };
    const replicas = [await openRedis(handlerOf(0), { prefix }), await openRedis(handlerOf(1), { prefix })];
    for (let push = 0; push < 400; push++) {
      const lane = `pr ${push % 5}`;
      await replicas[push % 2].add(task({ lane, push }, { lane }));
    }
    await drained(replicas[0]);
    expect(overlaps).toBe(0);
    expect(newest).toEqual({ "pr 0": 395, "pr 1": 396, "pr 2": 397, "pr 3": 398, "pr 4": 399 });
    expect(served.size).toBe(2);
  });

  test("finish the task of one that died, and the click that waited behind it", async () => {
    const options = { prefix: randomUUID(), leaseMs: 600 };
    const { handler, starts } = byHand();
    const dying = await openRedis(handler, options);
    await dying.add(task("review"));
    await starts("review");
    await dying.add(task("accept", { name: "accept" }));
    await dying.close(0);

    const runs = [];
    const survivor = await openRedis(async (body, crashes) => void runs.push([body, crashes]), options);
    await drained(survivor);
    expect(runs).toEqual([
      ["review", 1],
      ["accept", 0],
    ]);
  });

  test("give a claim to one of them", async () => {
    const prefix = randomUUID();
    const [one, other] = [await openRedis(async () => {}, { prefix }), await openRedis(async () => {}, { prefix })];
    expect([await one.claim("sweep", 60_000), await other.claim("sweep", 60_000)]).toEqual([true, false]);
  });

  test("share a tally", async () => {
    const prefix = randomUUID();
    const [one, other] = [await openRedis(async () => {}, { prefix }), await openRedis(async () => {}, { prefix })];
    expect([await one.tally("tokens", 900, 60_000), await other.tally("tokens", -200, 60_000)]).toEqual([900, 700]);
  });

  test("refuse tasks while Redis is down, from the start or later, and work when it is back", async () => {
    let server = await startRedis();
    onTestFinished(() => server.stop());
    await server.stop();
    const done = [];
    const queue = await openRedis(async (body) => void done.push(body), { url: server.url });
    for (const round of ["first", "second"]) {
      await eventually(async () => expect(await queue.isReachable()).toBe(false));
      await expect(queue.add(task("refused"))).rejects.toThrow();
      await expect(queue.depth()).rejects.toThrow();
      server = await startRedis(server.port);
      await eventually(async () => expect(await queue.isReachable()).toBe(true));
      await queue.add(task(round));
      await drained(queue);
      await server.stop();
    }
    expect(done).toEqual(["first", "second"]);
  });

  test("refuse tasks, and still close, when Redis stops answering", async () => {
    const server = await startRedis();
    onTestFinished(() => server.stop());
    const queue = await openRedis(async () => {}, { url: server.url });
    server.freeze();
    const [added, reachable] = await Promise.allSettled([queue.add(task("refused")), queue.isReachable()]);
    expect([added.status, reachable.value]).toEqual(["rejected", false]);
    expect(await queue.close(1000)).toBe(true);
  });
});
