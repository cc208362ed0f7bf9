import type { Git } from "./git-process.js";
import { changesBetweenTrees, entryOf } from "./git-raw-diff.js";
import type { TreeEntry } from "./tree.js";

/** Lists the trees of one repository. After the first, it asks git only what differs, and shares the other entries. */
export class GitListing {
  #last?: { treeId: string; entries: Promise<readonly TreeEntry[]> };

  constructor(private readonly git: Git) {}

  list(treeId: string): Promise<readonly TreeEntry[]> {
    const last = this.#last;
    if (last?.treeId === treeId) return last.entries;
    const entries = last ? this.#derive(last.treeId, last.entries, treeId) : this.#listWhole(treeId);
    this.#last = { treeId, entries };
    entries.catch(() => {
      this.#last = undefined;
    });
    return entries;
  }

  /** Each row is "mode type id", a tab and the path. */
  async #listWhole(treeId: string): Promise<TreeEntry[]> {
    const rows = (await this.git.run(["ls-tree", "-r", "-z", "--full-tree", treeId])).split("\0").slice(0, -1);
    return rows.map((row) => {
      const tab = row.indexOf("\t");
      return entryOf(row.slice(tab + 1), row.slice(0, 6), row.slice(tab - treeId.length, tab));
    });
  }

  async #derive(knownId: string, known: Promise<readonly TreeEntry[]>, treeId: string): Promise<TreeEntry[]> {
    const [before, changes] = await Promise.all([known, changesBetweenTrees(this.git, knownId, treeId)]);
    const changed = new Set(changes.map(({ path }) => path));
    return inPathOrder([
      ...before.filter(({ path }) => !changed.has(path)),
      ...changes.flatMap(({ after }) => after ?? []),
    ]);
  }
}

/** So that the same files give the same review, however their list was put together. */
export function inPathOrder(entries: TreeEntry[]): TreeEntry[] {
  return entries.sort((a, b) => (a.path < b.path ? -1 : 1));
}
