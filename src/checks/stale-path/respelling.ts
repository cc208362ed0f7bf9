import type { ContextFile } from "../../context/repository.js";
import { type Rewrite, rewriteAt } from "../../edits/rewrite.js";
import type { PathMention } from "../../project/path-mentions.js";
import { escapeRegExp } from "../../text/matches.js";
import { folderOf, isWithin, relativePath } from "../../text/paths.js";

/** The successor of a path in the mention's own style: from the folder `from`, and without the ending `unwritten`. */
export function respell(
  { path, form, branch }: PathMention,
  from: string,
  successor: string,
  unwritten: string,
): string | undefined {
  const target = unwritten && successor.endsWith(unwritten) ? successor.slice(0, -unwritten.length) : successor;
  const end = path.endsWith("/") ? "/" : "";
  if (path.startsWith("/")) return `/${target}${end}`;
  // An entry of a tree diagram cannot leave its branch.
  if (form === "tree" && (from || branch) && folderOf(relativePath(from, target)) !== folderOf(path.replace(/\/$/, "")))
    return undefined;
  const keepsStart = isWithin(target, from) || form === "link" || path.startsWith(".");
  const relative = keepsStart ? relativePath(from, target) : target;
  return `${path.startsWith("./") && !relative.startsWith("../") ? "./" : ""}${relative}${end}`;
}

export function rewriteOf(file: ContextFile, mention: PathMention, to: string | undefined): Rewrite | undefined {
  if (!to || to.includes(" ")) return undefined;
  const [old = "", bare = ""] = [mention.path, to].map((text) => text.replace(/\/$/, ""));
  if (mention.form !== "link") return rewriteAt(file, mention, old, bare);
  // A link's text often repeats its target.
  const find = new RegExp(
    `(?<=\\]\\(<?(?:mdc:)?|\\]: *|\\[\`?)${escapeRegExp(old)}(?=/?(?:[)>#?\\s]|$|\`?\\]\\())`,
    "g",
  );
  return { line: mention.line, find, to: bare };
}
