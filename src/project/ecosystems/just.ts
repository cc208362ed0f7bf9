// https://just.systems/man/en
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Ecosystem, Task, TaskTable } from "../ecosystem.js";
import { fromText, taskOn } from "../readers/manifest.js";
import { stanzasOf } from "../readers/stanzas.js";

const FILES = ["justfile", "Justfile", ".justfile", "JUSTFILE"];

function recipesOf(blob: TextBlob): TaskTable {
  const recipes: Task[] = [];
  const includes: string[] = [];
  const modules = new Set<string>();
  for (const { head, body, line } of stanzasOf(blob)) {
    const path = /^import\??\s+['"]([^'"]+)/.exec(head)?.[1];
    if (path) includes.push(path);
    const module = /^mod\??\s+([\w-]+)/.exec(head)?.[1];
    if (module) modules.add(module);
    const bare = head.replace(/"[^"]*"|'[^']*'|^\[[^\]]*\]\s*/g, "");
    const [, name, rest = ""] =
      /^alias\s+([\w-]+)\s*:=(.*)/.exec(bare) ?? /^@?([\w-]+)(?:\s[^:]*)?:(?!=)(.*)/.exec(bare) ?? [];
    if (name) recipes.push(taskOn(line, name, `${rest} ${body}`.trim()));
  }
  const fallsBack = /^set +fallback/m.test(blob.text);
  return { tasks: recipes, includes, mayAccept: (name) => fallsBack || modules.has(name.split("::")[0] ?? "") };
}

export const just: Ecosystem = {
  tasks: [
    {
      id: "just",
      noun: "recipe",
      files: FILES,
      parts: /\.just$/,
      scope: "nearest",
      needsFile: true,
      runners: {
        just: {
          shorthand: true,
          valued: "--shell --dotenv-path --color",
          opaque: "-f --justfile -g -d --working-directory -l --list --set --evaluate --completions -c --command",
        },
      },
      read: fromText(recipesOf),
    },
  ],
  tools: [{ name: "just", role: "task-runner", files: FILES }],
};
