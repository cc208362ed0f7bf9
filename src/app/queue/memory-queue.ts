import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { sumBy } from "../../text/sum.js";
import { type Handler, type Place, type Queue, slotsPerGroup, type Task } from "./queue.js";

interface Lane<Body> {
  /** By name, oldest first. */
  tasks: Map<string, Task<Body>>;
  running: boolean;
  notBefore: number;
}

interface Group<Body> {
  lanes: Map<string, Lane<Body>>;
  running: number;
  notBefore: number;
}

/** The default queue. What it holds dies with the process, and recovery finds that work again on GitHub. */
export class MemoryQueue<Body> implements Queue<Body> {
  /** In the order of their turns. */
  readonly #groups = new Map<string, Group<Body>>();
  readonly #tallies = new LRUCache<string, number>({ max: 10_000 });
  #running = 0;
  #closed = false;
  #timer?: NodeJS.Timeout;
  #wakeAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly handler: Handler<Body>,
    private readonly concurrency: number,
  ) {}

  async add(task: Task<Body>, { ifEmpty = false } = {}): Promise<void> {
    if (this.#closed) throw new Error("The queue is closed.");
    const group = this.#groups.get(task.group) ?? { lanes: new Map(), running: 0, notBefore: 0 };
    const lane: Lane<Body> = group.lanes.get(task.lane) ?? { tasks: new Map(), running: false, notBefore: 0 };
    if (ifEmpty && lane.tasks.size) return;
    this.#groups.set(task.group, group);
    group.lanes.set(task.lane, lane);
    moveToBack(lane.tasks, task.name, { ...task });
    // Later, so that the delivery is answered first.
    this.#wake(Date.now());
  }

  async drop(place: Place): Promise<void> {
    this.#groups.get(place.group)?.lanes.get(place.lane)?.tasks.clear();
    this.#forgetIfDone(place);
  }

  async depth(): Promise<number> {
    return sumBy([...this.#groups.values()], ({ lanes }) => lanes.size);
  }

  async isReachable(): Promise<boolean> {
    return true;
  }

  async claim(): Promise<boolean> {
    return true;
  }

  async tally(name: string, amount: number, milliseconds: number): Promise<number> {
    const total = (this.#tallies.get(name) ?? 0) + amount;
    this.#tallies.set(name, total, { ttl: milliseconds });
    return total;
  }

  async close(milliseconds: number): Promise<boolean> {
    const deadline = Date.now() + milliseconds;
    while (Date.now() < deadline && this.#hasWorkBefore(deadline)) await sleep(20);
    this.#closed = true;
    clearTimeout(this.#timer);
    return this.#groups.size === 0;
  }

  #hasWorkBefore(time: number): boolean {
    const isDue = (group: Group<Body>) =>
      group.notBefore < time && [...group.lanes.values()].some((lane) => lane.notBefore < time);
    return this.#running > 0 || [...this.#groups.values()].some(isDue);
  }

  #wake(time: number): void {
    if (time >= this.#wakeAt || this.#closed) return;
    clearTimeout(this.#timer);
    this.#wakeAt = time;
    this.#timer = setTimeout(() => {
      this.#wakeAt = Number.POSITIVE_INFINITY;
      this.#fillSlots();
    }, time - Date.now());
  }

  #fillSlots(): void {
    // A group that is served moves to the back of the map, where this loop meets it again.
    for (const [name, group] of this.#groups) {
      if (this.#closed || this.#running >= this.concurrency) return;
      const lane = this.#nextLane(group);
      const task = lane?.tasks.values().next().value;
      if (!lane || !task) continue;
      moveToBack(this.#groups, name, group);
      moveToBack(group.lanes, task.lane, lane);
      void this.#run(group, lane, task);
    }
  }

  #nextLane(group: Group<Body>): Lane<Body> | undefined {
    if (group.running >= slotsPerGroup(this.concurrency)) return undefined;
    const now = Date.now();
    for (const lane of group.lanes.values()) {
      if (lane.running) continue;
      const due = Math.max(lane.notBefore, group.notBefore);
      if (due <= now) return lane;
      this.#wake(due);
    }
    return undefined;
  }

  async #run(group: Group<Body>, lane: Lane<Body>, task: Task<Body>): Promise<void> {
    lane.running = true;
    group.running += 1;
    this.#running += 1;
    const retry = await this.handler(task.body, 0);
    lane.running = false;
    group.running -= 1;
    this.#running -= 1;

    const due = Date.now() + (retry?.afterMs ?? 0);
    if (retry?.holdGroup) group.notBefore = Math.max(group.notBefore, due);
    const wasReplaced = lane.tasks.get(task.name) !== task;
    if (!wasReplaced && retry) {
      task.body = retry.body;
      lane.notBefore = due;
    } else if (!wasReplaced) lane.tasks.delete(task.name);
    this.#forgetIfDone(task);
    this.#fillSlots();
  }

  #forgetIfDone(place: Place): void {
    const group = this.#groups.get(place.group);
    const lane = group?.lanes.get(place.lane);
    if (lane && !lane.running && !lane.tasks.size) group?.lanes.delete(place.lane);
    if (!group?.lanes.size) this.#groups.delete(place.group);
  }
}

function moveToBack<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
}
