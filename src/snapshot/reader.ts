import { MAX_CONTEXT_FILES } from "../limits.js";
import { groupBy } from "../text/group.js";
import type { BlobSource, Tree, TreeEntry } from "../tree/tree.js";
import { Allowance, sizeRefusal } from "./allowance.js";
import type { Codebase } from "./codebase.js";
import { noProgress } from "./memo.js";
import { Snapshot } from "./snapshot.js";
import { BlobCache, blobOfText, TextBlob, TooComplex } from "./text-blob.js";

interface Request {
  entry: TreeEntry;
  source: BlobSource;
  /** Set when the file is wanted only as evidence. */
  codebase?: Codebase;
}

/** The shell around the pure core: runs work on snapshots, and fetches what they lack until nothing is missing. */
export class Reader {
  readonly #blobs = new Map<string, TextBlob>();
  readonly #trees = new Map<Snapshot, Tree>();
  readonly #allowances = new Map<string, Allowance>();
  readonly #progress = noProgress();
  #compared: Snapshot[] = [];

  // A review holds its files until it ends, so a cache of its own would gain nothing by dropping their sections.
  constructor(private readonly cache = new BlobCache(Number.MAX_SAFE_INTEGER)) {}

  async open(tree: Tree): Promise<Snapshot> {
    const snapshot = new Snapshot(await tree.list(), this.#blobs, this.#progress);
    this.#trees.set(snapshot, tree);
    return snapshot;
  }

  async openBoth(base: Tree, head: Tree): Promise<[Snapshot, Snapshot]> {
    const sides = await Promise.all([this.open(base), this.open(head)]);
    this.#compared = sides;
    return sides;
  }

  async unwritable(snapshot: Snapshot, paths: readonly string[]): Promise<Set<string>> {
    return new Set(paths.length ? await this.#trees.get(snapshot)?.unwritable?.(paths) : []);
  }

  /** An opened commit as its policy declares it: with further symlinks, each given with its target, and own folders. */
  declare(snapshot: Snapshot, links: ReadonlyMap<string, string>, isOwn?: Snapshot["isDeclaredOwn"]): Snapshot {
    const tree = this.#trees.get(snapshot);
    if (!tree || (!links.size && !isOwn)) return snapshot;
    const entries = [...links].map(([path, target]): TreeEntry => {
      const blob = blobOfText(target);
      this.#blobs.set(blob.id, blob);
      return { path, kind: "symlink", id: blob.id };
    });
    const linked = new Snapshot(
      [...snapshot.entries, ...entries],
      this.#blobs,
      this.#progress,
      snapshot.codebase,
      isOwn,
    );
    this.#trees.set(linked, tree);
    return linked;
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
      for (const [index, task] of tasks.entries()) {
        if (results.has(index)) continue;
        const { gaps } = this.#progress;
        const result = task();
        if (this.#progress.gaps === gaps) results.set(index, result);
      }
      await this.fetchWanted();
    }
    return tasks.map((_, index) => results.get(index) as T);
  }

  /** Runs an analysis. A file that proves too complex is set aside as unread, and the analysis starts over. */
  async withinLimits<T>(analysis: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await analysis();
      } catch (error) {
        if (!(error instanceof TooComplex)) throw error;
        const blob = this.#blobs.get(error.id);
        if (!blob || blob.unread) throw error;
        this.#setAside(blob.id, blob.size, error.message);
        this.#progress.attempt += 1;
      }
    }
  }

  /** Call it when only context files are wanted. If the head changes more of them than the limit, few are read. */
  refuseEarly(head: Snapshot): void {
    const changed = [...head.wanted.values()].filter((entry) => this.#isChanged(entry));
    for (const [allowance, { length }] of groupBy(changed, (entry) => this.#allowanceFor(entry)))
      if (length > MAX_CONTEXT_FILES) allowance.giveUp();
  }

  /** Fetches all that work has asked for so far, in one batch for each source. */
  async fetchWanted(): Promise<void> {
    const wanted = new Map<string, Request>();
    for (const [snapshot, { blobs: source }] of this.#trees) {
      for (const [id, entry] of snapshot.wanted) wanted.set(id, { entry, source });
      snapshot.wanted.clear();
    }
    // Where a limit binds, the files nearest the root matter most.
    const ordered = [...wanted.values()].sort((a, b) => depthOf(a.entry) - depthOf(b.entry));
    const missing = ordered.filter(({ entry }) => this.#admit(entry) && !this.#takeFromCache(entry));
    const ofCodebases = [...this.#trees].flatMap(([{ codebase }, { blobs: source }]) =>
      codebase.takeWanted().map((entry) => ({ entry, source, codebase })),
    );
    const batches = groupBy<Request, BlobSource>([...missing, ...ofCodebases], ({ source }) => source);
    await Promise.all([...batches].map(([source, requests]) => this.#fetch(source, requests)));
    // A search is costly, so it waits until the work knows all that it wants searched for.
    if (!wanted.size && !ofCodebases.length)
      for (const [{ codebase }, tree] of this.#trees) await codebase.runSearches(tree);
    this.#progress.round += 1;
  }

  async #fetch(source: BlobSource, requests: Request[]): Promise<void> {
    const contents = await source.read(requests.map(({ entry }) => entry));
    for (const { entry, codebase } of requests) {
      const { id, path } = entry;
      const content = contents.get(id);
      if (!content) throw new Error(`The tree gave no content for ${JSON.stringify(path)} (${id}).`);
      codebase?.receive(entry, content);
      if (codebase) continue;
      if ("failure" in content) throw content.failure;
      const size = content instanceof Uint8Array ? content.length : content.size;
      const refusal = this.#bookSize(entry, size);
      if (refusal || !(content instanceof Uint8Array)) this.#setAside(id, size, refusal ?? "it could not be read");
      else this.#blobs.set(id, this.cache.add(id, content));
    }
  }

  #takeFromCache(entry: TreeEntry): boolean {
    const blob = this.cache.get(entry.id);
    if (!blob) return false;
    const refusal = this.#bookSize(entry, blob.size);
    if (refusal) this.#setAside(entry.id, blob.size, refusal);
    else this.#blobs.set(entry.id, blob);
    return true;
  }

  #admit(entry: TreeEntry): boolean {
    const refusal = sizeRefusal(entry.size ?? 0) ?? this.#allowanceFor(entry).refusal(entry.path, entry.size);
    if (refusal) this.#setAside(entry.id, entry.size ?? 0, refusal);
    return !refusal;
  }

  // Git lists no sizes, so those files are booked only once they are read.
  #bookSize(entry: TreeEntry, size: number): string | undefined {
    return sizeRefusal(size) ?? this.#allowanceFor(entry).refusal(entry.path, size - (entry.size ?? 0));
  }

  // Changed and unchanged files count apart, and so do Markdown and settings. A repository that is already past a limit
  // then still has its changed files and its settings read.
  #allowanceFor(entry: TreeEntry): Allowance {
    const key = `${this.#isChanged(entry)} ${/\.mdc?$/i.test(entry.path)}`;
    const allowance = this.#allowances.get(key) ?? new Allowance();
    this.#allowances.set(key, allowance);
    return allowance;
  }

  #isChanged({ path, id }: TreeEntry): boolean {
    return this.#compared.some((snapshot) => snapshot.entry(path)?.id !== id);
  }

  #setAside(id: string, size: number, reason: string): void {
    this.#blobs.set(id, new TextBlob(id, new Uint8Array(), this.cache, size, reason));
  }
}

function depthOf({ path }: TreeEntry): number {
  return path.split("/").length;
}
