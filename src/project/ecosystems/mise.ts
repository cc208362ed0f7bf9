// https://mise.jdx.dev/tasks/task-discovery.html
import { stringsIn, tomlOf, valueAt } from "../../snapshot/settings-file.js";
import type { Ecosystem, VersionSource } from "../ecosystem.js";
import {
  declarationsAt,
  declarationsMatching,
  fileTask,
  fromParsed,
  parsedWith,
  tasksAt,
  textAt,
} from "../readers/manifest.js";
import { pin, versionAt, versionOnLine } from "../readers/version.js";

const FILES = ["mise.toml", ".mise.toml"];
const CONFIG = /(?:^|\/)(?:\.?mise(?:\.[\w-]+)*\.toml(?:\.\w+)?|\.?mise\/(?:config[\w.-]*|conf\.d\/[^/]+)\.toml)$/;
const TASK_FILE = /(?:^|\/)\.?mise[-/]tasks\/(.+?)(?:\/_default)?(?:\.\w+)?$/;

const configured = fromParsed(tomlOf, (config, blob) => ({
  tasks: tasksAt(blob, config, ["tasks"], "alias"),
  // Includes can name any folder, or another repository.
  mayAccept: () =>
    stringsIn(valueAt(config, "task_config", "includes")).some((path) => !TASK_FILE.test(`${path}/task`)),
}));
const listed = fromParsed(tomlOf, (tasks, blob) => ({ tasks: tasksAt(blob, tasks, [], "alias") }));

/** Where mise and asdf pin the tool that goes by these names. */
export function misePins(name: string, ...others: string[]): VersionSource[] {
  const inToolVersions = new RegExp(`^(?:${[name, ...others].join("|")}) +(\\d[\\d.]*)\\s*$`);
  return [
    pin(".tool-versions", versionOnLine(inToolVersions)),
    ...FILES.map((file) => pin(file, versionAt(tomlOf, "tools", name))),
  ];
}

export const mise: Ecosystem = {
  tasks: [
    {
      id: "mise",
      noun: "task",
      files: [],
      parts: new RegExp(`${CONFIG.source}|${TASK_FILE.source}`),
      scope: "repository",
      needsFile: true,
      taskNames: /:/,
      runners: {
        mise: {
          run: "run r",
          shorthand: true,
          builtIns:
            "doctor env exec fmt generate install link lock ls prune set sync tasks test-tool trust up upgrade use version watch x",
          // mise gains commands often, so only the removal of a task proves its shorthand gone.
          startsPrograms: "shorthand",
          folder: "-C --cd",
          valued: "-E --env -j --jobs -o --output -t --tool -s --shell",
        },
      },
      read(snapshot, path) {
        const name = TASK_FILE.exec(path)?.[1]?.replaceAll("/", ":");
        if (!name) return configured(snapshot, path);
        if (path.endsWith(".toml")) return listed(snapshot, path);
        const mayAccept = (alias: string) => {
          const blob = textAt(snapshot, path);
          return !blob || blob.lines.some((line) => /^\W+mise\W+alias/i.test(line) && line.includes(`"${alias}"`));
        };
        return { ...fileTask(snapshot, path, name), mayAccept };
      },
    },
  ],
  wrappers: ["mise exec --", "mise x --"],
  dependencies: [
    { paths: CONFIG, read: parsedWith(tomlOf, (config, blob) => declarationsAt(blob, config, ["tools"])) },
    { paths: /(?:^|\/)\.tool-versions$/, read: (blob) => declarationsMatching(blob, /^([\w-]+) +(\S+)/g) },
  ],
  tools: [{ name: "mise", role: "task-runner", files: FILES }],
};
