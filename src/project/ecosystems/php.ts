// https://getcomposer.org/doc/articles/scripts.md
import { jsonOf, tableAt } from "../../snapshot/settings-file.js";
import type { Ecosystem } from "../ecosystem.js";
import { declarationsAt, fromParsed, pessimisticRange, stringsIn, tasksAt, versionAt } from "../readers.js";

const asRange = (version: string) => pessimisticRange(version).replace(/\|+/g, "||");

export const php: Ecosystem = {
  tasks: [
    {
      id: "composer",
      noun: "script",
      files: ["composer.json"],
      scope: "nearest",
      runners: {
        composer: {
          run: "run run-script",
          shorthand: true,
          builtIns:
            "audit config diagnose dump-autoload exec init install outdated remove require show status update validate",
          // Plugins add commands.
          startsPrograms: "shorthand",
          folder: "-d --working-dir",
          valued: "--timeout",
        },
      },
      read: fromParsed(jsonOf, (manifest, blob) => {
        const aliases = Object.values(tableAt(manifest, "scripts-aliases") ?? {}).flatMap(stringsIn);
        return { tasks: new Map(tasksAt(blob, manifest, ["scripts"])), mayAccept: (name) => aliases.includes(name) };
      }),
    },
  ],
  dependencies: [
    {
      paths: /(?:^|\/)composer\.json$/,
      read(blob) {
        const manifest = jsonOf(blob);
        const required = manifest && ["require", "require-dev"].flatMap((key) => declarationsAt(blob, manifest, [key]));
        return required?.filter(({ name }) => name.includes("/"));
      },
      asRange,
    },
  ],
  products: { laravel: "laravel/framework", symfony: "symfony/framework-bundle", phpunit: "phpunit/phpunit" },
  runtimes: [
    {
      name: "PHP",
      sources: [{ file: "composer.json", kind: "requirement", read: versionAt(jsonOf, "require", "php"), asRange }],
    },
  ],
};
