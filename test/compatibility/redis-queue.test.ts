// The keys and values with which release 0.1.0 leaves a waiting job in Redis. Change none of them.
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../src/app/log.js";
import { RedisQueue } from "../../src/app/queue/redis-queue.js";
import { eventually } from "../app/support/fixtures.js";
import { hasRedis, startRedis } from "../app/support/redis.js";

const TASK =
  '{"id":"5d0c8f0e-6f0b-4c53-9d53-0c6d1c1f7a11","name":"acme/shop/pull/2","body":{"version":1,"job":{"version":1,"installationId":5,"owner":"acme","repo":"shop","kind":"review","number":2},"delivery":"d-1","attempts":3}}';

test.runIf(hasRedis())("a job that 0.1.0 left in Redis is run", async () => {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  const [prefix, lane] = ["context-review:7", "5/acme/shop/pull/2"];
  const connection = new Redis(server.url);
  await connection.multi().rpush(`${prefix}:lane:${lane}`, TASK).sadd(`${prefix}:group:5`, lane).exec();
  const tickets = new Queue("tickets", { connection, prefix });
  await tickets.add("lane", { lane, group: "5" }, { deduplication: { id: lane, keepLastIfActive: true }, priority: 1 });
  await tickets.close();
  connection.disconnect();

  const bodies = [];
  const options = { url: server.url, prefix, concurrency: 1, log: createLog("silent") };
  const queue = await RedisQueue.open(async (body) => void bodies.push(body), options);
  onTestFinished(() => queue.close(0));
  await eventually(() => expect(bodies).toEqual([JSON.parse(TASK).body]));
});
