import { isForeign } from "../../agents/ownership.js";
import {
  type Caveat,
  caveatsAbove,
  caveatsAt,
  isHistory,
  isPlaceholder,
  type Place,
  wordsBefore,
} from "../../project/caveats.js";
import { endingIn, existing, existingPart, type Reading, readingsOf } from "../../project/locate.js";
import { hasExtension, type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import { isGitIgnored } from "../../snapshot/git-ignore.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf, nameOf, relativePath } from "../../text/paths.js";
import type { ContextFile } from "../repository.js";
import { homesOf, isPortable, scopeFoldersOf } from "./homes.js";

/** A mention that leads nowhere from any folder that a reader would try. */
export interface MissingPath {
  mention: PathMention;
  readings: Reading[];
}

const MADE_BY_TOOLS =
  /(?:^|\/)(?:node_modules|dist|build|out|output|target|coverage|vendor|te?mp|logs?|cache|bin|obj|_*generated_*|gen|venv|__pycache__|worktrees|\.(?:git|venv|next|cache|turbo|tmp|env[\w.]*))(?:\/|$)|[._](?:local|gen|generated|pb)\.|\.(?:log|db|sqlite3?|pid|lock)$/;
const FILE_TYPE =
  /\.(?:mdx?|mdc|txt|rst|adoc|[cm]?[jt]sx?|vue|svelte|astro|pyi?|ipynb|r[sb]|go|java|kts?|swift|scala|dart|php|exs?|lua|zig|[ch](?:pp)?|cc|cs|(?:ba|z)?sh|ps1|sql|proto|graphql|prisma|tf|s?css|html|json[c5]?|ya?ml|toml|xml|ini|cfg|conf|csv|png|svg|pdf)$/;
const POINTER =
  /\b(?:see|read|consult|refer to|follow|(?:defined|documented|described|lives?|is|are) in)\s+(?:the )?`?$/i;

/** The mentions of a file that lead nowhere, and how many of its clear paths lead somewhere. */
export function missingPathsIn(file: ContextFile, snapshot: Snapshot): { missing: MissingPath[]; found: number } {
  const homes = readFrom(file);
  const missing: MissingPath[] = [];
  let found = 0;
  for (const mention of pathMentionsOf(file.blob)) {
    const readings = readingsOf(mention, homes, snapshot);
    if (!readings.some(({ path }) => existing(path, snapshot))) missing.push({ mention, readings });
    else if (isClearPath(mention)) found += 1;
  }
  return { missing: missing.filter(({ mention }) => !isHistory(mention)), found };
}

function readFrom(file: ContextFile): string[] {
  return [...new Set([...homesOf(file), ...scopeFoldersOf(file)])];
}

/** What a mention that leads nowhere at the head led to at the base. */
export function formerTarget(mention: PathMention, file: ContextFile, base: Snapshot, head: Snapshot) {
  const { path: written, form } = mention;
  const isName = !written.includes("/");
  if (written.startsWith("/") && form !== "link" && !hasExtension(written) && !written.endsWith("/")) return undefined;
  // A plain word such as `test` or `docs` has too many other meanings.
  const isMeant = (path: string) =>
    !isName || form === "link" || form === "tree" || written.includes(".") || base.entry(path)?.path.endsWith(written);

  for (const { from, path } of readingsOf(mention, readFrom(file), base)) {
    const target = existing(path, base);
    if (!target) continue;
    const isKindOfFile = isName && endingIn(written, head).length > 0 && caveatsAt(mention).has("generic");
    return isMeant(target) && !isKindOfFile ? { from, path: target, named: path } : undefined;
  }
  if (form === "link" || written.startsWith("/") || (isName && !hasExtension(written))) return undefined;
  const [target, ...others] = endingIn(written, base);
  if (!target || others.length || endingIn(written, head).length) return undefined;
  // One name that happens to occur somewhere is weak evidence.
  const isOneName = !written.replace(/^\.\/|\/$/g, "").includes("/");
  const isCoincidence = isForeign(target) || hasAny(caveatsAt(mention), ["generic", "elsewhere"]);
  if (isOneName && (isCoincidence || written.startsWith("./") || isPortable(file))) return undefined;
  const depth = written.replace(/^(?:\.{1,2}\/)+|\/$/g, "").split("/").length;
  return { from: target.split("/").slice(0, -depth).join("/"), path: target, named: target };
}

/** Whether the text still holds after `path` is deleted. `isNew` tells that the change itself writes that text. */
export function outlives(mention: Place, isNew: boolean): boolean {
  const caveats = caveatsAt(mention);
  if (isNew) return hasAny(caveats, ["absent", "negated", "optional"]) || caveatsAbove(mention).has("absent");
  const forbidsIt = /(?:not|never|n['’]t) (?:re-?)?(?:create|add|commit|introduce)\s+(?:an? |the )?`?$/i;
  return forbidsIt.test(wordsBefore(mention));
}

/** Whether the text says that it exists, in this repository and under this very name, and nothing explains the gap. */
export function isClaimed({ mention, readings }: MissingPath, file: ContextFile, snapshot: Snapshot): boolean {
  const { path: written, form, block } = mention;
  if (!isClearPath(mention) || MADE_BY_TOOLS.test(written) || isPlaceholder(written)) return false;
  if (readings.length === 0 || (form !== "link" && endingIn(written, snapshot).length)) return false;
  const rooted = readings.filter(({ from, path }) => existingPart(path, snapshot).length > from.length);
  const isBeside = readings.some(({ path }) => folderOf(path) && snapshot.isFolder(folderOf(path)));
  const isPointedAt = POINTER.test(wordsBefore(mention)) && hasExtension(written) && !isPortable(file);
  if (form !== "link" && !(rooted.length && (isBeside || isPointedAt))) return false;
  if (form === "link" && leavesRepository(written, file)) return false;

  const [near, above] = [caveatsAt(mention), caveatsAbove(mention)];
  const doubts: Caveat[] = ["absent", "optional", "elsewhere", "generated"];
  if (form !== "link") doubts.push("example", "created", "negated");
  if (hasAny(near, doubts) || hasAny(above, doubts) || (block.kind === "code" && form !== "program")) return false;
  return !readings.some(({ path }) => isIgnored(path, snapshot));
}

export function isIgnored(path: string, snapshot: Snapshot): boolean {
  return isGitIgnored(snapshot, path) || (!hasExtension(path) && isGitIgnored(snapshot, `${path}/`));
}

// GitHub turns "../../issues" into a page of the repository.
function leavesRepository(link: string, file: ContextFile): boolean {
  const ups = /^(?:\.\.\/)*/.exec(link)?.[0] ?? "";
  return ups.length > relativePath(folderOf(file.path), "").length + 1;
}

export function isClearPath({ path, form, partial, imported }: PathMention): boolean {
  if (partial || imported || path.includes("\\")) return false;
  const isFileOrFolder = FILE_TYPE.test(nameOf(path)) || path.endsWith("/");
  if (form === "link") return isFileOrFolder && !/^(?:\/|www\.|[\w-]+\.(?:com|org|io|dev|net)\/)/.test(path);
  return (form === "span" || form === "program") && isFileOrFolder && /^(?:\.\/)?[^/]+\/[^/]/.test(path);
}

export function hasAny(caveats: ReadonlySet<Caveat>, kinds: readonly Caveat[]): boolean {
  return kinds.some((kind) => caveats.has(kind));
}
