import { isPortable } from "../../context/applicability.js";
import { homesOf } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { readingsOf } from "../../project/locate.js";
import { type PathMention, pathMentionsOf, possibleGlobsIn } from "../../project/path-mentions.js";
import { globMatcher } from "../../text/glob.js";
import { isWithin, relativePath, resolvePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { ageOf, type FormerPaths } from "./former-paths.js";
import { isIgnoredByGit, mayNotExist } from "./missing-paths.js";
import type { RemovedPath } from "./removed-paths.js";

const MAX_GLOBS = 50;

/** The globs whose folder is still there, and whose last matches are gone. */
export function emptiedGlobsIn(file: ContextFile, paths: FormerPaths): RemovedPath[] {
  const { now, vanished } = paths;
  const candidatesFor = ({ glob, path: start }: Glob) =>
    // `*.log` names a kind of file, where `*.spec.ts` names a habit of this repository.
    glob && (start || !(isPortable(file) || /^[*/]*\.[^.]+$/.test(glob))) ? goneWithWordsOf(glob, paths) : [];
  const possible = possibleGlobsIn(file.blob).filter(
    (mention) => candidatesFor(mention).length && !matchesFromRoot(mention, paths),
  );
  if (!possible.length) return [];
  const part = excerptOf(file.blob, (text) => possible.some(({ glob = "" }) => text.includes(glob)));
  const globs = pathMentionsOf(part).filter(({ glob }) => glob);
  return globs.slice(0, MAX_GLOBS).flatMap((mention): RemovedPath[] => {
    const { glob = "", path: start } = mention;
    const candidates = candidatesFor(mention);
    if (!candidates.length) return [];
    const folders = start ? readingsOf(mention, homesOf(file), now).map(({ path }) => path) : [""];
    const matches = matcherOf(mention, folders);
    if (!folders.some((folder) => now.isFolder(folder))) return [];
    const [last] = candidates.filter(matches).sort((a, b) => ageOf(a, paths) - ageOf(b, paths));
    const step = last && vanished.get(last);
    if (!step || mayNotExist(mention) || isIgnoredByGit(last, now) || paths.lineAgeOf(file, mention, step) !== "older")
      return [];
    if (now.entries.some(({ path }) => matches(path))) return [];
    const origin = { path: last, side: "base" as const };
    const fate = `removes the last file that matches ${code(glob)}`;
    return [{ file, mention, line: mention.line, step, cause: glob, origin, fate }];
  });
}

type Glob = Pick<PathMention, "glob" | "path">;

/** `folders` are those that the glob's fixed start can stand for. */
function matcherOf({ glob = "", path: start }: Glob, folders: readonly string[]): (path: string) => boolean {
  const rest = glob.slice(start.length);
  const fits = globMatcher([rest, `${rest.replace(/\/$/, "")}/**`], "basename");
  return (path) => folders.some((folder) => isWithin(path, folder) && fits(relativePath(folder, path)));
}

/** Every reader also tries the root, so this needs no parse of the text around the glob. */
function matchesFromRoot(mention: Glob, { now, memo }: FormerPaths): boolean {
  return memo(`matches:${mention.glob}`, () => {
    const folder = resolvePath("", mention.path.replace(/^\//, ""));
    if (folder === undefined) return false;
    const matches = matcherOf(mention, [folder]);
    return now.entries.some(({ path }) => matches(path));
  });
}

/** The files that are gone and have the words that any match of the glob must have. */
function goneWithWordsOf(glob: string, { former, vanished, memo }: FormerPaths): string[] {
  const words = glob.replace(/\{.*\}|^.*\.\.\//g, "/").match(/\w+/g) ?? [];
  return memo(`gone-with:${words}`, () =>
    [...vanished.keys()].filter((path) => words.every((word) => path.includes(word)) && former.entry(path)),
  );
}
