import type { MessagePort } from "node:worker_threads";
import type { JudgeEndpoint } from "../../judge/endpoint.js";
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
  judge?: JudgeEndpoint;
  /** Carries a `ReadRequest` to the main thread, and a `ReadAnswer` back. */
  port: MessagePort;
}

export interface ReadRequest {
  id: number;
  source: number;
  entries: readonly TreeEntry[];
}

export interface ReadAnswer {
  id: number;
  /** Absent when the read failed. The error stays on the main thread, since a copy would lose its status and headers. */
  contents?: Map<string, BlobContent>;
}

/** `refusal` is the message of an ExpectedError, whose class would not survive the way between threads. */
export type AnalysisResult = { review: Review; milliseconds: number } | { refusal: string };
