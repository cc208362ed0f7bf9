import type { ContextFile } from "../context/repository.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { folderOf, nameOf } from "../text/paths.js";
import { blobId } from "../tree/blob-id.js";

const MIN_SHARED_LINES = 0.5;
const MAX_COMPARISONS = 40_000;
const BLANK_IDS = new Set(
  ["", "\n", "\r\n"].flatMap((text) =>
    (["sha1", "sha256"] as const).map((algorithm) => blobId(Buffer.from(text), algorithm)),
  ),
);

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
  const removed = [...base.files.values()].filter(({ path }) => base.only.has(path) && !renames.has(path));
  const added = [...head.files.values()].filter(({ path }) => head.only.has(path) && !targets.has(path));
  if (removed.length * added.length > MAX_COMPARISONS) return renames;

  const withLines = ({ path, blob }: ContextFile) => ({
    path,
    lines: new Set(blob.lines.filter((line) => line.trim())),
  });
  const candidates = added.map(withLines);
  const pairs = removed.map(withLines).flatMap((from) =>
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
  if (!base.only.size || !head.only.size) return renames;
  const pairUp = (
    keyOf: (id: string, path: string) => string,
    isSure: (from: string, to: string, id: string) => boolean,
  ) => {
    const taken = new Set([...renames].flat());
    const idOf = ({ snapshot }: Side, path: string) => snapshot.entry(path)?.id ?? "";
    const grouped = (side: Side) =>
      groupBy(
        [...side.only].filter((path) => !taken.has(path)),
        (path) => keyOf(idOf(side, path), path),
      );
    const arrivals = grouped(head);
    for (const [key, [from, ...others]] of grouped(base)) {
      const [to, ...rivals] = arrivals.get(key) ?? [];
      if (to && others.length + rivals.length === 0 && isSure(from, to, idOf(base, from))) renames.set(from, to);
    }
  };
  const byName = (id: string, path: string) => `${id} ${nameOf(path)}`;
  const folders = (from: string, to: string) => `${folderOf(from)}\0${folderOf(to)}`;

  pairUp(byName, (_from, _to, id) => !BLANK_IDS.has(id));
  // Under a new name only the content speaks for a rename, and content that other files share says nothing.
  const staying = new Set(head.snapshot.entries.flatMap(({ path, id }) => (head.only.has(path) ? [] : id)));
  pairUp(
    (id) => id,
    (_from, _to, id) => !BLANK_IDS.has(id) && !staying.has(id),
  );
  // A blank file has moved only if its neighbours went the same way.
  const movedFolders = new Set([...renames].map(([from, to]) => folders(from, to)));
  pairUp(byName, (from, to) => movedFolders.has(folders(from, to)));
  return renames;
}
