import type { Family } from "./task-table.js";

/** How one program is told which task to run. Each list is words separated by spaces. */
export interface Runner {
  family: Family;
  /** The subcommands that are followed by a task's name. */
  run?: string;
  /** Whether it takes a task's name without one of those: for any word but its `builtIns`, or only for the listed. */
  shorthand?: true | string;
  builtIns?: string;
  /** Whether a name that is no task may be an installed program: always, or only in the shorthand. */
  startsPrograms?: "always" | "shorthand";
  /** It takes several names, where other runners take arguments after the first. */
  takesMany?: true;
  /** Options by what they do: name a folder, name a package, select all packages, take some other value. */
  folder?: string;
  filter?: string;
  all?: string;
  valued?: string;
  /** Options with which nothing can be said. */
  opaque?: string;
}

const SHARED =
  "add audit bin cache config create dedupe dlx exec help i info init install link list login logout ls outdated " +
  "owner pack patch patch-commit publish rebuild remove rm search uninstall unlink up update upgrade version view " +
  "whoami why";

export const RUNNERS: Record<string, Runner> = {
  npm: {
    family: "package",
    run: "run run-script",
    shorthand: "test start stop",
    folder: "--prefix -C",
    filter: "-w --workspace",
    all: "--workspaces -ws --ws",
    valued: "--loglevel",
    opaque: "--if-present -g --global",
  },
  pnpm: {
    family: "package",
    run: "run run-script",
    shorthand: true,
    builtIns:
      `${SHARED} access adduser approve-builds bugs c cat-file cat-index ci clean completion deploy deprecate dist-tag ` +
      "docs doctor env fetch find-hash get home ignored-builds import install-test it la licenses ll ln m multi " +
      "patch-remove peers ping pkg prefix prune rb recursive repo restart root runtime sbom self-update server set " +
      "setup show store t token un unpublish",
    startsPrograms: "shorthand",
    folder: "-C --dir --prefix",
    filter: "-F --filter --filter-prod",
    all: "-r --recursive --parallel",
    valued: "--reporter --workspace-concurrency --loglevel",
    opaque: "--if-present -g --global",
  },
  yarn: {
    family: "package",
    run: "run",
    shorthand: true,
    builtIns:
      `${SHARED} autoclean check constraints explain generate-lock-entry global import licenses node npm plugin ` +
      "policies set stage tag team unplug upgrade-interactive versions workspaces",
    startsPrograms: "always",
    folder: "--cwd",
    filter: "workspace",
  },
  bun: {
    family: "package",
    run: "run",
    shorthand: true,
    builtIns: `${SHARED} a build c ci completions feedback pm repl test x`,
    startsPrograms: "always",
    folder: "--cwd",
    filter: "-F --filter",
    all: "--workspaces",
    valued: "--env-file --preload --port",
    opaque: "--if-present -e --eval -p --print",
  },
  composer: {
    family: "composer",
    run: "run run-script",
    shorthand: true,
    builtIns: `${SHARED} diagnose dump-autoload require show status validate`,
    startsPrograms: "shorthand",
    folder: "-d --working-dir",
  },
  deno: {
    family: "deno",
    run: "task",
    startsPrograms: "always",
    folder: "--cwd",
    opaque: "-c --config -f --filter -r",
  },
  make: {
    family: "make",
    shorthand: true,
    takesMany: true,
    folder: "-C --directory",
    valued: "-I -o -W",
    opaque: "-f --file --makefile",
  },
  just: {
    family: "just",
    shorthand: true,
    valued: "--shell --dotenv-path --color",
    opaque: "-f --justfile -g -d --working-directory -l --list --set --evaluate --completions -c --command",
  },
  task: {
    family: "task",
    shorthand: true,
    takesMany: true,
    folder: "-d --dir",
    valued: "-o -C",
    opaque: "-t --taskfile -g",
  },
  poe: { family: "python", shorthand: true, folder: "-C --directory --root" },
  pdm: {
    family: "python",
    run: "run",
    shorthand: true,
    builtIns: `${SHARED} build lock sync`,
    startsPrograms: "always",
  },
  ...Object.fromEntries(
    ["uv", "poetry", "pipenv", "hatch", "rye", "pixi"].map((name): [string, Runner] => [
      name,
      {
        family: "python",
        run: "run",
        startsPrograms: "always",
        folder: "--directory --project -C",
        all: "--package --all-packages",
        valued: "--package --extra --group --python -p --env-file -e --environment",
        opaque: "--with -m --module --no-project --script",
      },
    ]),
  ),
};
