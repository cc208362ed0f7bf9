import { folderOf, joinPath } from "../text/paths.js";
import type { TreeEntry } from "../tree/tree.js";
import { PathIndex } from "./path-index.js";
import type { TextBlob } from "./text-blob.js";

export interface Resolution {
  /** "pending": a symlink on the way is not fetched yet. "submodule": the path is one or lies inside one. */
  status: "file" | "folder" | "absent" | "outside" | "loop" | "submodule" | "pending";
  /** The path with symlinks resolved, as far as they lead. */
  path: string;
  /** The symlinks that were followed, in order. */
  links: string[];
}

// Linux's own limit.
const MAX_LINK_HOPS = 40;

/**
 * One commit as the pure core sees it: every path, and the blobs fetched so far.
 *
 * Reading a blob that is not here gives undefined and notes the wish. The shell then fetches all wishes in one batch
 * and runs the work again, so ask for everything that may be needed before giving up on the first gap.
 */
export class Snapshot extends PathIndex {
  /** Blobs that were asked for and are not fetched yet, by id. */
  readonly wanted = new Map<string, TreeEntry>();
  /** Files that were asked for and are past a limit, with the reason. */
  readonly unread = new Map<string, string>();
  #gaps = 0;
  readonly #complete = new Map<string, unknown>();
  readonly #provisional = new Map<string, unknown>();

  constructor(
    entries: readonly TreeEntry[],
    private readonly blobs: Pick<ReadonlyMap<string, TextBlob>, "get">,
  ) {
    super(entries);
  }

  /** Rises whenever work meets a blob that is not fetched, so work is complete if it leaves this unchanged. */
  get gaps(): number {
    return this.#gaps;
  }

  /** The file that `path` leads to, through symlinks. Undefined when there is none, or it is not fetched yet. */
  read(path: string): TextBlob | undefined {
    const target = this.resolve(path);
    const entry = target.status === "file" ? this.entry(target.path) : undefined;
    return entry && this.blobOf(entry);
  }

  /** The entry's own bytes: for a symlink, the path that it points to. */
  blobOf(entry: TreeEntry): TextBlob | undefined {
    const blob = this.blobs.get(entry.id);
    if (blob?.unread) this.unread.set(entry.path, blob.unread);
    if (!blob) {
      this.wanted.set(entry.id, entry);
      this.#gaps += 1;
    }
    return blob;
  }

  /** Follows `path` as a file system would, through "..", linked files and linked folders. */
  resolve(path: string): Resolution {
    const links: string[] = [];
    if (this.entry(path)?.kind === "file") return { status: "file", path, links };
    if (path.startsWith("/")) return { status: "outside", path, links };
    const ahead = path.split("/").reverse();
    let at = "";
    const stop = (status: Resolution["status"]): Resolution => ({
      status,
      path: ahead.reduceRight(joinPath, at),
      links,
    });
    for (let part = ahead.pop(); part !== undefined; part = ahead.pop()) {
      if (part === "" || part === ".") continue;
      if (!this.isFolder(at)) return { status: "absent", path: [...ahead, part].reduceRight(joinPath, at), links };
      if (part === ".." && at === "") return { status: "outside", path, links };
      at = part === ".." ? folderOf(at) : this.#child(at, part);
      const entry = this.entry(at);
      if (entry?.kind === "submodule") return stop("submodule");
      if (entry?.kind !== "symlink") continue;
      if (links.push(at) > MAX_LINK_HOPS) return stop("loop");
      const target = this.blobOf(entry)?.text;
      if (target === undefined) return stop("pending");
      if (target.startsWith("/")) return stop("outside");
      ahead.push(...target.split("/").reverse());
      at = folderOf(at);
    }
    return stop(this.entry(at) ? "file" : this.isFolder(at) ? "folder" : "absent");
  }

  /** Computes a value once per snapshot. One that met a blob not yet fetched is computed again after the fetch. */
  memo<T>(key: string, compute: () => T): T {
    if (this.#complete.has(key)) return this.#complete.get(key) as T;
    if (this.#provisional.has(key)) {
      this.#gaps += 1;
      return this.#provisional.get(key) as T;
    }
    const gapsBefore = this.#gaps;
    const value = compute();
    (this.#gaps === gapsBefore ? this.#complete : this.#provisional).set(key, value);
    return value;
  }

  /** The commit as it would be with these files written or, for null, deleted: to try a fix before offering it. */
  with(files: ReadonlyMap<string, TextBlob | null>): Snapshot {
    const written = [...files].flatMap(([path, blob]) =>
      blob ? { path, kind: "file" as const, id: blob.id, blob } : [],
    );
    const kept = this.entries.filter(({ path }) => !files.has(path));
    const byId = new Map(kept.map((entry) => [entry.id, entry]));
    const get = (id: string) => {
      const entry = byId.get(id);
      return entry ? this.blobOf(entry) : written.find((file) => file.id === id)?.blob;
    };
    return new Snapshot([...kept, ...written], { get });
  }

  /** For the shell: the wanted blobs have arrived. */
  fetched(): void {
    this.wanted.clear();
    this.#provisional.clear();
  }

  /** For the shell: a blob was replaced, so nothing computed so far holds. */
  forget(): void {
    this.fetched();
    this.#complete.clear();
  }

  // Accents are composed in one editor and decomposed in another, and macOS treats both as one name.
  #child(folder: string, name: string): string {
    const path = joinPath(folder, name);
    if (this.has(path)) return path;
    return (
      ["NFC", "NFD"].map((form) => joinPath(folder, name.normalize(form))).find((other) => this.has(other)) ?? path
    );
  }
}
