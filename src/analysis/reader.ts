import { LRUCache } from "lru-cache";
import { Snapshot } from "../snapshot/snapshot.js";
import { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import type { BlobSource, Tree, TreeEntry } from "../tree/tree.js";
import { Allowance, sizeRefusal } from "./allowance.js";
import { AnalysisLimit, Deadline } from "./deadline.js";

// Analyses hang on their blob and weigh up to 200 times its bytes, so this stands for about 100 MB.
const CACHED_BYTES = 500_000;
const cache = new LRUCache<string, TextBlob>({ maxSize: CACHED_BYTES, sizeCalculation: ({ size }) => size + 200 });

// A repository too large for that cache would be read anew on every push, so the newest review's blobs stay too.
let newest: ReadonlyMap<string, TextBlob> = new Map();

// One for the process, since cached blobs outlive their review.
const deadline = new Deadline();

/** The shell around the pure core: runs work on snapshots, and fetches what they lack until nothing is missing. */
export class Reader {
  readonly #blobs = new Map<string, TextBlob>();
  readonly #sources = new Map<Snapshot, BlobSource>();
  readonly #allowances = new Map<string, Allowance>();
  /** The blobs of the review before this one that these trees have too. */
  readonly #carried = new Map<string, TextBlob>();
  #compared: Snapshot[] = [];

  async open(tree: Tree): Promise<Snapshot> {
    const snapshot = new Snapshot(await tree.list(), this.#blobs);
    this.#sources.set(snapshot, tree.blobs);
    for (const { id } of newest.size ? snapshot.entries : []) {
      const blob = newest.get(id);
      if (blob && !blob.unread) this.#carried.set(id, blob);
    }
    return snapshot;
  }

  async openBoth(base: Tree, head: Tree): Promise<[Snapshot, Snapshot]> {
    const sides = await Promise.all([this.open(base), this.open(head)]);
    this.#compared = sides;
    return sides;
  }

  /** The result of `work` once it has every blob that it asks for. */
  async settle<T>(work: () => T): Promise<T> {
    const [result] = await this.settleEach([work]);
    return result as T;
  }

  /** Like `settle`, with one fetch for all tasks. Only those that met a gap run again. */
  async settleEach<T>(tasks: readonly (() => T)[]): Promise<T[]> {
    const results = new Map<number, T>();
    while (results.size < tasks.length) {
      deadline.task(() => {
        for (const [index, task] of tasks.entries()) {
          if (results.has(index)) continue;
          const gapsBefore = this.#gaps();
          const result = task();
          if (this.#gaps() === gapsBefore) results.set(index, result);
        }
      });
      await this.#fetchWanted();
    }
    return tasks.map((_, index) => results.get(index) as T);
  }

  /** Runs `work` once, only to fetch in one batch what it asks for. */
  async prefetch(work: () => void): Promise<void> {
    deadline.task(work);
    await this.#fetchWanted();
  }

  /** Runs an analysis. A file that passes the deadline is set aside as unread, and the analysis starts over. */
  async withinLimits<T>(analysis: () => Promise<T>): Promise<T> {
    newest = this.#blobs;
    for (;;) {
      try {
        return await analysis();
      } catch (error) {
        if (!(error instanceof AnalysisLimit) || error.blob.unread) throw error;
        this.#setAside(error.blob.id, error.blob.size, error.message);
        for (const snapshot of this.#sources.keys()) snapshot.forget();
      }
    }
  }

  async #fetchWanted(): Promise<void> {
    const wishes = new Map<string, { entry: TreeEntry; source: BlobSource }>();
    for (const [snapshot, source] of this.#sources) {
      for (const [id, entry] of snapshot.wanted) wishes.set(id, { entry, source });
      snapshot.fetched();
    }
    // Where a limit binds, the files nearest the root matter most.
    const ordered = [...wishes.values()].sort((a, b) => depthOf(a.entry) - depthOf(b.entry));
    const missing = ordered.filter(({ entry }) => this.#admit(entry) && !this.#takeFromCache(entry));
    await Promise.all(
      [...groupBy(missing, ({ source }) => source)].map(([source, group]) =>
        this.#fetch(
          source,
          group.map(({ entry }) => entry),
        ),
      ),
    );
  }

  async #fetch(source: BlobSource, entries: TreeEntry[]): Promise<void> {
    const contents = await source.read(entries);
    for (const entry of entries) {
      const { id, path } = entry;
      const content = contents.get(id);
      if (!content) throw new Error(`The tree gave no content for ${JSON.stringify(path)} (${id}).`);
      const size = content instanceof Uint8Array ? content.length : content.size;
      // Git lists no sizes, so those files are booked only now.
      const refusal = sizeRefusal(size) ?? this.#allowanceFor(entry).refusal(path, size - (entry.size ?? 0));
      if (refusal || !(content instanceof Uint8Array)) this.#setAside(id, size, refusal ?? "it could not be read");
      else {
        const blob = new TextBlob(id, content, deadline.guard);
        this.#blobs.set(id, blob);
        cache.set(id, blob);
      }
    }
  }

  #admit(entry: TreeEntry): boolean {
    const refusal = sizeRefusal(entry.size ?? 0) ?? this.#allowanceFor(entry).refusal(entry.path, entry.size);
    if (refusal) this.#setAside(entry.id, entry.size ?? 0, refusal);
    return !refusal;
  }

  // Apart, so that a repository already past a limit still has its changed files and its settings read.
  #allowanceFor({ path, id }: TreeEntry): Allowance {
    const isChanged = this.#compared.some((snapshot) => snapshot.entry(path)?.id !== id);
    const key = `${isChanged} ${/\.mdc?$/i.test(path)}`;
    const allowance = this.#allowances.get(key) ?? new Allowance();
    this.#allowances.set(key, allowance);
    return allowance;
  }

  #takeFromCache({ id }: TreeEntry): boolean {
    const blob = cache.get(id) ?? this.#carried.get(id);
    if (blob) this.#blobs.set(id, blob);
    return blob !== undefined;
  }

  #setAside(id: string, size: number, reason: string): void {
    this.#blobs.set(id, new TextBlob(id, new Uint8Array(), deadline.guard, size, reason));
  }

  #gaps(): number {
    return [...this.#sources.keys()].reduce((sum, snapshot) => sum + snapshot.gaps, 0);
  }
}

function depthOf({ path }: TreeEntry): number {
  return path.split("/").length;
}
