import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, joinPath, nameOf, resolvePath } from "../text/paths.js";
import type { Task, TaskKind, TaskTable } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { manifestsMatching } from "./readers/manifest.js";

export const TASK_KINDS = ECOSYSTEMS.flatMap(({ tasks = [] }) => tasks);

const MAX_INCLUDED = 50;

/** All of one kind that a runner finds through one file. */
export interface Manifest {
  path: string;
  tasks: ReadonlyMap<string, Task & { path: string }>;
  packageName?: string;
  plugins: readonly string[];
  /** False when it does not parse, and then its tasks are unknown. */
  isRead: boolean;
  mayAccept(name: string): boolean;
}

export function definesKind(path: string, { files, parts }: TaskKind): boolean {
  return files.includes(nameOf(path)) || !!parts?.test(path);
}

export function manifestPathsIn(snapshot: Snapshot, folder: string, kind: TaskKind): string[] {
  return kind.files.map((name) => joinPath(folder, name)).filter((path) => snapshot.entry(path));
}

/** Every manifest of a kind, unless there are too many to read. */
export function allManifests(snapshot: Snapshot, kind: TaskKind): Manifest[] | undefined {
  const isManifest = (path: string) =>
    kind.scope === "repository" ? definesKind(path, kind) : kind.files.includes(nameOf(path));
  return snapshot.memo(kind, () =>
    manifestsMatching(snapshot, isManifest)?.map((path) => manifestAt(snapshot, path, kind)),
  );
}

export function manifestAt(snapshot: Snapshot, path: string, kind: TaskKind): Manifest {
  return snapshot.memo(`manifest:${TASK_KINDS.indexOf(kind)}:${path}`, () => {
    const files = new Set([path]);
    const tables: TaskTable[] = [];
    const tasks = new Map<string, Task & { path: string }>();
    let isComplete = true;
    for (const file of files) {
      const table = snapshot.entry(file) && kind.read(snapshot, file);
      if (table) tables.push(table);
      else isComplete = false;
      for (const task of table?.tasks ?? []) tasks.set(task.name, { ...task, path: file });
      for (const include of table?.includes ?? []) {
        const target = resolvePath(folderOf(table?.includesFromStart ? path : file), include);
        if (target && files.size < MAX_INCLUDED) files.add(target);
        else isComplete = false;
      }
    }
    return {
      path,
      tasks,
      packageName: tables[0]?.packageName,
      plugins: tables.flatMap(({ plugins = [] }) => plugins),
      isRead: tables.length > 0,
      mayAccept: (name) => !isComplete || tables.some((table) => table.mayAccept?.(name)),
    };
  });
}
