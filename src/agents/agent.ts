import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";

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
  matches(path: string): boolean;
}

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
  arrival: Arrival;
  scope: Scope;
  /** The first line that a size limit takes away. */
  cut?: { line: number };
}

export interface Loadout {
  /** In load order. */
  files: LoadedFile[];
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
  /** The paths under this agent's own name or folder, which show that it is in use. */
  markers(snapshot: Snapshot): readonly string[];
  load(snapshot: Snapshot, cwd: string): Loadout;
}

export function tokensOf(file: LoadedFile): number {
  return file.blob.tokens(file.text) * file.copies;
}

export function loadsAtStartup(file: LoadedFile): boolean {
  return file.load === "always" || file.load === "listed";
}

export function startupTokens(loadout: Loadout): number {
  return loadout.files.filter(loadsAtStartup).reduce((sum, file) => sum + tokensOf(file), 0);
}
