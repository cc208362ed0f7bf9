import type { MessagePort } from "node:worker_threads";
import { ExpectedError } from "../../expected-error.js";
import type { BlobSource, Tree } from "../../tree/tree.js";
import type { AnalysisResult, AnalysisTask, Answer, Call, Errand, ListedTree, ResultOf } from "./messages.js";

// Not a static import, since Piscina hides the reason when a worker's file fails to load.
const loadAnalysis = () => import("../../review/review.js");

export async function warmUp(): Promise<void> {
  await loadAnalysis();
}

export default async function analyse(task: AnalysisTask): Promise<AnalysisResult> {
  const { review } = await loadAnalysis();
  const main = new MainThread(task.port);
  const started = performance.now();
  try {
    const result = await review(main.treeOf(task.base), main.treeOf(task.head), {
      policyFrom: task.policyFrom && main.treeOf(task.policyFrom),
      judge: task.hasJudge ? { ask: (question) => main.call({ question }) } : undefined,
    });
    return { review: result, milliseconds: performance.now() - started - main.waitedMs };
  } catch (error) {
    if (error instanceof ExpectedError) return { refusal: error.message };
    throw error;
  } finally {
    task.port.close();
  }
}

class MainThread {
  waitedMs = 0;
  readonly #sources: BlobSource[] = [];
  readonly #pending = new Map<number, (answer: Answer) => void>();
  #waitingSince = 0;
  #lastId = 0;

  constructor(private readonly port: MessagePort) {
    port.on("message", (answer: Answer) => this.#pending.get(answer.id)?.(answer));
  }

  treeOf({ entries, source }: ListedTree): Tree {
    this.#sources[source] ??= { read: (wanted) => this.call({ source, entries: wanted }) };
    return { list: async () => entries, blobs: this.#sources[source] };
  }

  async call<Of extends Errand>(errand: Of): Promise<ResultOf<Of>> {
    const call: Call = { id: ++this.#lastId, errand };
    if (!this.#pending.size) this.#waitingSince = performance.now();
    const { result } = await new Promise<Answer>((resolve) => {
      this.#pending.set(call.id, resolve);
      this.port.postMessage(call);
    });
    this.#pending.delete(call.id);
    if (!this.#pending.size) this.waitedMs += performance.now() - this.#waitingSince;
    if (!result) throw new Error("A call failed on the main thread.");
    return result as ResultOf<Of>;
  }
}
