import type { Phrases } from "./topic.js";

/** Something that a project has a command for. */
export interface Task {
  /** One of these must stand in the clause. */
  needs: Phrases;
  /** And one of these. */
  beside?: Phrases;
  /** Further words that name the task itself, so they do not narrow a rule. */
  about: Phrases;
  /** Each language or checker of a project has a command of its own for it. */
  isPerTool?: boolean;
}

const DATABASE = "database, db, schema";

/** The first task that fits wins. */
export const TASKS: Record<string, Task> = {
  "create a migration": {
    needs: "migration",
    beside: "create, generate, new, add, make, scaffold, author, write",
    about: DATABASE,
  },
  "undo a migration": { needs: "migration", beside: "roll back, rollback, revert, undo", about: DATABASE },
  "show migrations": { needs: "migration", beside: "status, list, history, show, check", about: DATABASE },
  migrate: {
    needs: "migration, migrate, update the database, schema update, schema change, upgrade the database",
    about: `${DATABASE}, pending`,
  },
  "reset the database": { needs: DATABASE, beside: "reset, rebuild, recreate, wipe, clean, fresh", about: "dev" },
  seed: { needs: "seed, load dev data, load sample data, load fixtures, populate", about: `${DATABASE}, data, dev` },
  "open a database shell": { needs: DATABASE, beside: "shell, prompt, console", about: "" },
  "clear the cache": { needs: "cache", beside: "clear, clean, empty, flush, purge, wipe, reset", about: "app" },
  "update snapshots": {
    needs: "snapshot, golden",
    beside: "update, regenerate, refresh, record, accept",
    about: "test",
  },
  "update the lockfile": {
    needs: "lock, lockfile",
    beside: "update, regenerate, refresh, compile, refresh the",
    about: "dependency, requirement",
  },
  "extract messages": {
    needs: "extract, refresh the, update",
    beside: "translation, i18n, catalog, catalogue",
    about: "string, message",
  },
  "fetch submodules": { needs: "submodule", about: "fetch, update, init, initialize, pull, git" },
  "fetch data": { needs: "dataset, data", beside: "fetch, get, download, pull", about: "" },
  "generate mocks": { needs: "mock", beside: "generate, regenerate, refresh, update", about: "" },
  "generate stubs": { needs: "proto, protobuf, stub, grpc", beside: "generate, regenerate, compile, build", about: "" },
  changelog: { needs: "changelog, release notes", about: "generate, update" },
  "generate code": {
    needs: "codegen, code generation, code generator, generate code, regenerate code, generated code",
    about: "generate",
  },
  "audit dependencies": { needs: "audit, vulnerability", about: "dependency, check, scan, security" },
  coverage: { needs: "coverage", about: "measure, report, test, check, collect, number" },
  benchmark: { needs: "benchmark, bench", about: "" },
  "type-check": { needs: "type check, typecheck, check types, type checker", about: "" },
  lint: { needs: "lint, linter", about: "check", isPerTool: true },
  format: { needs: "format, formatter, reformat", about: "", isPerTool: true },
  "run one test": {
    needs:
      "single test, one test, single spec, one spec, individual test, targeted test, targeted spec, focused test, test file, specific test",
    about: "",
  },
  test: { needs: "test, spec, suite", about: "full-suite, full suite, runner", isPerTool: true },
  flash: { needs: "flash", about: "board, firmware, device" },
  "roll back": { needs: "roll back, rollback, revert a release, revert a deploy", about: "release, deploy, roll" },
  deploy: { needs: "deploy, deployment", about: "app, service" },
  publish: {
    needs: "publish, upload release, upload the package",
    about: "package, release, pypi, npm, registry, version",
  },
  "preview infrastructure": { needs: "plan, preview", beside: "infrastructure, infra, terraform", about: "change" },
  "open a pull request": { needs: "pr, prs, pull request", beside: "open, create, submit, raise", about: "" },
  clean: {
    needs:
      "clean, clean up, cleanup, wipe, delete build output, delete build artifact, remove build output, remove build artifact",
    about: "tree, build, build artifact, artifact, working",
  },
  "build an image": { needs: "image", beside: "build", about: "docker, container" },
  build: { needs: "build, compile", about: "app, root" },
  "add a dependency": { needs: "dependency, package, deps, library", beside: "add, new", about: "" },
  install: { needs: "install, installation, restore dependencies, sync dependencies", about: "dependency" },
  "set up": { needs: "setup, set up, bootstrap", about: "environment, dev, machine, local" },
  "preview the documentation": { needs: "docs, documentation", beside: "preview, view, serve", about: "local, site" },
  start: {
    needs:
      "start, launch, boot, serve, bring up, brought up, spin up, dev server, local server, run the app, run the server, run locally",
    about: "app, server, service, dev",
  },
};

/** Words that say how a command is given, and not what for. */
export const COMMAND_WORDS: Phrases = `command, script, wrapper, system, way, route, correct, permitted, supported, approved, type, manual, terminal, shell,
  entry, point, cli, target, alias, binary`;

/** What a ban names when it rules out other commands in general. */
export const OTHER_WAYS: Phrases = `directly, by hand, manually, manual, yourself, raw, bare, another, other, anything else, wrapper, script, alias,
  binstub, makefile, task runner, prefix`;

/** Words by which a rule wants a tool without what could wrap it, or only with it. */
export const UNWRAPPED: Phrases = "directly, bare, raw, plain, prefix, wrapper, unprefixed";

/** Said of a command, these rule it out. */
export const FAULTS: Phrases = "broken, unsupported, deprecated, not work, too slow, break, skip, miss, mangle";

/** Programs that run whatever a project defines, so their command may be another's under a second name. */
export const RUNNERS: Phrases = `make, just, task, npm, pnpm, yarn, bun, npx, deno, nx, turbo, rake, tox, nox, poe, invoke, mise, melos, composer, uv, poetry,
  hatch, pdm, pixi, bundle, docker, bash, sh, cargo, mage, nix, lerna, rush`;

/** Jobs whose tools stand side by side, each checking something else. */
export const CHECKING_JOBS: Phrases = "linter, checker, formatter, scanner, test, analyzer, analysis";

export const FIRST_STEPS: Phrases = "start with, start by, begin with, start from";

export const LOOKING_VERBS: Phrases = "check, verify, inspect, list, monitor, watch, debug";
