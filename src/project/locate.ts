import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { folderOf, joinPath, nameOf, resolvePath } from "../text/paths.js";
import { hasExtension, type PathMention } from "./path-mentions.js";

/** One way to read a mention. */
export interface Reading {
  /** The folder that it is read from. */
  from: string;
  path: string;
}

const MODULE_EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".py", ".rs", ".rb", ".vue", ".md"];

/** Where a reader would look, in order: in the folders that the text names, then in `homes`, the document's own. */
export function readingsOf(mention: PathMention, homes: readonly string[], snapshot: Snapshot): Reading[] {
  const { path, form, folders, branch } = mention;
  const named = form === "link" ? [] : folders.flatMap((folder) => foldersNamed(folder, homes, snapshot));
  const hangsOnBranch = form === "tree" && (named.length > 0 || !!branch?.includes("/"));
  const starts = path.startsWith("/") ? [""] : hangsOnBranch ? named : [...named, ...homes];
  return [...new Set(starts)].flatMap((from) => {
    const target = resolvePath(from, path.replaceAll("\\", "/").replace(/^\//, ""));
    return target ? { from, path: target } : [];
  });
}

/** The folders that `name` can stand for in a document that is read from `homes`. */
export function foldersNamed(name: string, homes: readonly string[], snapshot: Snapshot): string[] {
  const from = (path: string) =>
    homes.flatMap((home) => resolvePath(home, path.replace(/^\//, "")) ?? []).filter((to) => snapshot.isFolder(to));
  const near = from(name);
  if (near.length) return near;
  const far = endingIn(name, snapshot);
  if (far.length === 1 && snapshot.isFolder(far[0] ?? "")) return [...far];
  // The top of a tree diagram is often the name of the checkout.
  const [top = "", ...below] = name.replace(/^\/|\/$/g, "").split("/");
  return below.length && !from(top).length ? from(below.join("/")) : [];
}

/** What is at `path`, if anything. A module may be named without its extension, and a submodule may hold anything. */
export function existing(path: string, mention: PathMention, snapshot: Snapshot): string | undefined {
  if (snapshot.has(path)) return path;
  const { status, path: target } = snapshot.resolve(path);
  if (status !== "absent") return target;
  if (hasExtension(path) || mention.path.endsWith("/")) return undefined;
  return MODULE_EXTENSIONS.map((end) => path + end).find((file) => snapshot.has(file));
}

/** The files and folders whose path ends in `written`. */
export function endingIn(written: string, snapshot: Snapshot): readonly string[] {
  const tail = written.replaceAll("\\", "/").replace(/^(?:\.{0,2}\/)+|\/$/g, "");
  const endings =
    hasExtension(tail) || written.endsWith("/") || !tail.includes("/") ? [""] : ["", ...MODULE_EXTENSIONS];
  return endings.map((ending) => withTail(tail + ending, snapshot)).find(({ length }) => length) ?? [];
}

// A name such as index.ts can occur thousands of times, so its bearers are indexed by their folder's name.
function withTail(tail: string, snapshot: Snapshot): readonly string[] {
  const name = nameOf(tail);
  if (!snapshot.named(name).length) return [];
  return snapshot.memo(`ending:${tail}`, () => {
    const byFolder = () => groupBy(snapshot.named(name), (path) => nameOf(folderOf(path)));
    const candidates =
      name === tail ? snapshot.named(name) : snapshot.memo(`folders-of:${name}`, byFolder).get(nameOf(folderOf(tail)));
    return (candidates ?? []).filter((path) => path === tail || path.endsWith(`/${tail}`));
  });
}

/** The part of `path` that exists: its deepest folder. */
export function existingPart(path: string, snapshot: Snapshot): string {
  let folder = "";
  for (const name of folderOf(path).split("/")) {
    if (!snapshot.isFolder(joinPath(folder, name))) break;
    folder = joinPath(folder, name);
  }
  return folder;
}
