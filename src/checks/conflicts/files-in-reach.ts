import { foldersOf } from "../../rules/together.js";
import { chainTo } from "../../text/paths.js";
import type { ContextFile, Repository } from "../repository.js";

/** The files that can apply together with an affected one. */
export function filesInReach({ files, affected }: Repository): ContextFile[] {
  const folders = new Set(affected.flatMap(foldersOf));
  const above = new Set([...folders].flatMap(chainTo));
  const isInReach = (folder: string) => above.has(folder) || chainTo(folder).some((parent) => folders.has(parent));
  // MEMORY.md is a log, whose later entries supersede the earlier ones.
  return [...files.values()].filter(
    (file) => !/(?:^|\/)MEMORY\.md$/i.test(file.path) && foldersOf(file).some(isInReach),
  );
}
