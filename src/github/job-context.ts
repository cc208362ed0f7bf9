import type { Octokit } from "@octokit/rest";
import type { Review } from "../review/result.js";
import type { Tree } from "../tree/tree.js";
import type { Job } from "./job.js";

/** Probot's client and the CLI's both fit. Give either `strictFetch`, and turn its own retries and throttling off. */
export type Client = Pick<Octokit, "request" | "graphql">;

export type Analyse = (base: Tree, head: Tree, options: { policyFrom?: Tree }) => Promise<Review>;

export type Log = Record<"info" | "warn", (fields: object, message: string) => void>;

export interface JobContext {
  /** Authenticated as the job's installation. */
  octokit: Client;
  /** Without a slug, the one on the App's check run is used. */
  app: { id: number; slug?: string };
  analyse: Analyse;
  log: Log;
  signal?: AbortSignal;
  /** The time left between two writes of comments. GitHub asks for a second. Default: none. */
  writePauseMs?: number;
}

export interface JobResult {
  /** A conclusion, or why there is none. `superseded`: the pull request moved on during the review. */
  outcome: Review["conclusion"] | "superseded" | "closed" | "refused" | "delegated";
  /** To be queued before this job counts as done. */
  next: Job[];
}
