import type { PathIndex } from "../snapshot/path-index.js";
import { chainTo, folderOf, joinPath, relativePath } from "../text/paths.js";
import { barePath, type Policy } from "./policy.js";

/** The symlinks that the policy declares and the commit lacks, each with its target as a symlink spells it. */
export function declaredLinks({ links }: Policy, paths: PathIndex): Map<string, string> {
  const pairs = Object.entries(links).flatMap(([written, to]): [string, string][] => {
    const [link, target] = [barePath(written), linkTarget(to)];
    if (!paths.has(target) || /(^|\/)\.{0,2}(\/|$)/.test(link)) return [];
    if (!to.endsWith("/*") && !paths.isFolder(link)) return [[link, target]];
    return paths.children(target).map((name) => [joinPath(link, name), joinPath(target, name)]);
  });
  const isFree = (link: string) => !paths.has(link) && !chainTo(folderOf(link)).some((above) => paths.entry(above));
  return new Map(
    pairs.filter(([link]) => isFree(link)).map(([link, target]) => [link, relativePath(folderOf(link), target)]),
  );
}

export function linkTarget(written: string): string {
  return barePath(written.replace(/\/\*$/, ""));
}
