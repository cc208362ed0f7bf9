import type { MessagePort } from "node:worker_threads";
import type { Reply } from "../../judge/ask.js";
import type { Review } from "../../review/result.js";
import type { BlobContent, TreeEntry } from "../../tree/tree.js";

export interface ListedTree {
  entries: readonly TreeEntry[];
  /** Trees with the same number share a blob source, and so a batch. */
  source: number;
}

export interface AnalysisTask {
  base: ListedTree;
  head: ListedTree;
  policyFrom?: ListedTree;
  hasJudge: boolean;
  /** Carries each `Call` to the main thread, and its `Answer` back. */
  port: MessagePort;
}

/** What a worker has the main thread do, since the clients, their keys and the judge's cache are there. */
export type Errand = { source: number; entries: readonly TreeEntry[] } | { question: string };

export type ResultOf<Of extends Errand> = Of extends { question: string } ? Reply : Map<string, BlobContent>;

export interface Call {
  id: number;
  errand: Errand;
}

export interface Answer {
  id: number;
  /** Absent after a failure. The error stays on the main thread, since a copy would lose its status and headers. */
  result?: ResultOf<Errand>;
}

/** `refusal` is the message of an ExpectedError, whose class would not survive the way between threads. */
export type AnalysisResult = { review: Review; milliseconds: number } | { refusal: string };
