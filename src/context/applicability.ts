// Whether what a file says is meant for this repository as it is now.
import { holdsRules } from "../agents/agent.js";
import { pathMentionsOf } from "../project/path-mentions.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, isWithin } from "../text/paths.js";
import { sumBy } from "../text/sum.js";
import type { ContextFile } from "./repository.js";

/** A log says what was true at the time. */
export function isLog({ path }: ContextFile): boolean {
  return /(?:^|\/)(?:(?:memory|changelog|changes|history)\.md$|adrs?\/)|^archived?\//i.test(path);
}

/** Skills, commands and subagents are often written for any repository, where instructions are about this one. */
export function isPortable(file: ContextFile): boolean {
  return !holdsRules(file);
}

/** Whether it can speak of this repository as it is now. A record tells of the past, and a shipped plugin of its users' projects. */
export function isCurrent(file: ContextFile, files: ReadonlyMap<string, ContextFile>): boolean {
  const source = file.via?.from ? files.get(file.via.from) : undefined;
  const isRecord = isLog(file) || (!!file.via && /(?:^|\/)(?:adr|rfc|decision)s?[-_/\d]/i.test(file.path));
  return !isRecord && file.via?.by !== "shipping" && (!source || isCurrent(source, files));
}

/** Whether a portable file names too few of this repository's paths to have been written for it. */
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
