import { MAX_REVIEW_BYTES } from "../limits.js";
import { decode } from "../text/decode.js";
import type { BlobContent, History, Tree, TreeEntry } from "../tree/tree.js";
import type { Progress } from "./memo.js";

/** One pass over many files, none of which is kept. */
interface Search<T, File extends TreeEntry = TreeEntry> {
  files: readonly File[];
  /** With these, the tree may pass over the files that hold none of them. */
  words?: readonly string[];
  /** Adds what a file shows to `found`, by name. Returns true to end the search. */
  look(file: File, text: string, found: Map<string, T>): boolean;
}

interface Topic<T> {
  start(names: string[]): Search<T>;
  open: Set<string>;
  settled: Set<string>;
  found: Map<string, T>;
}

const BATCH = 400;

/**
 * The rest of a repository, as evidence: its source files and its history. What is asked for arrives in a later round,
 * like a snapshot's blobs. But it counts against no limit on context files, and a file that cannot be read fails nothing.
 */
export class Codebase {
  /** What could not be looked at, for the review to say. */
  readonly unchecked = new Set<"search" | "history" | "early-history" | "old-content" | "large-change">();
  /** The files that a search could not look into. */
  readonly unsearched = new Set<string>();
  readonly #wanted = new Map<string, TreeEntry>();
  readonly #texts = new Map<string, string | undefined>();
  readonly #topics = new Map<string, Topic<unknown>>();
  #history?: "wanted" | "none" | History;
  #keptBytes = 0;

  constructor(private readonly progress: Progress) {}

  /** Undefined for a file that is binary, too large, unreadable or not fetched yet. */
  textOf(file: TreeEntry): string | undefined {
    if (!this.#texts.has(file.id)) {
      this.#wanted.set(file.id, file);
      this.progress.gaps += 1;
    }
    return this.#texts.get(file.id);
  }

  /** What the search found for each name. A topic is searched once for a name. Undefined until then, or if it cannot be. */
  search<T, File extends TreeEntry = TreeEntry>(
    key: string,
    names: readonly string[],
    start: (names: string[]) => Search<T, File>,
  ): ReadonlyMap<string, T> | undefined {
    const topic = (this.#topics.get(key) ?? { open: new Set(), settled: new Set(), found: new Map() }) as Topic<T>;
    this.#topics.set(key, Object.assign(topic, { start }));
    const open = names.filter((name) => !topic.settled.has(name));
    if (!open.length) return topic.found;
    if (this.unchecked.has("search")) return undefined;
    for (const name of open) topic.open.add(name);
    this.progress.gaps += 1;
    return undefined;
  }

  history(): History | undefined {
    this.#history ??= "wanted";
    if (this.#history === "wanted") this.progress.gaps += 1;
    return typeof this.#history === "string" ? undefined : this.#history;
  }

  /** For the reader: the files to fetch with its next batch. */
  takeWanted(): TreeEntry[] {
    const files = [...this.#wanted.values()];
    this.#wanted.clear();
    if (this.#keptBytes <= MAX_REVIEW_BYTES) return files.slice(0, BATCH);
    for (const { id } of files) this.#texts.set(id, undefined);
    this.unchecked.add("large-change");
    return [];
  }

  receive(file: TreeEntry, content: BlobContent | undefined): void {
    const text = textIn(content);
    this.#texts.set(file.id, text);
    this.#keptBytes += text?.length ?? 0;
  }

  /** For the reader: does the costly part of what was asked for. */
  async runSearches(tree: Tree): Promise<void> {
    if (this.#history === "wanted") {
      const history = await tree.history?.();
      this.#history = history ?? "none";
      if (!history || history.isCutShort) this.unchecked.add(history ? "early-history" : "history");
    }
    for (const { start, open, settled, found } of this.#topics.values()) {
      if (!open.size) continue;
      if (await runSearch(start([...open]), found, tree, this.unsearched)) for (const name of open) settled.add(name);
      else this.unchecked.add("search");
      open.clear();
    }
  }
}

/** False if the tree is too large to search. */
async function runSearch<T>(
  { files, words, look }: Search<T>,
  found: Map<string, T>,
  tree: Tree,
  unsearched: Set<string>,
): Promise<boolean> {
  const ruledOut = words && tree.ruleOut ? await tree.ruleOut(words) : new Set();
  if (!ruledOut) return false;
  const rest = files.filter(({ id }) => !ruledOut.has(id));
  for (let start = 0; start < rest.length; start += BATCH) {
    const batch = rest.slice(start, start + BATCH);
    const contents = await tree.blobs.read(batch);
    for (const file of batch) {
      const content = contents.get(file.id);
      if (words && !(content instanceof Uint8Array)) unsearched.add(file.path);
      const text = textIn(content);
      if (text !== undefined && look(file, text, found)) return true;
    }
  }
  return true;
}

function textIn(content: BlobContent | undefined): string | undefined {
  return content instanceof Uint8Array && !content.includes(0) ? decode(content) : undefined;
}
