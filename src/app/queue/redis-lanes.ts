import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { Place, Task } from "./queue.js";

interface Stored<Body> {
  id: string;
  name: string;
  body: Body;
}

// KEYS: the lane's list of tasks, and its group's set of lanes. ARGV: lane, name, task, ifEmpty.
const PUT = `
local waiting = redis.call("LRANGE", KEYS[1], 0, -1)
if #waiting == 0 or ARGV[4] == "false" then
  for _, task in ipairs(waiting) do
    if cjson.decode(task).name == ARGV[2] then redis.call("LREM", KEYS[1], 1, task) end
  end
  redis.call("RPUSH", KEYS[1], ARGV[3])
end
redis.call("SADD", KEYS[2], ARGV[1])
return redis.call("SCARD", KEYS[2])`;

// The same KEYS. ARGV: lane, the id of the task that ran, and what takes its place, if anything.
const SETTLE = `
local first = redis.call("LINDEX", KEYS[1], 0)
if first and cjson.decode(first).id == ARGV[2] then
  if ARGV[3] ~= "" then redis.call("LSET", KEYS[1], 0, ARGV[3]) return "kept" end
  redis.call("LPOP", KEYS[1])
end
if redis.call("EXISTS", KEYS[1]) == 1 then return "more" end
redis.call("SREM", KEYS[2], ARGV[1])
return "empty"`;

// KEYS: the hold. ARGV: milliseconds.
const HOLD = `
if redis.call("PTTL", KEYS[1]) < tonumber(ARGV[1]) then redis.call("SET", KEYS[1], "", "PX", ARGV[1]) end`;

/** The tasks of each lane, in Redis. A task stays first in its list while it runs, so a crash cannot lose it. */
export class RedisLanes<Body> {
  constructor(
    private readonly redis: Redis,
    private readonly prefix: string,
  ) {}

  /** Gives the number of the group's lanes that have work. */
  async put({ lane, group, name, body }: Task<Body>, ifEmpty: boolean): Promise<number> {
    const stored: Stored<Body> = { id: randomUUID(), name, body };
    const keys = this.#keys({ lane, group });
    return (await this.redis.eval(PUT, 2, ...keys, lane, name, JSON.stringify(stored), String(ifEmpty))) as number;
  }

  async peek(place: Place): Promise<{ task?: Stored<Body>; heldMs: number; backlog: number }> {
    const [tasks, lanes] = this.#keys(place);
    const [first, heldMs, backlog] = await Promise.all([
      this.redis.lindex(tasks, 0),
      this.redis.pttl(this.#holdKey(place.group)),
      this.redis.scard(lanes),
    ]);
    return { task: first ? JSON.parse(first) : undefined, heldMs, backlog };
  }

  /** Removes a task that ran, or keeps it with a new body, unless a newer one has replaced it meanwhile. */
  async settle(place: Place, task: Stored<Body>, body?: Body): Promise<"kept" | "more" | "empty"> {
    const next = body === undefined ? "" : JSON.stringify({ ...task, body });
    const state = await this.redis.eval(SETTLE, 2, ...this.#keys(place), place.lane, task.id, next);
    return state as "kept" | "more" | "empty";
  }

  async drop(place: Place): Promise<void> {
    const [tasks, lanes] = this.#keys(place);
    await this.redis.multi().del(tasks).srem(lanes, place.lane).exec();
  }

  async hold(group: string, milliseconds: number): Promise<void> {
    await this.redis.eval(HOLD, 1, this.#holdKey(group), Math.max(1, Math.ceil(milliseconds)));
  }

  #keys({ lane, group }: Place): [string, string] {
    return [`${this.prefix}:lane:${lane}`, `${this.prefix}:group:${group}`];
  }

  #holdKey(group: string): string {
    return `${this.prefix}:hold:${group}`;
  }
}
