import { performance } from "node:perf_hooks";
import type { MessagePort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { ExpectedError } from "../expected-error.js";
import type { Answers, Prompt, Reply } from "../judge/options.js";
import type { OrgPolicy } from "../review/read-policy.js";
import type { Review } from "../review/result.js";
import type { BlobCache } from "../snapshot/text-blob.js";
import type { BlobContent, BlobSource, Tree, TreeEntry } from "../tree/tree.js";

export type Trees<T> = { head: T; base?: T; mergeBase?: T; policyFrom?: T };

interface ListedTree {
  entries: readonly TreeEntry[];
  /** Trees with the same number share a blob source, and so a batch. */
  source: number;
}

export interface AnalysisTask {
  trees: Trees<ListedTree>;
  orgPolicy?: OrgPolicy;
  judge?: { model: string; maxTokens?: number };
  /** For calls of `MainThread`. */
  port: MessagePort;
}

/** What a worker has the main thread do, since the clients and their keys are there. */
export interface MainThread extends Answers {
  started(): void;
  readBlobs(source: number, entries: readonly TreeEntry[]): Promise<Map<string, BlobContent>>;
  /** Of the head, the only tree that a review searches. */
  ruleOut: NonNullable<Tree["ruleOut"]>;
  ask(prompt: Prompt): Reply;
}

/** `refusal` is the message of an ExpectedError, whose class would not survive the way between threads. */
export type AnalysisResult = { review: Review; milliseconds: number } | { refusal: string };

// Not static imports, since Piscina hides the reason when a worker's file fails to load.
const loadLibrary = () => Promise.all([import("../index.js"), import("../snapshot/text-blob.js")]);

let cache: BlobCache | undefined;

export async function warmUp(): Promise<void> {
  await loadLibrary();
}

export default async function analyse({ trees, orgPolicy, judge, port }: AnalysisTask): Promise<AnalysisResult> {
  const [{ review, audit }, { BlobCache }] = await loadLibrary();
  cache ??= new BlobCache();
  const main = createBirpc<MainThread>(
    {},
    { post: (message) => port.postMessage(message), on: (listener) => port.on("message", listener), timeout: -1 },
  );
  const sources: BlobSource[] = [];
  function treeOf({ entries, source }: ListedTree): Tree {
    sources[source] ??= { read: (wanted) => main.readBlobs(source, wanted.map(plainEntry)) };
    return { list: async () => entries, blobs: sources[source] };
  }

  try {
    await main.started();
    const before = performance.eventLoopUtilization();
    const { base, head, mergeBase, policyFrom } = trees;
    const options = {
      mergeBase: mergeBase && treeOf(mergeBase),
      policyFrom: policyFrom && treeOf(policyFrom),
      orgPolicy,
      judge: judge && { ...judge, ask: main.ask, answers: main },
      cache,
    };
    const result = base
      ? await review(treeOf(base), { ...treeOf(head), ruleOut: main.ruleOut }, options)
      : await audit(treeOf(head), { orgPolicy });
    return { review: result, milliseconds: performance.eventLoopUtilization(before).active };
  } catch (error) {
    if (error instanceof ExpectedError) return { refusal: error.message };
    throw error;
  } finally {
    port.close();
  }
}

/** The core's entries can carry more, which may not cross to another thread. */
function plainEntry({ path, kind, id, size }: TreeEntry): TreeEntry {
  return { path, kind, id, size };
}
