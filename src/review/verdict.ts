import type { Change, Repository } from "../context/repository.js";
import type { Policy } from "../policy/policy.js";
import { type Finding, isBlocking, type Review, type UnreadFile } from "./result.js";

export function conclusionOf(findings: Finding[], unread: UnreadFile[], policy: Policy): Review["conclusion"] {
  const fails = findings.some(({ severity }) => severity === "error") || unread.some(isBlocking);
  if (!fails) return "success";
  return policy.mode === "advisory" ? "neutral" : "failure";
}

/**
 * The head's context files and agent settings that are past a limit. `settings` holds the paths that were unread when
 * the agents had been surveyed, so a large manifest that only a check asked for blocks nothing.
 */
export function unreadFiles(head: Repository, settings: ReadonlySet<string>, change?: Change): UnreadFile[] {
  const isNew = (path: string) => {
    if (!change) return true;
    const basePath = change.basePathOf(path);
    if (change.base.snapshot.entry(basePath)?.id !== head.snapshot.entry(path)?.id) return true;
    const ways = ({ files }: Repository, at: string) =>
      files.get(at)?.loads.map(({ agent, file }) => `${agent} ${file.load}`) ?? [];
    const before = ways(change.base, basePath);
    return !change.base.snapshot.unread.has(basePath) || ways(head, path).some((way) => !before.includes(way));
  };
  return [...head.snapshot.unread].map(([path, reason]) => ({
    path,
    reason,
    blocking: (head.files.has(path) || settings.has(path)) && isNew(path),
  }));
}
