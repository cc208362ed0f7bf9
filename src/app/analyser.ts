import { setTimeout as sleep } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import { createBirpc } from "birpc";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { Piscina } from "piscina";
import { ExpectedError } from "../expected-error.js";
import { packageFile } from "../package-files.js";
import type { OrgPolicy } from "../review/read-policy.js";
import type { Review } from "../review/result.js";
import type { BlobSource, Tree } from "../tree/tree.js";
import type { Judging } from "./shared-judge.js";
import type { AnalysisResult, AnalysisTask, MainThread, Trees } from "./worker.js";

interface AnalyserOptions {
  workers: number;
  heapMb: number;
  deadlineMs: number;
  /** The processor time after which an analysis lets the next one start on the spare thread. */
  slowMs?: number;
  onAnalysed(milliseconds: number): void;
}

// Always the built file, since a worker cannot load TypeScript.
const WORKER_FILE = packageFile("dist/app/worker.js").href;
const CLOCK_PER_PROCESSOR_TIME = 5;

/** Runs the library's `review` and `audit` off the main thread, under a deadline and a cap on memory. */
export class Analyser {
  readonly #pool: Piscina;
  readonly #turns: PQueue;
  readonly #byInstallation: LRUCache<number, PQueue>;

  constructor(private readonly options: AnalyserOptions) {
    const { workers, heapMb } = options;
    // The pool has one thread more than an installation may hold, so that a slow one cannot keep the others waiting.
    this.#byInstallation = new LRUCache({ max: 1000, memoMethod: () => new PQueue({ concurrency: workers }) });
    this.#turns = new PQueue({ concurrency: workers });
    this.#pool = new Piscina({
      filename: WORKER_FILE,
      minThreads: workers,
      maxThreads: workers + 1,
      idleTimeout: 60_000,
      atomics: "disabled",
      recordTiming: false,
      // On Linux this lets the main thread answer webhooks first when every core is busy.
      niceIncrement: 10,
      // Analysis needs no variable, and no loader that the parent was started with.
      env: {},
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 12 },
    });
    // A thread that dies between tasks is replaced, and one that cannot start fails the next task with the reason.
    this.#pool.on("error", () => {});
  }

  /** Loads the library in a worker, so that a broken installation shows at start-up and the first review need not wait. */
  async warmUp(): Promise<void> {
    await this.#pool.run(undefined, { name: "warmUp" });
  }

  /**
   * Reviews `head` against `base`, or audits it if there is none. Rejects with the very error of a failed read, or with
   * an ExpectedError that names the limit passed.
   */
  async analyse(installationId: number, trees: Trees<Tree>, orgPolicy?: OrgPolicy, judging?: Judging): Promise<Review> {
    const given = Object.entries(trees).filter(([, tree]) => tree);
    const sources = given.map(([, tree]) => tree.blobs);
    const listed = given.map(async ([name, tree]) => [
      name,
      { entries: await tree.list(), source: sources.indexOf(tree.blobs) },
    ]);
    const task = {
      trees: Object.fromEntries(await Promise.all(listed)),
      orgPolicy,
      judge: judging && { model: judging.model, maxTokens: judging.maxTokens },
    };
    const result = await this.#byInstallation
      .memo(installationId)
      .add(() => this.#inTurn(() => this.#run(task, sources, trees.head, judging)));
    if ("refusal" in result) throw new ExpectedError(result.refusal);
    this.options.onAnalysed(result.milliseconds);
    return result.review;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  /** A thread costs much memory and starts cold, so the spare one is used only beside an analysis that is slow. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const { workers, slowMs = 3000 } = this.options;
    return new Promise((resolve, reject) =>
      this.#turns.add(() => untilDoneOrSlow(work().then(resolve, reject), slowMs, workers)),
    );
  }

  async #run(
    task: Omit<AnalysisTask, "port">,
    sources: BlobSource[],
    head: Tree,
    judging?: Judging,
  ): Promise<AnalysisResult> {
    const { deadlineMs, heapMb } = this.options;
    const { port1: here, port2: port } = new MessageChannel();
    const deadline = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const mainThread: MainThread = {
      // The deadline runs from here, so that the wait for a thread does not count.
      started: () => {
        timer = setTimeout(() => deadline.abort(), deadlineMs);
      },
      readBlobs: (source, entries) => (sources[source] as BlobSource).read(entries),
      ruleOut: async (words) => (head.ruleOut ? head.ruleOut(words) : new Set()),
      ask: (prompt) => (judging as Judging).ask(prompt),
      recall: async (keys) => (await judging?.answers?.recall(keys)) ?? new Map(),
      keep: (answers) => judging?.answers?.keep(answers),
    };
    // The error of a call stays on this thread, since a copy would lose its status and headers.
    const callErrors: unknown[] = [];
    createBirpc(mainThread, {
      post: (message) => here.postMessage(message),
      on: (listener) => here.on("message", listener),
      onFunctionError: (error) => void callErrors.push(error),
    });

    try {
      const result = await this.#pool.run({ ...task, port }, { transferList: [port], signal: deadline.signal });
      if (!callErrors.length) return result;
    } catch (error) {
      if (deadline.signal.aborted) throw overLimit(`took over the limit of ${deadlineMs / 1000} s`, "TIMEOUT_SECONDS");
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") {
        throw overLimit(`needed over the limit of ${heapMb} MB of memory`, "HEAP_MB");
      }
      if (!callErrors.length) throw error;
    } finally {
      clearTimeout(timer);
      here.close();
    }
    throw callErrors[0];
  }
}

/** On a saturated machine all work is slow by the clock, so that counts only for work that is kept waiting. */
async function untilDoneOrSlow(work: Promise<void>, slowMs: number, workers: number): Promise<void> {
  const start = process.cpuUsage();
  const slowByClockAt = performance.now() + slowMs * CLOCK_PER_PROCESSOR_TIME;
  while (process.cpuUsage(start).user / 1000 < slowMs * workers && performance.now() < slowByClockAt) {
    if (await Promise.race([work.then(() => true), sleep(slowMs / 10, false, { ref: false })])) return;
  }
}

function overLimit(what: string, setting: string): ExpectedError {
  return new ExpectedError(
    `The analysis ${what}. Split the change, or ask the App's operator to raise ANALYSIS_${setting}.`,
  );
}
