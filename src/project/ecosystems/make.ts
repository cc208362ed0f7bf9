// https://www.gnu.org/software/make/manual/make.html#Rule-Syntax
import type { TextBlob } from "../../snapshot/text-blob.js";
import { joinPath } from "../../text/paths.js";
import type { Ecosystem, Task, TaskTable } from "../ecosystem.js";
import { fromText } from "../readers/manifest.js";
import { stanzasOf } from "../readers/stanzas.js";

const FILES = ["GNUmakefile", "makefile", "Makefile"];
const MAX_BODY = 2000;

function targetsOf(blob: TextBlob): TaskTable {
  const tasks = new Map<string, Task>();
  const includes: string[] = [];
  // The start and end of each pattern rule. Two empty ones accept any name.
  const patterns: string[][] = [];
  for (const { head, body, line } of stanzasOf(blob)) {
    const included = /^[-s]?include\s+([^#]*)/.exec(head)?.[1];
    // Files of variables and of a compiler's prerequisites hold no target that anyone types.
    for (const path of included?.trim().split(/\s+/) ?? [])
      if (!/(?:^|[./])env\b|\.d\)?$/.test(path)) includes.push(path);
    if (/^\$[({](?:eval|foreach|call)\b/.test(head)) patterns.push(["", ""]);
    const [, names, rest = ""] = /^([^:=#]+)::?(?![:=])(.*)/.exec(head.replace(/\$[({][^(){}]{0,200}[)}]/g, "%")) ?? [];
    for (const name of names?.trim().split(/\s+/) ?? []) {
      const parts = name === ".DEFAULT" ? ["", ""] : name.split("%");
      const runs = [tasks.get(name)?.body, rest.replace(/#.*/, ""), body].join(" ").trim();
      if (parts.length > 1) patterns.push([parts[0] ?? "", parts.at(-1) ?? ""]);
      else if (!name.startsWith(".")) tasks.set(name, { name, body: runs.slice(0, MAX_BODY), line: () => line });
    }
  }
  const mayAccept = (name: string) =>
    patterns.some(([start = "", end = ""]) => name.startsWith(start) && name.endsWith(end));
  return { tasks: [...tasks.values()], includes, includesFromStart: true, mayAccept };
}

export const make: Ecosystem = {
  tasks: [
    {
      id: "make",
      noun: "target",
      files: FILES,
      parts: /\.(?:mk|make?)$|(?:^|\/)Makefile\.[^/]*$/,
      scope: "folder",
      runners: {
        make: {
          shorthand: true,
          continues: "names",
          folder: "-C --directory",
          valued: "-I -o -W",
          opaque: "-f --file --makefile",
        },
      },
      read: fromText(targetsOf),
      hasOther: ({ name }, folder, snapshot) => snapshot.entry(joinPath(folder, name)) !== undefined,
    },
  ],
  tools: [{ name: "make", role: "task-runner", files: FILES }],
};
