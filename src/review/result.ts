import type { Load } from "../agents/agent.js";
import type { DraftFinding, Location, Severity, Wording } from "../checks/check.js";
import type { FileGrowth, Totals } from "../context/growth.js";
import type { Edit } from "../edits/edit.js";
import type { JudgeAccount } from "../judge/options.js";
import type { Policy } from "../policy/policy.js";
import { code } from "../text/quote.js";

export interface Finding extends Location {
  check: string;
  severity: Severity;
  /** What is wrong, the consequence and the fix, as one line of Markdown with repository text in code spans. */
  message: string;
  /** The end of `message`: what to do about it. */
  fix?: string;
  agents: string[];
  related: Location[];
  /** Stays the same when lines move and files are renamed. */
  fingerprint: string;
  snippet?: Wording["snippet"];
  amount?: number;
  cause?: DraftFinding["cause"];
  edits?: Edit[];
  /** Set when the judge found it and the built-in engine did not. */
  byModel?: true;
  /** A model's text for the finding's line. A person may take it; `fix` never does. */
  suggestion?: string;
}

export interface AgentGrowth {
  id: string;
  name: string;
  /** At start-up in the repository root, lists of skills included. */
  alwaysLoaded: Totals;
  /** Arrives when a matching file is touched, or when the agent is started in its folder. Summed over `files`. */
  scoped: Totals;
  /** Bodies of skills and other text that the model or a person asks for. Summed over `files`. */
  onDemand: Totals;
  ceiling: number;
  /** The folder where start-up costs most at the head, when that is not the root. */
  heaviestFolder?: Totals & { folder: string };
  /** Largest change first. An audit lists every file. */
  files: FileGrowth[];
}

/** One thing that agents are told, or may do, differently. The place of a removed one counts in the base. */
export interface Told extends Location {
  kind: "rule" | "skill" | "subagent" | "command" | "hook" | "permission" | "server";
  change: "added" | "removed" | "changed";
  agents: string[];
  /** Its words as plain text, cut short and without credentials. */
  text: string;
  /** Its former words, where they differ. */
  was?: string;
  /** How its file loads: "always" if it does for any of the agents. Settings have none. */
  load?: Load;
  /** What the words do not show, such as a new import or another scope, as a phrase of Markdown. */
  detail?: string;
  /** How many more rules of its file change in the same way, and are not listed. */
  more?: number;
}

/** A file past a limit. */
export interface UnreadFile {
  path: string;
  reason: string;
  /** It is changed or newly loaded, and so fails the review. */
  blocking: boolean;
}

export interface Review {
  version: 1;
  /** neutral: it would fail, but the policy is advisory. */
  conclusion: "success" | "neutral" | "failure";
  unread: UnreadFile[];
  /** Those in use at base or head. */
  agents: AgentGrowth[];
  /** Those that the change introduces, worst first. */
  findings: Finding[];
  resolved: Finding[];
  /** Empty in an audit. */
  told: Told[];
  /** Changed files that agents use but do not load, and that `told` does not account for. The policy is among them. */
  otherFiles: string[];
  /** Things a reviewer should know that are no findings, each one line of Markdown. */
  notes: string[];
  /** Set when the policy or the caller asks for the judge. */
  judge?: JudgeAccount;
  /** The settings that decide how the review is published. */
  policy: Pick<Policy, "mode" | "comments" | "accept">;
}

/** An error or a warning. */
export function isSerious({ severity }: { severity: Severity }): boolean {
  return severity !== "notice";
}

export function isBlocking({ blocking }: UnreadFile): boolean {
  return blocking;
}

export function unreadMessage({ path, reason }: UnreadFile): string {
  return `${code(path)} was not read: ${reason}.`;
}
