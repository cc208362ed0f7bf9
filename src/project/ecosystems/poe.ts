// https://poethepoet.natn.io/guides/include_guide.html
import { parserFor, stringsIn, tableAt, valueAt } from "../../snapshot/settings-file.js";
import type { Ecosystem, TaskKind } from "../ecosystem.js";
import { tasksAt } from "../readers/manifest.js";

const PROJECT = "pyproject.toml";

const tasks: TaskKind = {
  id: "python",
  noun: "task",
  files: [PROJECT, "poe_tasks.toml", "poe_tasks.yaml", "poe_tasks.json"],
  scope: "nearest",
  runners: {
    poe: { shorthand: true, folder: "-C --directory --root", valued: "-e --executor" },
    poetry: { run: "poe" },
  },
  read(snapshot, path) {
    const blob = snapshot.read(path);
    const content = parserFor(path)(blob);
    if (!blob || !content) return undefined;
    const keys = path.endsWith(PROJECT) || content.tool ? ["tool", "poe"] : [];
    const config = tableAt(content, ...keys) ?? {};
    const grouped = Object.keys(tableAt(config, "groups") ?? {}).map((group) => ["groups", group, "tasks"]);
    return {
      tasks: [["tasks"], ...grouped].flatMap((inner) => tasksAt(blob, content, [...keys, ...inner])),
      includes: [config.include].flat().flatMap((include) => stringsIn(valueAt(include, "path") ?? include)),
      mayAccept: () => config.include_script !== undefined,
    };
  },
};

export const poe: Ecosystem = { tasks: [tasks] };
