import type { ContextFile } from "../checks/repository.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";

const MIN_SHARED_LINES = 0.5;
const MAX_COMPARISONS = 40_000;

interface Side {
  snapshot: Snapshot;
  files: ReadonlyMap<string, ContextFile>;
  /** The paths that only this side has. */
  only: ReadonlySet<string>;
}

/** Old path to new. Text is compared only for context files, since no other file is fetched. */
export function findRenames(base: Side, head: Side): Map<string, string> {
  const renames = movedUnchanged(base, head);
  const targets = new Set(renames.values());
  const gone = [...base.files.values()].filter(({ path }) => base.only.has(path) && !renames.has(path));
  const come = [...head.files.values()].filter(({ path }) => head.only.has(path) && !targets.has(path));
  if (gone.length * come.length > MAX_COMPARISONS) return renames;

  const withLines = ({ path, blob }: ContextFile) => ({
    path,
    lines: new Set(blob.lines.filter((line) => line.trim())),
  });
  const candidates = come.map(withLines);
  const pairs = gone.map(withLines).flatMap((from) =>
    candidates.map((to) => {
      const shared = [...from.lines].filter((line) => to.lines.has(line)).length;
      return { from: from.path, to: to.path, share: shared / Math.max(from.lines.size, to.lines.size, 1) };
    }),
  );
  for (const { from, to } of pairs.filter(({ share }) => share >= MIN_SHARED_LINES).sort((a, b) => b.share - a.share)) {
    if (renames.has(from) || targets.has(to)) continue;
    renames.set(from, to);
    targets.add(to);
  }
  return renames;
}

function movedUnchanged(base: Side, head: Side): Map<string, string> {
  const renames = new Map<string, string>();
  // Equal content alone is ambiguous for empty files and boilerplate, so the same name is tried first.
  const keys = [(id: string, path: string) => `${id} ${nameOf(path)}`, (id: string) => id];
  for (const keyOf of keys) {
    const taken = new Set([...renames].flat());
    const grouped = ({ snapshot, only }: Side) =>
      groupBy(
        [...only].filter((path) => !taken.has(path)),
        (path) => keyOf(snapshot.entry(path)?.id ?? "", path),
      );
    const arrivals = grouped(head);
    for (const [key, [from, ...others]] of grouped(base)) {
      const [to, ...rivals] = arrivals.get(key) ?? [];
      if (to && others.length + rivals.length === 0) renames.set(from, to);
    }
  }
  return renames;
}
