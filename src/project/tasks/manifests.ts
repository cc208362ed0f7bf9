import type { Snapshot } from "../../snapshot/snapshot.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { folderOf, joinPath, nameOf, resolvePath } from "../../text/paths.js";
import { filesOf } from "../tools.js";
import { justRecipesOf, makeTargetsOf } from "./makefile.js";
import { denoTasksOf, packageScriptsOf, pythonScriptsOf, taskfileTasksOf } from "./script-tables.js";
import type { Family, Task, TaskTable } from "./task-table.js";

interface Format {
  /** What its users call a task. */
  noun: string;
  files: readonly string[];
  /** The names of files that it can include. */
  parts?: RegExp;
  read(blob: TextBlob): TaskTable | undefined;
}

export const FORMATS: Record<Family, Format> = {
  package: { noun: "script", files: ["package.json"], read: packageScriptsOf },
  composer: { noun: "script", files: ["composer.json"], read: packageScriptsOf },
  deno: { noun: "task", files: ["deno.json", "deno.jsonc"], read: denoTasksOf },
  python: { noun: "script", files: ["pyproject.toml", "Pipfile"], read: pythonScriptsOf },
  make: { noun: "target", files: filesOf("make"), parts: /\.(?:mk|make?)$|^Makefile\./, read: makeTargetsOf },
  just: { noun: "recipe", files: filesOf("just"), parts: /\.just$/, read: justRecipesOf },
  task: { noun: "task", files: filesOf("task"), read: taskfileTasksOf },
};

const MAX_INCLUDED = 50;

/** All that a runner finds through one file. */
export interface Manifest {
  path: string;
  tasks: ReadonlyMap<string, Task & { path: string }>;
  /** False when it does not parse, and then its tasks are unknown. */
  isRead: boolean;
  mayAccept(name: string): boolean;
}

export function familyOf(path: string): Family | undefined {
  const name = nameOf(path);
  const families = Object.keys(FORMATS) as Family[];
  return families.find((family) => FORMATS[family].files.includes(name) || FORMATS[family].parts?.test(name));
}

export function manifestPathsIn(snapshot: Snapshot, folder: string, family: Family): string[] {
  return FORMATS[family].files.map((name) => joinPath(folder, name)).filter((path) => snapshot.entry(path));
}

export function allManifestPaths(snapshot: Snapshot, family: Family): string[] {
  return snapshot.memo(`manifests:${family}`, () =>
    FORMATS[family].files
      .flatMap((name) => snapshot.named(name).filter((path) => nameOf(path) === name))
      .filter((path) => snapshot.entry(path) && !path.includes("node_modules/")),
  );
}

export function manifestAt(snapshot: Snapshot, path: string, family: Family): Manifest {
  return snapshot.memo(`manifest:${family}:${path}`, () => {
    const files = new Set([path]);
    const tables: TaskTable[] = [];
    const tasks = new Map<string, Task & { path: string }>();
    let isOpen = false;
    for (const file of files) {
      const blob = snapshot.read(file);
      const table = blob && !blob.unread ? FORMATS[family].read(blob) : undefined;
      if (!table) isOpen = true;
      else tables.push(table);
      for (const [name, task] of table?.tasks ?? []) tasks.set(name, { ...task, path: file });
      for (const include of table?.includes ?? []) {
        // make reads an include from where it runs, just from the file that holds it.
        const target = resolvePath(folderOf(family === "make" ? path : file), include);
        if (target && snapshot.entry(target) && files.size < MAX_INCLUDED) files.add(target);
        else if (!/(?:^|[./])env\b|\.d\)?$/.test(include)) isOpen = true;
      }
    }
    const mayAccept = (name: string) => isOpen || tables.some((table) => table.mayAccept(name));
    return { path, tasks, isRead: tables.length > 0, mayAccept };
  });
}
