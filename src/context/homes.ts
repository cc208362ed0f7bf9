import type { Block } from "../markdown/blocks.js";
import { foldersNamed } from "../project/locate.js";
import { foldersNamedAbove, pathMentionsOf } from "../project/path-mentions.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo, folderOf, isWithin } from "../text/paths.js";
import { sumBy } from "../text/sum.js";
import type { ContextFile } from "./repository.js";

/** The folders that a file's paths and commands are read from, the likeliest first. */
export function homesOf(file: ContextFile): string[] {
  const { path, loads } = file;
  const others = loads.flatMap(({ file: { arrival, scope } }) => [
    ...(arrival.by === "symlink" ? [folderOf(arrival.link)] : []),
    ...(arrival.by === "import" ? [folderOf(arrival.from)] : []),
    scope.folder,
  ]);
  const folders = [...new Set([folderOf(path), ...others])].flatMap((folder) => chainTo(folder).slice(1).reverse());
  return [...new Set([...folders, "", ...scopeFoldersOf(file)])];
}

/** The folders that a scoped rule's globs start in, and those above them. */
function scopeFoldersOf({ loads }: ContextFile): string[] {
  const starts = loads.flatMap(({ file: { scope } }) =>
    scope.globs.map((glob) => folderOf(`${scope.folder}/${glob}`.replace(/[*?{[].*/s, "").replace(/^[./]*\//, ""))),
  );
  return [...new Set(starts.flatMap((folder) => chainTo(folder).slice(1).reverse()))];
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

/** A log says what was true at the time. */
export function isLog({ path }: ContextFile): boolean {
  return /(?:^|\/)(?:(?:memory|changelog|changes|history)\.md$|adrs?\/)|^archived?\//i.test(path);
}

/** Skills, commands and subagents are often written for any repository, where instructions are about this one. */
export function isPortable({ kind }: ContextFile): boolean {
  return kind !== "instructions" && kind !== "rule";
}

/** Whether it can speak of this repository as it is now. A record tells of the past, and a shipped plugin of its users' projects. */
export function isCurrent(file: ContextFile, files: ReadonlyMap<string, ContextFile>): boolean {
  const source = file.via?.from ? files.get(file.via.from) : undefined;
  const isRecord = isLog(file) || (!!file.via && /(?:^|\/)(?:adr|rfc|decision)s?[-_/\d]/i.test(file.path));
  return !isRecord && file.via?.by !== "shipping" && (!source || isCurrent(source, files));
}

/** Whether such a file names too few of this repository's paths to have been written for it. */
export function isGeneric(file: ContextFile, snapshot: Snapshot): boolean {
  if (!isPortable(file)) return false;
  return snapshot.memo(`generic:${file.path}`, () => {
    const paths = new Set(pathMentionsOf(file.blob).map(({ path }) => path.replace(/^\.\/|\/$/g, "")));
    const own = [...paths].filter(
      (path) => /^[^.].*\//.test(path) && snapshot.has(path) && !isWithin(path, folderOf(file.path)),
    );
    // Any project may have a `src/index.ts`, so a deeper path counts for more.
    return sumBy(own, (path) => path.split("/").length - 1) < 3;
  });
}
