import { jsonOf, lineOfKey, valueAt } from "../snapshot/settings-file.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo, joinPath, nameOf } from "../text/paths.js";

const FILES = {
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  deno: ["deno.lock"],
  uv: ["uv.lock"],
  poetry: ["poetry.lock"],
  pdm: ["pdm.lock"],
  pipenv: ["Pipfile.lock", "Pipfile"],
  make: ["GNUmakefile", "makefile", "Makefile"],
  just: ["justfile", "Justfile", ".justfile", "JUSTFILE"],
  task: ["Taskfile.yml", "taskfile.yml", "Taskfile.yaml", "taskfile.yaml", "Taskfile.dist.yml", "Taskfile.dist.yaml"],
  mise: ["mise.toml", ".mise.toml"],
} as const;

export interface Tool {
  name: keyof typeof FILES;
  role: "node-packages" | "python-packages" | "task-runner";
  /** The lockfile, the runner's file, or the `package.json` whose `packageManager` is on `line`. */
  path: string;
  line?: number;
}

const ROLES: Record<Tool["role"], Tool["name"][]> = {
  "node-packages": ["npm", "pnpm", "yarn", "bun", "deno"],
  "python-packages": ["uv", "poetry", "pdm", "pipenv"],
  "task-runner": ["make", "just", "task", "mise"],
};

/** The names of the files that show a tool, in the order in which it looks for them. */
export function filesOf(tool: Tool["name"]): readonly string[] {
  return FILES[tool];
}

export function isToolFile(path: string): boolean {
  const name = nameOf(path);
  return name === "package.json" || Object.values<readonly string[]>(FILES).some((names) => names.includes(name));
}

/** The package managers and task runners that the files of one folder show. */
export function toolsIn(snapshot: Snapshot, folder: string): Tool[] {
  const declared = declaredManager(snapshot, folder);
  const shown = (Object.keys(ROLES) as Tool["role"][]).flatMap((role) =>
    ROLES[role].flatMap((name): Tool[] => {
      const path = FILES[name].map((file) => joinPath(folder, file)).find((file) => snapshot.entry(file));
      return path && name !== declared?.name ? [{ name, role, path }] : [];
    }),
  );
  return declared ? [declared, ...shown] : shown;
}

/** For each role, the tools of the nearest folder at or above `folder` that has any. */
export function toolsFor(snapshot: Snapshot, folder: string): Tool[] {
  return chainTo(folder)
    .map((outer) => toolsIn(snapshot, outer))
    .reduce((outer, inner) => [...inner, ...outer.filter(({ role }) => !inner.some((tool) => tool.role === role))]);
}

function declaredManager(snapshot: Snapshot, folder: string): Tool | undefined {
  const path = joinPath(folder, "package.json");
  const blob = snapshot.read(path);
  const declared = blob?.text.includes('"packageManager"') && valueAt(jsonOf(blob), "packageManager");
  const name = ROLES["node-packages"].find((tool) => typeof declared === "string" && declared.startsWith(`${tool}@`));
  return blob && name && { name, role: "node-packages", path, line: lineOfKey(blob, "packageManager") };
}
