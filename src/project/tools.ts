import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo, joinPath, nameOf } from "../text/paths.js";
import type { ToolSigns } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";

export const TOOLS = ECOSYSTEMS.flatMap(({ tools = [] }) => tools);
const SHOWN = TOOLS.filter(({ sharesFiles }) => !sharesFiles);

export interface Tool extends ToolSigns {
  /** The lockfile, the runner's file, or the file that declares it on `line`. */
  path: string;
  line?: number;
}

export function isToolFile(path: string): boolean {
  const name = nameOf(path);
  return SHOWN.some(({ files, declaration }) => files.includes(name) || declaration?.file === name);
}

/** The package managers and task runners that the files of one folder show, a declared one first. */
export function toolsIn(snapshot: Snapshot, folder: string): Tool[] {
  const declared = SHOWN.flatMap((signs): Tool[] => {
    const path = joinPath(folder, signs.declaration?.file ?? "");
    const blob = signs.declaration && snapshot.read(path);
    const line = blob && signs.declaration?.lineIn(blob);
    return line ? [{ ...signs, path, line }] : [];
  });
  const shown = SHOWN.flatMap((signs): Tool[] => {
    const path = signs.files.map((file) => joinPath(folder, file)).find((file) => snapshot.entry(file));
    return path && !declared.some(({ name }) => name === signs.name) ? [{ ...signs, path }] : [];
  });
  return [...declared, ...shown];
}

/** For each role, the tools of the nearest folder at or above `folder` that has any. */
export function toolsFor(snapshot: Snapshot, folder: string): Tool[] {
  return snapshot.memo(`tools:${folder}`, () =>
    chainTo(folder)
      .map((outer) => toolsIn(snapshot, outer))
      .reduce((outer, inner) => [...inner, ...outer.filter(({ role }) => !inner.some((tool) => tool.role === role))]),
  );
}
