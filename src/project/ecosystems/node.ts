// https://docs.npmjs.com/cli/commands/npm-run, https://pnpm.io/cli/run, https://yarnpkg.com/cli/run, https://bun.sh/docs/cli/run
import { jsonOf, lineOfKey, stringsIn, type Table, tableAt, valueAt, yamlOf } from "../../snapshot/settings-file.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { chainTo, joinPath, nameOf } from "../../text/paths.js";
import type { Ecosystem, Runner, Runtime, TaskKind, ToolSigns } from "../ecosystem.js";
import { declarationsAt, fromParsed, parsedWith, taskOn, tasksAt } from "../readers/manifest.js";
import { pin, pinFile, requirement, versionAt, versionOnLine } from "../readers/version.js";
import { misePins } from "./mise.js";

const MANIFEST = "package.json";
const BUILT_IN =
  "add audit bin cache config create dedupe dlx exec help i info init install link list login logout ls outdated " +
  "owner pack patch patch-commit publish rebuild remove rm search uninstall unlink up update upgrade version view " +
  "whoami why";

const npm: Runner = {
  run: "run run-script",
  shorthand: "test start stop",
  continues: "options",
  folder: "--prefix -C",
  filter: "-w --workspace",
  all: "--workspaces -ws --ws",
  valued: "--loglevel",
  opaque: "--if-present -g --global",
};
const pnpm: Runner = {
  run: "run run-script",
  shorthand: true,
  builtIns:
    `${BUILT_IN} access adduser approve-builds bugs c cat-file cat-index ci clean completion deploy deprecate dist-tag ` +
    "docs doctor env fetch find-hash get home ignored-builds import install-test it la licenses ll ln m multi " +
    "patch-remove peers ping pkg prefix prune rb recursive repo restart root runtime sbom self-update server set " +
    "setup show store t token un unpublish",
  startsPrograms: "shorthand",
  folder: "-C --dir --prefix",
  filter: "-F --filter --filter-prod",
  all: "-r --recursive --parallel",
  root: "-w --workspace-root",
  valued: "--reporter --workspace-concurrency --loglevel",
  opaque: "--if-present -g --global",
};
const yarn: Runner = {
  run: "run",
  shorthand: true,
  builtIns:
    `${BUILT_IN} autoclean check constraints explain generate-lock-entry global import licenses node npm plugin ` +
    "policies set stage tag team unplug upgrade-interactive versions workspaces",
  startsPrograms: "always",
  folder: "--cwd",
  filter: "workspace",
};
const bun: Runner = {
  run: "run",
  shorthand: true,
  builtIns: `${BUILT_IN} a build c ci completions feedback pm repl test x`,
  startsPrograms: "always",
  folder: "--cwd",
  filter: "-F --filter",
  all: "--workspaces",
  valued: "--env-file --preload --port",
  opaque: "--if-present -e --eval -p --print",
};

const scripts: TaskKind = {
  id: "package",
  noun: "script",
  files: [MANIFEST],
  scope: "nearest",
  taskNames: /:|^(?:build|dev|start|test|lint|format|fmt|type-?check|check-types|e2e|coverage|preview|watch)$/,
  runners: { npm, pnpm, yarn, bun },
  read: fromParsed(jsonOf, (manifest, blob) => ({
    tasks: tasksAt(blob, manifest, ["scripts"]),
    packageName: stringsIn(manifest.name)[0],
  })),
  hasOther: ({ name, mayBeProgram }, folder, snapshot) =>
    (name === "start" && snapshot.has(joinPath(folder, "server.js"))) ||
    (mayBeProgram && chainTo(folder).some((outer) => programsIn(snapshot, joinPath(outer, MANIFEST)).has(name))),
};

// With these options the author asks for a download.
const npx: Runner = { shorthand: true, startsPrograms: "always", opaque: "-y --yes -p --package -c --call" };
const PROGRAMS: Record<string, string> = {
  typescript: "tsc",
  "@angular/cli": "ng",
  "@changesets/cli": "changeset",
  "@nestjs/cli": "nest",
};

const programs: TaskKind = {
  id: "node-program",
  noun: "program",
  files: [MANIFEST],
  scope: "repository",
  isOpen: true,
  runners: {
    npx,
    bunx: npx,
    "node_modules/.bin/": npx,
    npm: { ...npx, run: "exec x", shorthand: undefined },
    pnpm: { ...pnpm, run: "exec" },
    yarn: { ...yarn, run: "exec run" },
    bun: { ...bun, run: "x run" },
  },
  read: fromParsed(jsonOf, (manifest, blob) => {
    const own = tasksAt(blob, manifest, ["bin"]);
    const installed = dependenciesOf(manifest, blob).flatMap(({ name, line }) =>
      programsOf(name).map((program) => taskOn(line, program)),
    );
    const scripts = tableAt(manifest, "scripts") ?? {};
    // A script that still starts it shows that it comes from somewhere else.
    const used = new Set([...Object.keys(scripts), ...stringsIn(Object.values(scripts)).join(" ").split(/[\s@]/)]);
    return { tasks: [...installed, ...own], mayAccept: (name) => used.has(name) };
  }),
};

function programsIn(snapshot: Snapshot, path: string): Set<string> {
  return snapshot.memo(`programs:${path}`, () => new Set(programs.read(snapshot, path)?.tasks.map(({ name }) => name)));
}

/** The names that a package's programs are likely to have. Only the registry knows for sure. */
function programsOf(name: string): string[] {
  if (name.startsWith("@types/")) return [];
  const own = /^@([\w-]+)\/(?:cli|test)$/.exec(name)?.[1] ?? nameOf(name).replace(/-cli$/, "");
  return [name, own, ...stringsIn(valueAt(PROGRAMS, name))];
}

function dependenciesOf(manifest: Table, blob: TextBlob) {
  const fields = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
  return fields.flatMap((field) => declarationsAt(blob, manifest, [field]));
}

/** The versions that a workspace shares through "catalog:". */
function catalogsOf(content: Table, blob: TextBlob) {
  return [[], ["workspaces"]].flatMap((outer) => {
    const named = Object.keys(tableAt(content, ...outer, "catalogs") ?? {}).map((name) => ["catalogs", name]);
    return [["catalog"], ...named].flatMap((keys) => declarationsAt(blob, content, [...outer, ...keys]));
  });
}

function manager(name: string, files: string[], binding?: RegExp): ToolSigns {
  const lineIn = (blob: TextBlob) =>
    blob.text.includes(`"${name}@`) && stringsIn(jsonOf(blob)?.packageManager)[0]?.startsWith(`${name}@`)
      ? lineOfKey(blob, "packageManager")
      : undefined;
  // `bun test` and `bun build` are Bun's own, and `bun run` also runs files.
  const portable = (args: string) => {
    const [, script, shorthand] = /^(?:run ([\w:-]+)|(test|start|build|dev|lint))$/.exec(args) ?? [];
    return name !== "bun" && (script ?? shorthand) ? `run ${script ?? shorthand}` : undefined;
  };
  return {
    name,
    role: "node-packages",
    files,
    declaration: { file: MANIFEST, lineIn },
    binding,
    install: "install",
    portable,
  };
}

function managerVersion(name: string): Runtime {
  const id = name.toLowerCase();
  const pinned = versionOnLine(new RegExp(`"packageManager": *"${id}@(\\d[\\d.]*)`));
  return {
    name,
    sources: [pin(MANIFEST, pinned), requirement(MANIFEST, versionAt(jsonOf, "engines", id)), ...misePins(id)],
  };
}

export const node: Ecosystem = {
  tasks: [scripts, programs],
  wrappers: ["npx", "corepack", "cross-env"],
  dependencies: [
    {
      paths: /(?:^|\/)package\.json$/,
      read: parsedWith(jsonOf, (manifest, blob) => [...dependenciesOf(manifest, blob), ...catalogsOf(manifest, blob)]),
    },
    { paths: /(?:^|\/)pnpm-workspace\.yaml$/, read: parsedWith(yamlOf, catalogsOf) },
  ],
  products: {
    ...Object.fromEntries(
      "react vue svelte astro nuxt vite vitest jest eslint typescript express electron prisma zod"
        .split(" ")
        .map((name) => [name, name]),
    ),
    "next.js": "next",
    nextjs: "next",
    "vue.js": "vue",
    "express.js": "express",
    "react native": "react-native",
    tailwind: "tailwindcss",
    tailwindcss: "tailwindcss",
    "tailwind css": "tailwindcss",
    angular: "@angular/core",
    nestjs: "@nestjs/core",
    sveltekit: "@sveltejs/kit",
    biome: "@biomejs/biome",
    playwright: "@playwright/test",
    mui: "@mui/material",
    "tanstack query": "@tanstack/react-query",
  },
  runtimes: [
    {
      name: "Node",
      spellings: ["node.js", "nodejs"],
      sources: [
        pinFile(".nvmrc"),
        pinFile(".node-version"),
        ...misePins("node", "nodejs"),
        pin(MANIFEST, versionAt(jsonOf, "volta", "node")),
        requirement(MANIFEST, versionAt(jsonOf, "engines", "node")),
      ],
    },
    ...["pnpm", "Yarn", "Bun"].map(managerVersion),
  ],
  tools: [
    manager(
      "npm",
      ["package-lock.json", "npm-shrinkwrap.json"],
      /^(?:ci|(?:install|i)(?: -\S+)*(?: _)?|(?:install|i) .*(?:-D|--save-dev).*)$/,
    ),
    manager("pnpm", ["pnpm-lock.yaml", "pnpm-workspace.yaml"], /./),
    manager("yarn", ["yarn.lock"], /./),
    manager("bun", ["bun.lock", "bun.lockb"], /^(?:(?:install|i)(?: -\S+)*|add (?:_|-d.*))$/),
  ],
};
