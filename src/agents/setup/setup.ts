// What an agent may do and what it runs, as its settings say. Agents record these facts; checks judge them.
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Evidence } from "../losses.js";

/** One file of settings, hooks, servers or plugins, as one agent reads it. */
export interface SetupFile {
  /** With symlinks resolved. */
  path: string;
  blob: TextBlob;
  /** The folder for which it applies: "" for the root, or else a launch folder or a plugin's. */
  folder: string;
  /** How its flaws are known. */
  evidence: Evidence;
  /** Other programs read a file of this name too, each in its own way. */
  isCommon?: boolean;
  /** What is in force. */
  entries: SetupEntry[];
  /** What would be in force if the agent did not reject the file. */
  lost: SetupEntry[];
  flaws: Flaw[];
}

interface Entry {
  /** Tells it from the others in its file, and survives moves, reordering and changes of its options. */
  id: string;
  /** Differs between two versions of an entry only if the agent acts otherwise. It may hold a credential. */
  value: string;
  /** A few words of plain text from the repository, to be quoted with `code`. */
  description: string;
  line: number;
  /** What it lets the agent do without asking, if that is far more than one named thing. */
  opens?: Opening;
}

export type Opening =
  | "everything"
  | "unasked"
  | "shell"
  | "any-code"
  | "edits"
  | "web"
  | "disk"
  | "no-sandbox"
  | "no-hooks"
  | "any-server"
  | "server-tools";

export interface Permission extends Entry {
  kind: "permission";
  /** guard: a switch that holds the agent back, such as a sandbox. mode: any other switch. */
  effect: "allow" | "ask" | "deny" | "guard" | "mode";
  /** Of a rule. Its pattern is in one spelling, in which `*` stands for any text. */
  rule?: { tool: string; pattern: string };
}

export interface Hook extends Entry {
  kind: "hook";
  event: string;
  matcher: string;
  /** It runs before a tool, and can refuse the call. */
  isGuard: boolean;
  runs?: Program;
}

export interface Server extends Entry {
  kind: "server";
  name: string;
  /** What the agent sends to its model for it, to follow the agent's name. Only running it would give a figure. */
  cost: string;
  /** The agent does not start without it. */
  isRequired?: boolean;
  runs?: Program;
}

/** A plugin that the settings switch on, or a marketplace that they add. */
interface Plugin extends Entry {
  kind: "plugin";
}

export type SetupEntry = Permission | Hook | Server | Plugin;

export interface Program {
  /** In shell syntax. */
  command: string;
  /** Where it starts. Undefined when that is no known place in the repository. */
  folder?: string;
  /** The variables that stand for a folder of the repository. */
  variables: Readonly<Record<string, string>>;
  /** The variable to start its paths with, where it runs in whichever folder the agent has moved to. */
  anchor?: string;
}

export interface Flaw {
  kind: "flaw";
  line: number;
  /** start: the agent refuses to start. file: it drops the whole file. */
  loses: "start" | "file" | "entry";
  /** The key, rule or name at fault. */
  name: string;
  problem: Problem;
}

export type Problem =
  | { is: "syntax"; language: string; cause?: "trailing comma" | "comment" }
  | { is: "bad-value" | "missing-key" | "wrong-key" | "wrong-place" | "unknown-event"; expected: string }
  | { is: "repeated-key" | "dead-matcher" | "unknown-tools" | "unknown-key" }
  | { is: "relative-pattern"; expected: string }
  | { is: "same-name"; by: string }
  | { is: "unknown-name"; key: string; expected?: string }
  | { is: "missing-path"; key: string; target: string }
  | { is: "unheard-output" | "unattached"; expected: string }
  | { is: "missing-script"; expected?: string }
  | { is: "dead-rule"; effect: Permission["effect"]; why: DeadRule; expected?: string };

export type DeadRule = "malformed" | "unknown-tool" | "wrong-tool" | "literal" | "absolute" | "exact" | "overridden";

export type Fact = SetupEntry | Flaw;
