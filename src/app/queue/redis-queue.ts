import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, type Job, Queue as Tickets, Worker } from "bullmq";
import { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import type { Logger } from "../log.js";
import { type Handler, type Place, type Queue, slotsPerGroup, type Task } from "./queue.js";
import { RedisLanes } from "./redis-lanes.js";

interface RedisQueueOptions {
  url: string;
  /** Keeps the keys of two Apps on one server apart. */
  prefix: string;
  concurrency: number;
  log: Logger;
  /** How long a replica may be silent before another takes over its work. */
  leaseMs?: number;
}

const COMMAND_TIMEOUT_MS = 2000;
const LOWEST_PRIORITY = 1_000_000;
const SPREAD_MS_PER_LANE = 50;

/**
 * The queue that replicas share. BullMQ holds one ticket per lane, and gives it to one replica at a time; the tasks
 * themselves are in `RedisLanes`, because BullMQ's deduplication would keep only one of them.
 */
export class RedisQueue<Body> implements Queue<Body> {
  readonly #redis: Redis;
  readonly #workerRedis: Redis;
  readonly #lanes: RedisLanes<Body>;
  readonly #tickets: Tickets<Place>;
  readonly #worker: Worker<Place>;
  /** The group of each ticket that this replica is running. */
  readonly #running = new Map<Job<Place>, string>();
  /** How many lanes with work each group had lately. */
  readonly #backlogs = new LRUCache<string, number>({ max: 10_000, ttl: 10_000 });
  #lastComplaint = 0;
  #closed = false;

  /** Also resolves when Redis is down, so that the App can start and say so. */
  static async open<Body>(handler: Handler<Body>, options: RedisQueueOptions): Promise<RedisQueue<Body>> {
    const queue = new RedisQueue(handler, options);
    await once(queue.#redis, "ready", { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => {});
    return queue;
  }

  private constructor(
    private readonly handler: Handler<Body>,
    private readonly options: RedisQueueOptions,
  ) {
    const { url, prefix, concurrency, leaseMs = 15_000 } = options;
    const retryStrategy = (times: number) => (this.#closed ? null : Math.min(times * 100, 1000));
    // A delivery has to fail at once when Redis is down, whereas the worker should wait for it.
    this.#redis = new Redis(url, {
      retryStrategy,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_TIMEOUT_MS,
    });
    this.#workerRedis = new Redis(url, { retryStrategy, maxRetriesPerRequest: null });
    this.#lanes = new RedisLanes(this.#redis, prefix);
    this.#tickets = new Tickets("tickets", {
      connection: this.#redis,
      prefix,
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
    });
    this.#worker = new Worker("tickets", (ticket) => this.#serve(ticket), {
      connection: this.#workerRedis,
      prefix,
      concurrency,
      lockDuration: leaseMs,
      lockRenewTime: leaseMs / 3,
      stalledInterval: leaseMs / 3,
      // The handler decides when to give up, since it has to say so on GitHub.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
    });
    const complain = (error: Error) => this.#complain(error);
    this.#redis.on("error", complain);
    this.#workerRedis.on("error", complain);
    this.#tickets.on("error", complain);
    this.#worker.on("error", complain);
  }

  async add(task: Task<Body>, { ifEmpty = false } = {}): Promise<void> {
    // A delivery waits for this, so both go in one round trip. They share a connection, which keeps them in order.
    const [backlog] = await Promise.all([
      this.#lanes.put(task, ifEmpty),
      this.#issueTicket(task, (this.#backlogs.get(task.group) ?? 0) + 1),
    ]);
    this.#backlogs.set(task.group, backlog);
  }

  drop(place: Place): Promise<void> {
    return this.#lanes.drop(place);
  }

  async depth(): Promise<number> {
    // BullMQ would wait for its first connection without end.
    await this.#redis.ping();
    return this.#tickets.getJobCountByTypes("waiting", "prioritized", "delayed", "active");
  }

  isReachable(): Promise<boolean> {
    return this.#redis.ping().then(
      () => true,
      () => false,
    );
  }

  async claim(name: string, milliseconds: number): Promise<boolean> {
    return (await this.#redis.set(`${this.options.prefix}:claim:${name}`, "", "PX", milliseconds, "NX")) === "OK";
  }

  async tally(name: string, amount: number, milliseconds: number): Promise<number> {
    const key = `${this.options.prefix}:tally:${name}`;
    const [total] = await Promise.all([this.#redis.incrby(key, amount), this.#redis.pexpire(key, milliseconds)]);
    return total;
  }

  async close(milliseconds: number): Promise<boolean> {
    const deadline = Date.now() + milliseconds;
    await this.#worker.pause(true);
    while (this.#running.size && Date.now() < deadline) await sleep(20);
    const finished = this.#running.size === 0;
    this.#closed = true;
    // An orderly close hands in the last tickets, but would wait for a Redis that is down.
    const orderly = finished && this.#workerRedis.status === "ready";
    const closing = Promise.allSettled([this.#worker.close(!orderly), this.#tickets.close()]);
    await Promise.race([closing, sleep(1000, undefined, { ref: false })]);
    this.#redis.disconnect();
    this.#workerRedis.disconnect();
    return finished;
  }

  /** The longer its group's backlog, the further back a ticket starts, so a small installation passes a large one. */
  async #issueTicket({ lane, group }: Place, backlog: number): Promise<void> {
    await this.#tickets.add(
      "lane",
      { lane, group },
      {
        deduplication: { id: lane, keepLastIfActive: true },
        priority: Math.min(Math.max(backlog, 1), LOWEST_PRIORITY),
        removeOnComplete: true,
        // A ticket fails only when Redis does, and its tasks are then still in their lane.
        attempts: Number.MAX_SAFE_INTEGER,
        backoff: 1000,
        stackTraceLimit: 1,
      },
    );
  }

  async #serve(ticket: Job<Place>): Promise<void> {
    const place = ticket.data;
    const { task, heldMs, backlog } = await this.#lanes.peek(place);
    if (!task) return;
    if (heldMs > 0) return postpone(ticket, heldMs);
    const slotsTaken = [...this.#running.values()].filter((group) => group === place.group).length;
    if (slotsTaken >= slotsPerGroup(this.options.concurrency)) {
      // Spread by the backlog, so that tickets come back at a steady rate however many there are.
      return postpone(ticket, (1 + Math.random() * backlog) * SPREAD_MS_PER_LANE);
    }

    this.#running.set(ticket, place.group);
    try {
      const retry = await this.handler(task.body, ticket.stalledCounter);
      if (retry?.holdGroup) await this.#lanes.hold(place.group, retry.afterMs);
      const state = await this.#lanes.settle(place, task, retry?.body);
      if (state === "kept") await postpone(ticket, retry?.afterMs ?? 0);
      if (state === "more") await this.#issueTicket(place, backlog);
    } finally {
      this.#running.delete(ticket);
    }
  }

  /** Four connections that retry every second would otherwise fill the log. */
  #complain(error: Error): void {
    if (Date.now() - this.#lastComplaint < 10_000) return;
    this.#lastComplaint = Date.now();
    const reason = error.message || (error as NodeJS.ErrnoException).code;
    this.options.log.error({ reason }, "The Redis server of QUEUE_REDIS_URL is failing");
  }
}

async function postpone(ticket: Job, milliseconds: number): Promise<never> {
  await ticket.moveToDelayed(Date.now() + Math.ceil(milliseconds), ticket.token);
  throw new DelayedError();
}
