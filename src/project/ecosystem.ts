// What one file of ecosystems/ can describe. Ecosystems describe and checks judge, so no check asks for one by name.
import type { StyleKey } from "../rules/layout-styles.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";

export interface Ecosystem {
  tasks?: TaskKind[];
  /** The words that start another program and change nothing else about it, such as "python -m". */
  wrappers?: string[];
  dependencies?: DependencyFormat[];
  /** Well-known packages, by what prose calls them in lower case. Any other is known by its own name. */
  products?: Record<string, string>;
  runtimes?: Runtime[];
  tools?: ToolSigns[];
  formatters?: Formatter[];
}

/** Words separated by spaces. */
export type Words = string;

/** One kind of thing that files define and commands ask for by name: a script, an alias, a profile, a program. */
export interface TaskKind {
  /** Part of a finding's subject, so it never changes. */
  id: string;
  /** What its users call one. */
  noun: string;
  /** The names of the files that a runner starts from. */
  files: readonly string[];
  /** The paths of other files that can define one. */
  parts?: RegExp;
  /** Which files answer a command: those of its folder, the nearest ones above it, or all files and parts. */
  scope: "folder" | "nearest" | "repository";
  /** Names also come from plugins, code or the machine, so only the removal of a definition proves one gone. */
  isOpen?: true;
  /** Nothing generates its files, so a repository without one has no such tasks. */
  needsFile?: true;
  /** Names that no installed program or subcommand has, so they must be tasks. */
  taskNames?: RegExp;
  /** By the name of the program. A name that ends in "/" is a folder of installed programs. */
  runners: Record<string, Runner>;
  /** Undefined for a file that cannot be read, which then proves nothing. */
  read(snapshot: Snapshot, path: string): TaskTable | undefined;
  /** Whether the runner has something else of that name in `folder`, such as a file or an installed program. */
  hasOther?(task: { name: string; mayBeProgram: boolean }, folder: string, snapshot: Snapshot): boolean;
}

/** How one program is told a name. */
export interface Runner {
  /** The subcommands that are followed by a name. */
  run?: Words;
  /** Whether it takes a name without one of those: any word but its `builtIns`, or only the listed. */
  shorthand?: true | Words;
  builtIns?: Words;
  /** The options that are followed by a name, and the only subcommands for which they mean that. */
  named?: Words;
  within?: Words;
  /** Finds the names in one argument, where that is not all of it. */
  namesIn?: RegExp;
  /** Whether a name that is no task may be an installed program: always, or only in the shorthand. */
  startsPrograms?: "always" | "shorthand";
  /** Set when the program that it starts may be a runner too. It lists those that are then another runner. */
  starts?: Record<string, string>;
  /** What follows the first name: more names, or its own options. Otherwise the rest belongs to the task. */
  continues?: "names" | "options";
  /** Options by what they do: name a folder, name a package, select all packages or the root, take another value. */
  folder?: Words;
  filter?: Words;
  all?: Words;
  root?: Words;
  valued?: Words;
  /** Options with which nothing can be said. */
  opaque?: Words;
}

export interface Task {
  name: string;
  /** What it runs. A task that is renamed keeps it. Empty where a rename cannot be told. */
  body: string;
  /** Found on demand, since only a task that goes needs it. */
  line(): number;
}

/** What one file defines. */
export interface TaskTable {
  /** Of two with one name, the last counts. */
  tasks: readonly Task[];
  /** The name by which a filter selects it. */
  packageName?: string;
  /** The files whose tasks count as its own: from its own folder, or with `includesFromStart` from the runner's. */
  includes?: readonly string[];
  includesFromStart?: true;
  /** The outside code that it loads. One that a change adds may bring any task. */
  plugins?: readonly string[];
  /** Whether the runner may accept a name that is not listed, as through a pattern or a module. */
  mayAccept?(name: string): boolean;
}

export interface Declaration {
  name: string;
  /** As written. */
  version?: string;
  line: number;
}

interface DependencyFormat {
  paths: RegExp;
  /** Undefined for a file that does not parse. */
  read(blob: TextBlob): Declaration[] | undefined;
  /** Puts a version in the notation of npm's semver, where it is not. */
  asRange?(version: string): string;
}

/** A language or tool whose version the repository lays down outside its dependencies. */
export interface Runtime {
  /** Part of a finding's subject, so it never changes. */
  name: string;
  /** What else prose calls it, in lower case. */
  spellings?: string[];
  sources: VersionSource[];
}

export interface VersionSource {
  /** A file's name, or a pattern for it. */
  file: string | RegExp;
  /** A pin is the version to work with. A requirement is what the project supports. */
  kind: "pin" | "requirement";
  read(blob: TextBlob): { version: string; line: number } | undefined;
  asRange?(version: string): string;
}

/** How a package manager or task runner shows in a folder. */
export interface ToolSigns {
  name: string;
  /** Tools of one role are rivals. */
  role: "node-packages" | "python-packages" | "task-runner";
  files: readonly string[];
  /** Its rivals read its files too, so they do not show that it is in use. */
  sharesFiles?: true;
  /** The file that can choose it by name, and the line on which it does. */
  declaration?: { file: string; lineIn(blob: TextBlob): number | undefined };
  /** The arguments with which it cannot stand in for a rival. "_" is a placeholder. */
  binding?: RegExp;
  /** The subcommand that installs the project's dependencies. */
  install?: string;
  /** Its arguments as every rival takes them, if they mean the same to all. */
  portable?(args: string): string | undefined;
}

/** An option's dotted name, what it sets, and what its values mean. One without meanings is a number. */
export type FormatOption = [name: string, key: StyleKey, meanings?: Record<string, string>];

// Meanings that several formatters share.
export const USES_TABS = { true: "tabs", false: "spaces" };
export const INDENTS = { tab: "tabs", space: "spaces" };
export const COMMAS = { all: "always", es5: "always", none: "never" };
export const QUOTES = { single: "single", double: "double" };

export interface Formatter {
  tool: string;
  /** "any" for all. */
  language: string;
  /** File names, each with the dotted name of the table that holds the options. */
  files: Record<string, string>;
  parse(blob: TextBlob, name: string): Record<string, unknown> | undefined;
  options: FormatOption[];
  /** The part of a parsed file that sets other values for some paths. */
  exceptionsIn?(content: Record<string, unknown>): unknown;
}
