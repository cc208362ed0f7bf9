// https://docs.deno.com/runtime/reference/cli/task
import { jsonOf } from "../../snapshot/settings-file.js";
import type { Ecosystem } from "../ecosystem.js";
import { fromParsed, tasksAt } from "../readers.js";

export const deno: Ecosystem = {
  tasks: [
    {
      id: "deno",
      noun: "task",
      files: ["deno.json", "deno.jsonc"],
      scope: "nearest",
      // It also runs the scripts of package.json.
      isOpen: true,
      runners: { deno: { run: "task", folder: "--cwd", opaque: "-c --config -f --filter -r" } },
      read: fromParsed(jsonOf, (config, blob) => ({ tasks: new Map(tasksAt(blob, config, ["tasks"])) })),
    },
  ],
  tools: [{ name: "deno", role: "node-packages", files: ["deno.lock"] }],
};
