import { jsonOf, lineOfKey, type Table, tableAt, tomlOf, valueAt, yamlOf } from "../../snapshot/settings-file.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import type { Task, TaskTable } from "./task-table.js";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "optionalDependencies"];

export const packageScriptsOf = perBlob((blob): TaskTable | undefined => {
  const manifest = jsonOf(blob);
  return manifest && { tasks: new Map(tasksAt(blob, manifest, ["scripts"])), mayAccept: () => false };
});

export function dependsOn(blob: TextBlob | undefined, program: string): boolean {
  const names = DEPENDENCY_FIELDS.flatMap((field) => Object.keys(tableAt(jsonOf(blob), field) ?? {}));
  return names.some((name) => name.replace("@", "").split("/").includes(program));
}

export const denoTasksOf = perBlob((blob): TaskTable | undefined => {
  const config = jsonOf(blob);
  return config && { tasks: new Map(tasksAt(blob, config, ["tasks"])), mayAccept: () => false };
});

export const taskfileTasksOf = perBlob((blob): TaskTable | undefined => {
  const taskfile = yamlOf(blob);
  if (!tableAt(taskfile, "tasks")) return undefined;
  const listed = tasksAt(blob, taskfile, ["tasks"]);
  const aliases = listed.flatMap(([name, task]) => {
    const names = valueAt(taskfile, "tasks", name, "aliases");
    return Array.isArray(names) ? names.map((alias): [string, Task] => [String(alias), { ...task, body: name }]) : [];
  });
  const includes = Object.values(tableAt(taskfile, "includes") ?? {});
  const isFlattened = includes.some((include) => valueAt(include, "flatten"));
  const prefixes = listed.flatMap(([name]) => (name.includes("*") ? name.slice(0, name.indexOf("*")) : []));
  return {
    tasks: new Map([...aliases, ...listed]),
    mayAccept: (name) =>
      isFlattened ||
      (includes.length > 0 && (name.includes(":") || valueAt(taskfile, "includes", name) !== undefined)) ||
      prefixes.some((prefix) => name.startsWith(prefix)),
  };
});

const PYTHON_TABLES = [
  "project.scripts",
  "project.gui-scripts",
  "tool.poetry.scripts",
  "tool.pdm.scripts",
  "tool.rye.scripts",
  "tool.poe.tasks",
  "tool.taskipy.tasks",
  "tool.pixi.tasks",
  "tool.hatch.envs.default.scripts",
  // Of a Pipfile.
  "scripts",
];

export const pythonScriptsOf = perBlob((blob): TaskTable | undefined => {
  const project = tomlOf(blob);
  if (!project) return undefined;
  const inEnvironments = Object.keys(tableAt(project, "tool", "hatch", "envs") ?? {}).flatMap((env) =>
    tasksAt(blob, project, ["tool", "hatch", "envs", env, "scripts"], `${env}:`),
  );
  const tasks = new Map([
    ...PYTHON_TABLES.flatMap((keys) => tasksAt(blob, project, keys.split("."))),
    ...inEnvironments,
  ]);
  const poe = tableAt(project, "tool", "poe");
  // Only Poe's list is closed. The other runners also start any installed program.
  return { tasks, mayAccept: () => !poe?.tasks || Object.keys(poe).some((key) => /^(?:include|groups)/.test(key)) };
});

function tasksAt(blob: TextBlob, content: Table | undefined, keys: string[], prefix = ""): [string, Task][] {
  return Object.entries(tableAt(content, ...keys) ?? {}).map(([name, value]) => [
    prefix + name,
    { body: bodyOf(value), line: () => lineOfKey(blob, ...keys, name) },
  ]);
}

// YAML's aliases can form a cycle, so the depth is bounded.
function bodyOf(value: unknown, depth = 0): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return depth > 3
    ? ""
    : Object.values(value)
        .map((part) => bodyOf(part, depth + 1))
        .join("\n");
}
