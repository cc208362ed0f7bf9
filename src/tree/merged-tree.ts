import { createHash } from "node:crypto";
import { groupBy } from "../text/group.js";
import { mergeText } from "./merge-text.js";
import type { BlobContent, BlobSource, Tree, TreeEntry } from "./tree.js";

/** A file that was read cannot be merged. */
export class MergeConflict extends Error {
  constructor(readonly path: string) {
    super(`Both sides changed ${JSON.stringify(path)}.`);
  }
}

export interface MergeSides {
  mergeBase: Tree;
  base: Tree;
  head: Tree;
}

type Versions = Record<keyof MergeSides, TreeEntry | undefined>;

/**
 * The result of merging, and the three sides again, all with one source so that they are read in one batch. A file that
 * both sides changed is merged only when it is read, so a conflict in code that no review reads is no obstacle.
 */
export async function mergeTrees(sides: MergeSides): Promise<MergeSides & { merged: Tree }> {
  const sources = new Map<string, BlobSource>();
  const byPath = async (tree: Tree) => {
    const entries = await tree.list();
    for (const { id } of entries) sources.set(id, tree.blobs);
    return new Map(entries.map((entry) => [entry.path, entry]));
  };
  const [old, ours, theirs] = await Promise.all([byPath(sides.mergeBase), byPath(sides.base), byPath(sides.head)]);

  const bothChanged = new Map<string, Versions>();
  const entries = [...new Set([...theirs.keys(), ...ours.keys()])].flatMap((path): TreeEntry | TreeEntry[] => {
    const versions = { mergeBase: old.get(path), base: ours.get(path), head: theirs.get(path) };
    const { mergeBase, base, head } = versions;
    if (isSame(base, mergeBase) || isSame(base, head)) return head ?? [];
    if (isSame(head, mergeBase)) return base ?? [];
    // Not git's id, which needs the content, but it is as fixed for these three versions.
    const id = createHash("sha1").update(`merge ${mergeBase?.id} ${base?.id} ${head?.id}`).digest("hex");
    bothChanged.set(id, versions);
    return {
      path,
      kind: (head ?? base)?.kind ?? "file",
      id,
      isExecutable: (base?.isExecutable === mergeBase?.isExecutable ? head : base)?.isExecutable,
    };
  });

  const blobs: BlobSource = {
    async read(wanted) {
      const parts = wanted.flatMap((entry) => Object.values(bothChanged.get(entry.id) ?? { entry }));
      const contents = await readEach(parts, sources);
      for (const { id, path } of wanted) {
        const versions = bothChanged.get(id);
        if (versions) contents.set(id, mergeFile(path, versions, contents));
      }
      return contents;
    },
  };
  return {
    mergeBase: { ...sides.mergeBase, list: async () => [...old.values()], blobs },
    base: { ...sides.base, list: async () => [...ours.values()], blobs },
    head: { ...sides.head, list: async () => [...theirs.values()], blobs },
    merged: { ...sides.head, list: async () => entries, blobs },
  };
}

function isSame(a?: TreeEntry, b?: TreeEntry): boolean {
  return a?.id === b?.id && a?.kind === b?.kind && a?.isExecutable === b?.isExecutable;
}

async function readEach(entries: (TreeEntry | undefined)[], sources: ReadonlyMap<string, BlobSource>) {
  const distinct = new Map(entries.flatMap((entry) => (entry ? [[entry.id, entry]] : [])));
  const batches = [...groupBy([...distinct.values()], ({ id }) => sources.get(id))];
  const answers = await Promise.all(batches.map(([source, batch]) => source?.read(batch)));
  return new Map(answers.flatMap((answer) => [...(answer ?? [])]));
}

function mergeFile(path: string, versions: Versions, contents: ReadonlyMap<string, BlobContent>): BlobContent {
  const [old, base, head] = [versions.mergeBase, versions.base, versions.head].map((entry) =>
    entry?.kind === "file" ? contents.get(entry.id) : undefined,
  );
  const merged =
    old instanceof Uint8Array && base instanceof Uint8Array && head instanceof Uint8Array && mergeText(old, base, head);
  return merged || { size: 0, failure: new MergeConflict(path) };
}
