import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";

export interface PoolOptions {
  /** How many workers stay alive. */
  workers: number;
  heapMb: number;
  /** After this much processor time, a task no longer counts against `workers`, and another may start beside it. */
  slowMs?: number;
  /** How long a spare worker is kept, since slow tasks come in groups and each start costs. */
  lingerMs?: number;
}

const CLOCK_PER_PROCESSOR_TIME = 5;

// Through dist even from src, since a worker cannot load TypeScript.
const WORKER_FILE = new URL("../../../dist/app/analysis/worker.js", import.meta.url).href;

/**
 * Lends out worker threads. Each is a Piscina pool of one, so that a repository can return to the thread that has its
 * blobs cached, and a slow task can be worked around.
 */
export class WorkerPool {
  /** Longest unused first. */
  readonly #idle: Piscina[] = [];
  readonly #busy = new Map<Piscina, { slow: boolean }>();
  readonly #waiting: { repository: string; lend: (worker: Piscina) => void }[] = [];
  readonly #lastWorker = new LRUCache<string, WeakRef<Piscina>>({ max: 5000 });
  #shrinkTimer?: NodeJS.Timeout;
  #closed = false;

  constructor(private readonly options: PoolOptions) {}

  async use<T>(repository: string, work: (worker: Piscina) => Promise<T>): Promise<T> {
    const worker = await new Promise<Piscina>((lend) => {
      this.#waiting.push({ repository, lend });
      this.#lendOut();
    });
    let timer: NodeJS.Timeout | undefined;
    try {
      // Loading is not the task's doing, so it does not make the task slow.
      await worker.run(undefined, { name: "warmUp" });
      timer = this.#watch(worker);
      return await work(worker);
    } finally {
      clearInterval(timer);
      this.#takeBack(worker);
    }
  }

  /** Tasks that still run or wait never end well: close only when the process is about to. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#shrinkTimer);
    await Promise.all([...this.#idle, ...this.#busy.keys()].map((worker) => worker.destroy()));
  }

  /**
   * On a saturated machine every task takes long by the clock, and more threads would only cost memory. So this counts
   * the task's share of the process's processor time, and the clock only for one that waits on GitHub or the judge.
   */
  #watch(worker: Piscina): NodeJS.Timeout {
    const { slowMs = 3000 } = this.options;
    const slowByClockAt = performance.now() + slowMs * CLOCK_PER_PROCESSOR_TIME;
    let [usedMs, last] = [0, processorMs()];
    const timer = setInterval(() => {
      const now = processorMs();
      usedMs += (now - last) / this.#busy.size;
      last = now;
      if (usedMs < slowMs && performance.now() < slowByClockAt) return;
      clearInterval(timer);
      this.#busy.set(worker, { slow: true });
      this.#lendOut();
    }, slowMs / 6);
    return timer;
  }

  #lendOut(): void {
    while (!this.#closed && this.#quickTasks() < this.options.workers) {
      const next = this.#waiting.shift();
      if (!next) return;
      const last = this.#lastWorker.get(next.repository)?.deref();
      const place = last ? this.#idle.indexOf(last) : -1;
      const worker = this.#idle.splice(Math.max(place, 0), 1)[0] ?? this.#startWorker();
      this.#busy.set(worker, { slow: false });
      this.#lastWorker.set(next.repository, new WeakRef(worker));
      next.lend(worker);
    }
  }

  #takeBack(worker: Piscina): void {
    if (this.#busy.get(worker)?.slow) {
      clearTimeout(this.#shrinkTimer);
      this.#shrinkTimer = setTimeout(() => this.#shrink(), this.options.lingerMs ?? 20_000).unref();
    }
    this.#busy.delete(worker);
    this.#idle.push(worker);
    this.#lendOut();
  }

  #shrink(): void {
    const spare = this.#idle.length + this.#quickTasks() - this.options.workers;
    for (const worker of this.#idle.splice(0, spare)) void worker.destroy();
  }

  #quickTasks(): number {
    return [...this.#busy.values()].filter(({ slow }) => !slow).length;
  }

  #startWorker(): Piscina {
    const worker = new Piscina({
      filename: WORKER_FILE,
      minThreads: 1,
      maxThreads: 1,
      atomics: "disabled",
      recordTiming: false,
      // On Linux this lets the main thread answer webhooks first when every core is busy.
      niceIncrement: 10,
      // Analysis needs no variable, and no loader that the parent was started with.
      env: {},
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: this.options.heapMb, maxYoungGenerationSizeMb: 12 },
    });
    // A thread that dies between tasks is replaced, and one that cannot start fails the next task with the reason.
    worker.on("error", () => {});
    return worker;
  }
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
