// https://taskfile.dev/docs/reference/schema
import { tableAt, valueAt, yamlOf } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Ecosystem, TaskTable } from "../ecosystem.js";
import { fromText, tasksAt } from "../readers/manifest.js";

const FILES = [
  "Taskfile.yml",
  "taskfile.yml",
  "Taskfile.yaml",
  "taskfile.yaml",
  "Taskfile.dist.yml",
  "Taskfile.dist.yaml",
];

function tasksOf(blob: TextBlob): TaskTable | undefined {
  const taskfile = yamlOf(blob);
  if (!taskfile || !tableAt(taskfile, "tasks")) return undefined;
  const tasks = tasksAt(blob, taskfile, ["tasks"], "aliases");
  const includes = Object.entries(tableAt(taskfile, "includes") ?? {});
  const prefixes = tasks.flatMap(({ name }) => (name.includes("*") ? name.slice(0, name.indexOf("*")) : []));
  return {
    tasks,
    mayAccept: (name) =>
      includes.some(
        ([namespace, include]) => valueAt(include, "flatten") || name.includes(":") || name === namespace,
      ) || prefixes.some((prefix) => name.startsWith(prefix)),
  };
}

export const task: Ecosystem = {
  tasks: [
    {
      id: "task",
      noun: "task",
      files: FILES,
      scope: "nearest",
      runners: {
        task: { shorthand: true, continues: "names", folder: "-d --dir", valued: "-o -C", opaque: "-t --taskfile -g" },
      },
      read: fromText(tasksOf),
    },
  ],
  tools: [{ name: "task", role: "task-runner", files: FILES }],
};
