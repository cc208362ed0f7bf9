import { readingsOf } from "../../project/locate.js";
import { pathMentionsOf } from "../../project/path-mentions.js";
import { globMatcher } from "../../text/glob.js";
import { isWithin, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { homesOf, isPortable } from "../homes.js";
import type { ContextFile } from "../repository.js";
import type { FormerPaths } from "./former-paths.js";
import { isIgnored, isQualified } from "./missing-paths.js";
import type { RemovedPath } from "./removed-paths.js";

const MAX_GLOBS = 50;

/** The globs whose folder is still there, and whose last matches are gone. */
export function emptiedGlobsIn(file: ContextFile, paths: FormerPaths): RemovedPath[] {
  const { former, now, vanished } = paths;
  if (!/`[^`\s*]*\*[^`\s]*`/.test(file.blob.text)) return [];
  const globs = pathMentionsOf(file.blob).filter(({ glob }) => glob);
  return globs.slice(0, MAX_GLOBS).flatMap((mention): RemovedPath[] => {
    const { glob = "", path: start } = mention;
    // `*.log` names a kind of file, where `*.spec.ts` names a habit of this repository.
    if (!start && (isPortable(file) || /^[*/]*\.[^.]+$/.test(glob))) return [];
    const folders = start ? readingsOf(mention, homesOf(file), now).map(({ path }) => path) : [""];
    const rest = glob.slice(start.length);
    const fits = globMatcher([rest, `${rest.replace(/\/$/, "")}/**`], "basename");
    const matches = (path: string) =>
      folders.some((folder) => isWithin(path, folder) && fits(relativePath(folder, path)));
    if (!folders.some((folder) => now.isFolder(folder))) return [];
    const gone = [...vanished.keys()].filter((path) => former.entry(path) && matches(path));
    const ageOf = (path: string) => vanished.get(path)?.[0].age ?? 0;
    const [last] = gone.sort((a, b) => ageOf(a) - ageOf(b));
    const step = last && vanished.get(last)?.[0];
    if (!step || isQualified(mention) || isIgnored(last, now) || paths.vintageOf(file, mention, step) !== "older")
      return [];
    if (now.entries.some(({ path }) => matches(path))) return [];
    const origin = { path: last, side: "base" as const };
    const fate = `removes the last file that matches ${code(glob)}`;
    return [{ file, mention, line: mention.line, step, cause: glob, origin, fate }];
  });
}
