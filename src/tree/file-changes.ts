import type { FileChange, TreeEntry } from "./tree.js";

export function changesBetween(before: readonly TreeEntry[], after: readonly TreeEntry[]): FileChange[] {
  const unmatched = new Map(before.map((entry) => [entry.path, entry]));
  const changes: FileChange[] = [];
  for (const entry of after) {
    const old = unmatched.get(entry.path);
    unmatched.delete(entry.path);
    if (old?.id !== entry.id || old.kind !== entry.kind) changes.push({ path: entry.path, before: old, after: entry });
  }
  return [...changes, ...[...unmatched].map(([path, old]) => ({ path, before: old }))];
}
