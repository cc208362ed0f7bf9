/** The kinds of file that define commands by name. */
export type Family = "package" | "make" | "just" | "task" | "python" | "composer" | "deno";

export interface Task {
  /** What it runs. A task that is renamed keeps it. */
  body: string;
  /** Found on demand, since only a task that goes needs it. */
  line(): number;
}

/** The scripts, targets or recipes of one file. */
export interface TaskTable {
  tasks: ReadonlyMap<string, Task>;
  /** Files whose tasks count as its own. */
  includes?: readonly string[];
  /** Whether the runner may accept a name that is not listed: through a pattern, a module or an installed program. */
  mayAccept(name: string): boolean;
}
