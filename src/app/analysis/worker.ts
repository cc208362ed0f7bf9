import type { MessagePort } from "node:worker_threads";
import { ExpectedError } from "../../expected-error.js";
import type { BlobContent, BlobSource, Tree } from "../../tree/tree.js";
import type { AnalysisResult, AnalysisTask, ListedTree, ReadAnswer, ReadRequest } from "./messages.js";

// Not a static import, since Piscina hides the reason when a worker's file fails to load.
const loadAnalysis = () => import("../../analysis/review.js");

export async function warmUp(): Promise<void> {
  await loadAnalysis();
}

export default async function analyse({ base, head, policyFrom, judge, port }: AnalysisTask): Promise<AnalysisResult> {
  const { review } = await loadAnalysis();
  const reads = new RemoteReads(port);
  const started = performance.now();
  try {
    const result = await review(reads.treeOf(base), reads.treeOf(head), {
      policyFrom: policyFrom && reads.treeOf(policyFrom),
      judge,
    });
    return { review: result, milliseconds: performance.now() - started - reads.waitedMs };
  } catch (error) {
    if (error instanceof ExpectedError) return { refusal: error.message };
    throw error;
  } finally {
    port.close();
  }
}

/** Reads blobs through the main thread, which holds the GitHub client. */
class RemoteReads {
  waitedMs = 0;
  readonly #sources: BlobSource[] = [];
  readonly #pending = new Map<number, (answer: ReadAnswer) => void>();
  #waitingSince = 0;
  #lastId = 0;

  constructor(private readonly port: MessagePort) {
    port.on("message", (answer: ReadAnswer) => this.#pending.get(answer.id)?.(answer));
  }

  treeOf({ entries, source }: ListedTree): Tree {
    this.#sources[source] ??= { read: (wanted) => this.#read({ id: ++this.#lastId, source, entries: wanted }) };
    return { list: async () => entries, blobs: this.#sources[source] };
  }

  async #read(request: ReadRequest): Promise<Map<string, BlobContent>> {
    if (!this.#pending.size) this.#waitingSince = performance.now();
    const { contents } = await new Promise<ReadAnswer>((resolve) => {
      this.#pending.set(request.id, resolve);
      this.port.postMessage(request);
    });
    this.#pending.delete(request.id);
    if (!this.#pending.size) this.waitedMs += performance.now() - this.#waitingSince;
    if (!contents) throw new Error("A read failed on the main thread.");
    return contents;
  }
}
