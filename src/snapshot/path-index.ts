import { groupBy } from "../text/group.js";
import { folderOf, nameOf } from "../text/paths.js";
import type { TreeEntry } from "../tree/tree.js";

/** The paths of one commit, as git lists them: symlinks are entries and are not followed here. */
export class PathIndex {
  readonly #entries = new Map<string, TreeEntry>();
  /** The paths directly in each folder. */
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
    return this.#pathsIn(folder).map(nameOf);
  }

  /** The paths of all entries below `folder`. */
  filesUnder(folder: string): string[] {
    return this.#pathsIn(folder).flatMap((path) => (this.isFolder(path) ? this.filesUnder(path) : path));
  }

  /** The files and folders, at any depth, whose last part is `name` in any letter case. */
  named(name: string): readonly string[] {
    this.#byName ??= groupBy([...this.#children.values()].flat(), (path) => nameOf(path).toLowerCase());
    return this.#byName.get(name.toLowerCase()) ?? [];
  }

  #pathsIn(folder: string): string[] {
    return this.#children.get(folder)?.toSorted() ?? [];
  }

  #addToFolder(path: string): void {
    const folder = folderOf(path);
    const siblings = this.#children.get(folder);
    if (siblings) siblings.push(path);
    else {
      this.#children.set(folder, [path]);
      this.#addToFolder(folder);
    }
  }
}
