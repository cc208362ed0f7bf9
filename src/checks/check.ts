import type { Change, ContextFile, Repository } from "./repository.js";

export type Severity = "error" | "warning" | "notice";

export interface Location {
  path: string;
  line: number;
}

/** One step of a mechanical fix. Lines count in the head's file and carry no line endings. */
export type Edit =
  | { kind: "replace"; path: string; line: number; endLine: number; lines: string[] }
  | { kind: "rename"; path: string; to: string }
  | { kind: "create"; path: string; lines: string[] }
  | { kind: "delete"; path: string };

/** A finding's words, in Markdown. Everything taken from the repository goes through `code`. */
export interface Wording {
  what: string;
  consequence: string;
  fix: string;
  /** Text to show below the message, such as a setting to copy. */
  snippet?: { language: string; text: string };
}

/** One fault as a check sees it. Hits with the same path and subject become one finding that names all their agents. */
export interface Hit extends Location {
  /** What tells this fault from others in the file. No line number, count or wording: it must survive other edits. */
  subject: string;
  agents: readonly string[];
  /** Replaces the check's default. */
  severity?: Severity;
  related?: Location[];
  /** `agents` holds the display names of every agent that the fault affects. */
  explain(agents: readonly string[]): Wording;
  /** Report it although the base has the same fault, because the change makes it worse. */
  worsened?: boolean;
  /** The size of a fault that can grow. An accepted finding stays accepted only while this does not rise. */
  amount?: number;
  /** The change that causes it, when that is in another file. Without a line it is the file's removal or renaming. */
  cause?: { path: string; line?: number; side: "base" | "head" };
  /** Applied together, these remove the fault, bring no new one and lose no rule. */
  edits?: Edit[];
}

export interface Check {
  id: string;
  severity: Severity | "off";
  /** The subject identifies the fault in any file, so text that moves to another file brings no new finding. */
  followsText?: boolean;
  /** It also covers fixtures and vendored files, as long as an agent in use loads them. */
  coversForeignFiles?: boolean;
  /**
   * The faults of one commit. A review calls it for both sides of `change` and reports the difference; an audit calls
   * it once, with no change.
   */
  find(repository: Repository, change?: Change): Hit[];
}

/** Makes a `find` that looks at each file that the change can affect, under the deadline for one file. */
export function inEachFile(find: (file: ContextFile, repository: Repository, change?: Change) => Hit[]): Check["find"] {
  return (repository, change) =>
    repository.affected.flatMap((file) => file.blob.analyse(() => find(file, repository, change)));
}
