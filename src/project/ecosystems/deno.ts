// https://docs.deno.com/runtime/reference/cli/task
import { jsonOf, valueAt } from "../../snapshot/settings-file.js";
import { joinPath } from "../../text/paths.js";
import type { Ecosystem } from "../ecosystem.js";
import { fromKeysOf } from "../readers/manifest.js";

export const deno: Ecosystem = {
  tasks: [
    {
      id: "deno",
      noun: "task",
      files: ["deno.json", "deno.jsonc"],
      scope: "nearest",
      // Its workspaces and package.json add more.
      isOpen: true,
      runners: { deno: { run: "task", folder: "--cwd", opaque: "-c --config -f --filter -r" } },
      read: fromKeysOf(jsonOf, "tasks"),
      hasOther: ({ name }, folder, snapshot) =>
        !!valueAt(jsonOf(snapshot.read(joinPath(folder, "package.json"))), "scripts", name),
    },
  ],
  tools: [{ name: "deno", role: "node-packages", files: ["deno.lock"] }],
};
