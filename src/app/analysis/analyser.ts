import { MessageChannel } from "node:worker_threads";
import type { Piscina } from "piscina";
import { ExpectedError } from "../../expected-error.js";
import type { JudgeEndpoint } from "../../judge/endpoint.js";
import type { Review } from "../../review/result.js";
import type { BlobContent, BlobSource, Tree } from "../../tree/tree.js";
import type { AnalysisResult, AnalysisTask, Answer, Call, Errand, ListedTree } from "./messages.js";
import { type PoolOptions, WorkerPool } from "./worker-pool.js";

export interface AnalyserOptions extends PoolOptions {
  deadlineMs: number;
  judge?: JudgeEndpoint;
  onAnalysed(milliseconds: number): void;
}

/** Runs `review` off the main thread, under a deadline and a cap on memory. */
export class Analyser {
  readonly #pool: WorkerPool;

  constructor(private readonly options: AnalyserOptions) {
    this.#pool = new WorkerPool(options);
  }

  /** Starts a first worker, so that a broken installation shows at start-up and the first review need not wait. */
  warmUp(): Promise<void> {
    return this.#pool.use("", async () => {});
  }

  /** Rejects with the very error of a failed read, or with an ExpectedError that names the limit passed. */
  async review(repository: string, base: Tree, head: Tree, policyFrom: Tree = base): Promise<Review> {
    const sources = [base.blobs, head.blobs, policyFrom.blobs];
    const list = async (tree: Tree): Promise<ListedTree> => ({
      entries: await tree.list(),
      source: sources.indexOf(tree.blobs),
    });
    // Before a worker is taken, which would only wait.
    const listed = await Promise.all([list(base), list(head), policyFrom === base ? undefined : list(policyFrom)]);
    const task = { base: listed[0], head: listed[1], policyFrom: listed[2], hasJudge: Boolean(this.options.judge) };
    const result = await this.#pool.use(repository, (worker) => this.#run(worker, task, sources));
    if ("refusal" in result) throw new ExpectedError(result.refusal);
    this.options.onAnalysed(result.milliseconds);
    return result.review;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #run(worker: Piscina, task: Omit<AnalysisTask, "port">, sources: BlobSource[]): Promise<AnalysisResult> {
    const { deadlineMs, heapMb } = this.options;
    const { port1: here, port2: port } = new MessageChannel();
    const callErrors: unknown[] = [];
    here.on("message", async ({ id, errand }: Call) => {
      const result = await this.#answer(errand, sources).catch((error) => void callErrors.push(error));
      here.postMessage({ id, result } satisfies Answer);
    });

    const signal = AbortSignal.timeout(deadlineMs);
    try {
      const result = await worker.run({ ...task, port }, { transferList: [port], signal });
      if (!callErrors.length) return result;
    } catch (error) {
      if (signal.aborted) {
        throw new ExpectedError(
          `The analysis took over the limit of ${deadlineMs / 1000} s. Split the change, or ask the App's operator to raise ANALYSIS_TIMEOUT_SECONDS.`,
        );
      }
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") {
        throw new ExpectedError(
          `The analysis needed over the limit of ${heapMb} MB of memory. Split the change, or ask the App's operator to raise ANALYSIS_HEAP_MB.`,
        );
      }
      if (!callErrors.length) throw error;
    } finally {
      here.close();
    }
    throw callErrors[0];
  }

  async #answer(errand: Errand, sources: BlobSource[]): Promise<Answer["result"]> {
    if ("question" in errand) {
      const { judge } = this.options;
      return judge && (await import("../../judge/ask.js")).ask(judge, errand.question);
    }
    const contents = await (sources[errand.source] as BlobSource).read(errand.entries);
    return new Map(errand.entries.flatMap(({ id }) => copyOf(id, contents.get(id))));
  }
}

/** A small Buffer is a view of a shared pool, all of which would be copied to the worker and kept in its cache. */
function copyOf(id: string, content: BlobContent | undefined): [string, BlobContent][] {
  if (!content) return [];
  return [[id, content instanceof Uint8Array ? new Uint8Array(content) : content]];
}
