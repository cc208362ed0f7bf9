import { folderOf, joinPath, nameOf } from "../text/paths.js";
import type { TreeEntry } from "../tree/tree.js";
import { Codebase } from "./codebase.js";
import { createMemo, type Memo, noProgress } from "./memo.js";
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
const PLAIN_NAME = /^\.?\w[\w.-]*$/;

/**
 * One commit as the pure core sees it: every path, and the blobs fetched so far.
 *
 * Asking for a blob that is not here notes that it is wanted. The reader then fetches all wanted blobs in one batch and
 * runs the work again, so ask for everything that may be needed before giving up on the first gap.
 */
export class Snapshot extends PathIndex {
  /** Blobs that were asked for and are not fetched yet, by id. */
  readonly wanted = new Map<string, TreeEntry>();
  /** Files that were asked for and are past a limit, with the reason. */
  readonly unread = new Map<string, string>();
  readonly memo: Memo;

  constructor(
    entries: readonly TreeEntry[],
    private readonly blobs: Pick<ReadonlyMap<string, TextBlob>, "get">,
    readonly progress = noProgress(),
    readonly codebase = new Codebase(progress),
    /** Whether the policy declares a path to be the repository's own, whatever its folders are called. */
    readonly isDeclaredOwn?: (path: string) => boolean,
  ) {
    super(entries);
    this.memo = createMemo(progress);
  }

  /** The file that `path` leads to, through symlinks. Undefined also until it is fetched, when the work runs again. */
  read(path: string): TextBlob | undefined {
    const target = this.resolve(path);
    const entry = target.status === "file" ? this.entry(target.path) : undefined;
    return entry && this.blobOf(entry);
  }

  /** Whether `path` is a file, or a symlink that leads to one. */
  leadsToFile(path: string): boolean {
    return this.resolve(path).status === "file";
  }

  /** The file's blob if some work has read it already. This asks for nothing. */
  fetched(path: string): TextBlob | undefined {
    const entry = this.entry(path);
    return entry && this.blobs.get(entry.id);
  }

  /** The entry's own bytes: for a symlink, the path that it points to. */
  blobOf(entry: TreeEntry): TextBlob | undefined {
    const blob = this.blobs.get(entry.id);
    if (blob?.unread) this.unread.set(entry.path, blob.unread);
    if (!blob) {
      this.wanted.set(entry.id, entry);
      this.progress.gaps += 1;
    }
    return blob;
  }

  /** Follows `path` as a file system would, through "..", linked files and linked folders. */
  resolve(path: string): Resolution {
    const links: string[] = [];
    if (this.entry(path)?.kind === "file") return { status: "file", path, links };
    if (path.startsWith("/")) return { status: "outside", path, links };
    const folder = folderOf(path);
    // Most questions are about plain names in a real folder.
    if (!this.entry(path) && this.isFolder(folder) && PLAIN_NAME.test(nameOf(path)))
      return { status: this.isFolder(path) ? "folder" : "absent", path, links };
    // No symlink lies on the way to a real folder, so the walk can start at a near one.
    let at = [folder, folderOf(folder)].find((near) => this.isFolder(near)) ?? "";
    const ahead = path.slice(at.length).split("/").reverse();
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
      for (const name of target.split("/").reverse()) ahead.push(name);
      at = folderOf(at);
    }
    return stop(this.entry(at) ? "file" : this.isFolder(at) ? "folder" : "absent");
  }

  /** The commit as it would be with these files written or, for null, deleted: to try a fix before offering it. */
  with(files: ReadonlyMap<string, TextBlob | null>): Snapshot {
    const written = [...files].flatMap(([path, blob]) =>
      blob ? { path, kind: "file" as const, id: blob.id, blob } : [],
    );
    // No tree has these blobs to give.
    for (const file of written) this.codebase.receive(file, file.blob.bytes);
    const kept = this.entries.filter(({ path }) => !files.has(path));
    const byId = new Map(kept.map((entry) => [entry.id, entry]));
    const get = (id: string) => {
      const entry = byId.get(id);
      return entry ? this.blobOf(entry) : written.find((file) => file.id === id)?.blob;
    };
    return new Snapshot([...kept, ...written], { get }, this.progress, this.codebase, this.isDeclaredOwn);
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

/** Makes an analysis run once for each snapshot. It must depend on nothing else. */
export function perSnapshot<T>(analysis: (snapshot: Snapshot) => T): (snapshot: Snapshot) => T {
  return (snapshot) => snapshot.memo(analysis, () => analysis(snapshot));
}
