import { LRUCache } from "lru-cache";
import { ExpectedError } from "../expected-error.js";
import type { GitObjects } from "./git-objects.js";
import type { TreeEntry } from "./tree.js";

interface Folder {
  /** With a final slash, or "" for the root. */
  prefix: string;
  id: string;
  /** Absent until the folder is read. */
  items?: (TreeEntry | Folder)[];
}

const FOLDER_MODE = "40000";
const SPACE = 32;

export function kindOf(mode: string): TreeEntry["kind"] {
  return mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
}

/** Lists the trees of one repository. A folder that an earlier tree had too is neither read nor parsed again. */
export class GitListing {
  readonly #known = new LRUCache<string, Folder>({ maxSize: 100_000, sizeCalculation: () => 1 });
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly objects: GitObjects) {}

  list(treeId: string): Promise<TreeEntry[]> {
    // One after the other, so that the second of two trees finds what they share.
    const listing = this.#turn.then(() => this.#list(treeId));
    this.#turn = listing.then(
      () => {},
      () => this.#known.clear(),
    );
    return listing;
  }

  async #list(treeId: string): Promise<TreeEntry[]> {
    const root = this.#folder("", treeId);
    for (let level = [root].filter(isUnread); level.length; ) {
      const objects = await this.objects.read(level.map(({ id }) => id));
      level = level.flatMap((folder, index) => {
        const bytes = objects[index]?.bytes;
        if (!bytes) throw new ExpectedError(`The repository lacks the tree ${folder.id}. Fetch or clone it again.`);
        folder.items = this.#parse(folder, bytes);
        return folder.items.filter(isUnread);
      });
    }
    return collect(root, []);
  }

  #folder(prefix: string, id: string): Folder {
    const key = prefix + id;
    const folder = this.#known.get(key) ?? { prefix, id };
    this.#known.set(key, folder);
    return folder;
  }

  /** Each item is "mode name", a zero byte and the id in binary. */
  #parse({ prefix, id: treeId }: Folder, bytes: Buffer): (TreeEntry | Folder)[] {
    const items: (TreeEntry | Folder)[] = [];
    for (let offset = 0; offset < bytes.length; ) {
      const space = bytes.indexOf(SPACE, offset);
      const zero = bytes.indexOf(0, space);
      if (space < 0 || zero < 0) throw new ExpectedError(`The tree ${treeId} is damaged. Clone the repository again.`);
      // Some old tools wrote a folder's mode with a leading zero.
      const mode = bytes.toString("latin1", offset, space).replace(/^0/, "");
      const path = prefix + bytes.toString("utf8", space + 1, zero);
      offset = zero + 1 + treeId.length / 2;
      const id = bytes.toString("hex", zero + 1, offset);
      items.push(mode === FOLDER_MODE ? this.#folder(`${path}/`, id) : { path, kind: kindOf(mode), id });
    }
    return items;
  }
}

function isUnread(item: TreeEntry | Folder): item is Folder {
  return "prefix" in item && !item.items;
}

function collect({ items = [] }: Folder, entries: TreeEntry[]): TreeEntry[] {
  for (const item of items) {
    if ("prefix" in item) collect(item, entries);
    else entries.push(item);
  }
  return entries;
}
