import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { sumBy } from "../text/sum.js";
import type { Cut, Evidence, Import, Misreading, Omission } from "./losses.js";
import type { SetupFile } from "./setup/setup.js";
import type { Source } from "./source.js";

/**
 * always: its text at start-up. listed: only its name and description at start-up.
 * scoped: its text once a matching file is touched. manual: only when a person asks for it.
 */
export type Load = "always" | "listed" | "scoped" | "manual";

/** What brings a file to the agent. */
export type Arrival =
  | { by: "name" }
  | { by: "symlink"; link: string }
  | { by: "import"; from: string; line: number }
  | { by: "setting"; from: string; line: number };

/** The files for which a piece of text is in force. */
export interface Scope {
  /** "" for the whole repository. */
  folder: string;
  /** As written, relative to `folder`. Empty for everything in the folder. */
  globs: readonly string[];
  /** The line that gives the globs. */
  line?: number;
  matches(path: string): boolean;
}

/** Front matter keys of a skill, command or sub-agent that only some agents act on. */
export type SkillKey =
  "allowed-tools" | "disable-model-invocation" | "user-invocable" | "when_to_use" | "paths" | "permissionMode";

/** One way in which one agent loads one file. */
export interface LoadedFile {
  /** With symlinks resolved. */
  path: string;
  blob: TextBlob;
  /** An imported file has the kind "instructions". */
  kind: "instructions" | "rule" | "skill" | "command" | "subagent";
  load: Load;
  /** What the agent receives: stripped and cut text left out, and for a listed file only its entry in the list. */
  text: string;
  /** How often the agent receives that text. */
  copies: number;
  /** For a listed file, the text that the agent can fetch. */
  body?: string;
  /** Of a skill, command or sub-agent: its name and description as this agent reads them. */
  listing?: { name: string; description: string };
  /** Of a skill, command or sub-agent: the keys that this agent acts on. */
  honours?: readonly SkillKey[];
  arrival: Arrival;
  scope: Scope;
  /** The first line that a size limit takes away. */
  cut?: { line: number };
}

export interface Loadout {
  /** In load order. */
  files: LoadedFile[];
  /** Every import that the agent sees in those files or in its settings, followed or not. */
  imports: Import[];
  omissions: Omission[];
  misreadings: Misreading[];
  cuts: Cut[];
  /** Only in a survey's `folders`: the rules and skills of the folders above, shared and not repeated in `files`. */
  inherited?: readonly Loadout[];
}

/** All that one agent can load from one commit. */
export interface Survey {
  agent: Agent;
  /** Started in the repository root, with all that touching any path can add. */
  root: Loadout;
  /** For each other folder that holds files of this agent: what loads at start-up there. */
  folders: ReadonlyMap<string, Loadout>;
}

export interface Agent {
  id: string;
  name: string;
  /** Where the facts about it come from, and the release or date for which they were checked. */
  basis: { url: string; version: string; evidence: Evidence };
  /** Where its own models count far more tokens than o200k does: which models, and how many times as many. */
  tokenizer?: { models: string; ratio: number };
  /** Files, in any folder, that are meant for one developer. */
  personalFiles: readonly string[];
  /** Whether a path has this agent's own name or lies in its own folder, and so is meant for it. */
  owns(path: string): boolean;
  /** The paths under this agent's own name or folder, which show that it is in use. */
  markers(snapshot: Snapshot): readonly string[];
  /** Where it looks when it is started in `cwd`. */
  sources(snapshot: Snapshot, cwd: string): readonly Source[];
  /** With `touch`, the scoped files are only those that reading this path brings in. */
  load(snapshot: Snapshot, cwd: string, touch?: string): Loadout;
  survey(snapshot: Snapshot): Survey;
  /** Its settings, hooks, servers and plugins. Of two readings of one file, the first counts. */
  setup(snapshot: Snapshot): SetupFile[];
}

export function tokensOf(file: LoadedFile): number {
  return file.blob.tokens(file.text) * file.copies;
}

export function totalTokens(files: readonly LoadedFile[]): number {
  return sumBy(files, tokensOf);
}

export function loadsAtStartup(file: LoadedFile): boolean {
  return file.load === "always" || file.load === "listed";
}

const totals = new WeakMap<Loadout, number>();

export function startupTokens(loadout: Loadout): number {
  const total =
    totals.get(loadout) ??
    totalTokens(loadout.files.filter(loadsAtStartup)) + sumBy(loadout.inherited ?? [], startupTokens);
  totals.set(loadout, total);
  return total;
}

/** Whether it is text that governs all work in its scope, as against a skill, a command or a sub-agent. */
export function holdsRules({ kind }: Pick<LoadedFile, "kind">): boolean {
  return kind === "instructions" || kind === "rule";
}
