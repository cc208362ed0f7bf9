// https://nox.thea.codes/en/stable/config.html
import type { Ecosystem, Task } from "../ecosystem.js";
import { bodyBelow, fromText, matchesIn, namesMatching, taskOn } from "../readers/manifest.js";

export const nox: Ecosystem = {
  tasks: [
    {
      id: "nox",
      noun: "session",
      files: ["noxfile.py"],
      scope: "folder",
      isOpen: true,
      runners: {
        nox: {
          named: "-s -e --session --sessions",
          // "tests-3.12" and "tests(django='5')" are runs of the session "tests".
          namesIn: /^[\w-]+?(?=-(?:pypy)?\d|\(|$)/g,
          continues: "names",
          opaque: "-f --noxfile",
        },
      },
      read: fromText((blob) => {
        const tasks: Task[] = [];
        let start: number | undefined;
        for (const { groups, line } of matchesIn(blob, /^\s*(?:@(?:\w+\.)?session\b|def (\w+))/g)) {
          if (!groups[0]) start = line;
          else if (start) {
            const decorators = blob.lines.slice(start - 1, line - 1).join(" ");
            const name = /\bname *= *["']([\w-]+)["']/.exec(decorators)?.[1] ?? groups[0];
            tasks.push(taskOn(line, name, bodyBelow(blob, line)));
            start = undefined;
          }
        }
        const plugins = namesMatching(blob, /^(?:from|import) +(?!nox\b)(.*)/g);
        const names = new Set(tasks.map(({ name }) => name.replaceAll("_", "-")));
        // nox takes "-" and "_" for one.
        const mayAccept = (name: string) => names.has(name.replaceAll("_", "-"));
        return { tasks, plugins, mayAccept };
      }),
    },
  ],
};
