import type { Change, Repository, Sides } from "../context/repository.js";
import type { Edit } from "../edits/edit.js";

export type Severity = "error" | "warning" | "notice";

export interface Location {
  path: string;
  line: number;
  /** Set when only the base branch has this line, which then counts in the base's tip and not in the head. */
  onBase?: true;
}

/** A finding's words, in Markdown. Everything taken from the repository goes through `code`. */
export interface Wording {
  what: string;
  consequence: string;
  fix: string;
  /** Text to show below the message, such as a setting to copy. */
  snippet?: { language: string; text: string };
}

/** A finding as a check gives it. Drafts with the same path and subject become one finding that names all their agents. */
export interface DraftFinding extends Location {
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
  /**
   * Applied together, these remove the fault. The review tries them before it offers them, and trusts only that a
   * replacement with as many lines as it replaces alters nothing but the fault.
   */
  edits?: Edit[];
}

export interface Check {
  id: string;
  severity: Severity | "off";
  /** Some of its findings are errors, although `severity` is lower. */
  canBlock?: boolean;
  /** Its findings are about sums over many files, so ignoring the file on which one sits does not hide it. */
  judgesTotals?: boolean;
  /** Findings in one file beyond this number are left out. */
  mostPerFile?: number;
  /** The subject identifies the fault in any file, so text that moves to another file brings no new finding. */
  followsText?: boolean;
  /** It also covers fixtures and vendored files, as long as an agent in use loads them. */
  coversForeignFiles?: boolean;
  /** All that one commit proves. An audit calls only this. */
  inCommit?(repository: Repository): DraftFinding[];
  /**
   * For a check that needs both sides: the review reports what `after` has and `before` lacks, and the reverse as
   * resolved. Default: `inCommit` on each side.
   */
  inChange?(change: Change): Sides<DraftFinding[]>;
}
