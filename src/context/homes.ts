import type { Block } from "../markdown/blocks.js";
import { foldersNamed } from "../project/locate.js";
import { foldersNamedAbove } from "../project/path-mentions.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo, folderOf } from "../text/paths.js";
import type { ContextFile } from "./repository.js";

/** The folders that a file's paths and commands are read from, the likeliest first. */
export function homesOf(file: ContextFile): string[] {
  const { path, loads } = file;
  const others = loads.flatMap(({ file: { arrival, scope } }) => [
    ...(arrival.by === "symlink" ? [folderOf(arrival.link)] : []),
    ...(arrival.by === "import" ? [folderOf(arrival.from)] : []),
    scope.folder,
  ]);
  return [...new Set([...withParents([folderOf(path), ...others]), "", ...scopeFoldersOf(file)])];
}

/** Each folder and then those above it, without the root. */
function withParents(folders: string[]): string[] {
  return [...new Set([...new Set(folders)].flatMap((folder) => chainTo(folder).slice(1).reverse()))];
}

/** The folder for whose files it is in force. */
export function folderServedBy({ loads }: ContextFile): string {
  return loads[0]?.file.scope.folder ?? "";
}

/** The folders that a scoped rule's globs start in, and those above them. */
function scopeFoldersOf({ loads }: ContextFile): string[] {
  const starts = loads.flatMap(({ file: { scope } }) =>
    scope.globs.map((glob) => folderOf(`${scope.folder}/${glob}`.replace(/[*?{[].*/s, "").replace(/^[./]*\//, ""))),
  );
  return withParents(starts);
}

/** The folders that a block speaks of: those that the text around it names, a rule's scope, and the file's own. */
export function foldersAt(file: ContextFile, block: Block, snapshot: Snapshot): string[] {
  const homes = homesOf(file);
  const named = foldersNamedAbove(file.blob, block).flatMap((name) => foldersNamed(name, homes, snapshot));
  return [...new Set([...named, ...scopeFoldersOf(file), homes[0] ?? ""])];
}

/** Where a command may be meant to run, the likeliest first. */
export function commandHomesOf(file: ContextFile, block: Block, snapshot: Snapshot): string[] {
  return [...new Set([...foldersAt(file, block, snapshot), ...homesOf(file)])];
}
