import type { LoadedFile, Survey } from "../agents/agent.js";
import type { Policy } from "../policy/policy.js";
import type { Memo } from "../snapshot/memo.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";

/** The way in which one agent gets a file. */
export interface Way {
  agent: string;
  /** "" unless the agent gets the file only when it is started in that folder. */
  startedIn: string;
  file: LoadedFile;
}

/** A file that at least one agent in use loads. */
export interface ContextFile {
  path: string;
  blob: TextBlob;
  kind: LoadedFile["kind"];
  agents: readonly string[];
  loads: readonly Way[];
  /** Set on a file that no agent loads by itself: see `reachableFiles`. */
  via?: { by: "skill" | "pointer" | "shipping"; from?: string };
}

/** One commit as a check sees it. */
export interface Repository {
  snapshot: Snapshot;
  policy: Policy;
  /** One for each agent in use at base or head. */
  surveys: readonly Survey[];
  /** The repository's own context files, by path. For a check that covers foreign files, those too. */
  files: ReadonlyMap<string, ContextFile>;
  /** Those of `files` that the change edits, adds, removes or loads differently. In an audit, all of them. */
  affected: readonly ContextFile[];
}

export interface Change {
  base: Repository;
  head: Repository;
  /** Paths of any kind. A rename is among both the added and the removed. */
  added: ReadonlySet<string>;
  removed: ReadonlySet<string>;
  edited: ReadonlySet<string>;
  /** Old path to new: any file moved unchanged, and context files that were moved and edited. */
  renames: ReadonlyMap<string, string>;
  /** The path that a file of the head had at the base. */
  basePathOf(path: string): string;
  /** The numbers of the lines of a head's file that its base version lacks. */
  addedLines(path: string): ReadonlySet<number>;
  /** For work that reads both sides. */
  memo: Memo;
}

export interface Sides<T> {
  before: T;
  after: T;
}
