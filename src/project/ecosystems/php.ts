// https://getcomposer.org/doc/articles/scripts.md, https://getcomposer.org/doc/articles/vendor-binaries.md
import { jsonOf, stringsIn, type Table, tableAt } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { nameOf } from "../../text/paths.js";
import type { Declaration, Ecosystem, TaskKind } from "../ecosystem.js";
import { declarationsAt, fromParsed, parsedWith, taskOn, tasksAt } from "../readers/manifest.js";
import { pessimisticRange, requirement, versionAt } from "../readers/version.js";

const MANIFEST = "composer.json";

const scripts: TaskKind = {
  id: "composer",
  noun: "script",
  files: [MANIFEST],
  scope: "nearest",
  taskNames: /^(?:analy[sz]e|build|dev|format|lint|test(?::.+)?)$/,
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
    return { tasks: tasksAt(blob, manifest, ["scripts"]), mayAccept: (name) => aliases.includes(name) };
  }),
};

const programs: TaskKind = {
  id: "composer-program",
  noun: "program",
  files: [MANIFEST],
  scope: "repository",
  isOpen: true,
  runners: { composer: { run: "exec" }, "vendor/bin/": { shorthand: true } },
  read: fromParsed(jsonOf, (manifest, blob) => {
    const packages = packagesOf(manifest, blob);
    // An extension such as phpstan-symfony installs its program too, and Larastan and Pest install these.
    const brings = (name: string, program: string) =>
      name.includes(program) || /larastan phpstan$|pest phpunit$/.test(`${name} ${program}`);
    return {
      tasks: packages.map(({ name, line }) => taskOn(line, nameOf(name))),
      mayAccept: (program) => packages.some(({ name }) => brings(name, program)),
    };
  }),
};

function packagesOf(manifest: Table, blob: TextBlob): Declaration[] {
  return ["require", "require-dev"]
    .flatMap((key) => declarationsAt(blob, manifest, [key]))
    .filter(({ name }) => name.includes("/"));
}

function asRange(version: string): string {
  return pessimisticRange(version).replace(/\|+/g, "||");
}

export const php: Ecosystem = {
  tasks: [scripts, programs],
  dependencies: [{ paths: /(?:^|\/)composer\.json$/, read: parsedWith(jsonOf, packagesOf), asRange }],
  products: { laravel: "laravel/framework", symfony: "symfony/framework-bundle", phpunit: "phpunit/phpunit" },
  runtimes: [
    {
      name: "PHP",
      sources: [requirement(MANIFEST, versionAt(jsonOf, "require", "php"), asRange)],
    },
  ],
};
