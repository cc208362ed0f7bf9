import ignore from "ignore";
import { gitIgnoreRules } from "../text/glob.js";
import { chainTo, folderOf, joinPath, relativePath } from "../text/paths.js";
import type { Snapshot } from "./snapshot.js";
import { perBlob } from "./text-blob.js";

const rulesOf = perBlob((blob) => gitIgnoreRules(blob.lines, { ignoreCase: false }));

/** Whether the `.gitignore` files above `path` cover it. End a folder's path with "/". */
export function isGitIgnored(snapshot: Snapshot, path: string): boolean {
  const bare = path.replace(/\/$/, "");
  let ignored = false;
  for (const folder of chainTo(folderOf(bare))) {
    if (snapshot.resolve(folder).status !== "folder") break;
    const blob = snapshot.read(joinPath(folder, ".gitignore"));
    const relative = relativePath(folder, bare) + path.slice(bare.length);
    if (!blob || !ignore.isPathValid(relative)) continue;
    const verdict = rulesOf(blob).test(relative);
    if (verdict.ignored || verdict.unignored) ignored = verdict.ignored;
  }
  return ignored;
}

/** For a path that does not exist, and so may be a file or a folder. */
export function mayBeGitIgnored(snapshot: Snapshot, path: string): boolean {
  return isGitIgnored(snapshot, path) || isGitIgnored(snapshot, `${path}/`);
}
