import { folderOf, joinPath, nameOf } from "../text/paths.js";
import type { TreeEntry } from "../tree/tree.js";

/** The paths of one commit, as git lists them: symlinks are entries and are not followed here. */
export class PathIndex {
  readonly #entries = new Map<string, TreeEntry>();
  readonly #children = new Map<string, string[]>([["", []]]);
  #byName?: Map<string, string[]>;

  constructor(readonly entries: readonly TreeEntry[]) {
    for (const entry of entries) {
      this.#entries.set(entry.path, entry);
      this.#addToFolder(entry.path);
    }
  }

  entry(path: string): TreeEntry | undefined {
    return this.#entries.get(path);
  }

  isFolder(path: string): boolean {
    return this.#children.has(path);
  }

  has(path: string): boolean {
    return this.#entries.has(path) || this.#children.has(path);
  }

  /** The names of the files and folders directly in `folder`, sorted. */
  children(folder: string): string[] {
    return this.#children.get(folder)?.toSorted() ?? [];
  }

  /** The paths of all entries below `folder`. */
  filesUnder(folder: string): string[] {
    return this.children(folder).flatMap((name) => {
      const path = joinPath(folder, name);
      return this.isFolder(path) ? this.filesUnder(path) : path;
    });
  }

  /** The files and folders, at any depth, whose last part is `name` in any letter case. */
  named(name: string): readonly string[] {
    this.#byName ??= this.#indexNames();
    return this.#byName.get(name.toLowerCase()) ?? [];
  }

  #addToFolder(path: string): void {
    for (let child = path; child; child = folderOf(child)) {
      const siblings = this.#children.get(folderOf(child));
      if (siblings) {
        siblings.push(nameOf(child));
        return;
      }
      this.#children.set(folderOf(child), [nameOf(child)]);
    }
  }

  #indexNames(): Map<string, string[]> {
    const byName = new Map<string, string[]>();
    for (const [folder, names] of this.#children) {
      for (const name of names) {
        const key = name.toLowerCase();
        const paths = byName.get(key);
        if (paths) paths.push(joinPath(folder, name));
        else byName.set(key, [joinPath(folder, name)]);
      }
    }
    return byName;
  }
}
