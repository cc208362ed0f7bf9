export interface TreeEntry {
  path: string;
  kind: "file" | "symlink" | "submodule";
  /** The git object id. Equal ids mean equal content, which is what lets two commits share work. */
  id: string;
  size?: number;
  /** Undefined where the tree does not know. */
  isExecutable?: boolean;
}

/**
 * The bytes of a blob, or only its size when it is over the limit for one file. A `failure` concerns this file alone,
 * and ends a review that needs it.
 */
export type BlobContent = Uint8Array | { size: number; failure?: Error };

export interface BlobSource {
  /** Answers for every entry, by id, or rejects. A failed read is never an absent file. */
  read(entries: readonly TreeEntry[]): Promise<Map<string, BlobContent>>;
}

/** The files of one commit. Trees that share a `blobs` object are read in one batch. */
export interface Tree {
  list(): Promise<readonly TreeEntry[]>;
  blobs: BlobSource;
  /** Of a work tree: those of these paths at which an edit could not be made, or would not be committed. */
  unwritable?(paths: readonly string[]): Promise<string[]>;
  /**
   * Speeds up a search: the ids of blobs that hold none of the words, so that only the others are read. Undefined if the
   * tree is too large to search. Since it answers by id, a tree that is made from another can use that one's.
   */
  ruleOut?(words: readonly string[]): Promise<ReadonlySet<string> | undefined>;
  /** The commits that lead up to this tree, or to the one that it was made from. `blobs` reads their files. */
  history?(): Promise<History | undefined>;
}

export interface FileChange {
  path: string;
  before?: TreeEntry;
  after?: TreeEntry;
}

export interface PastCommit {
  id: string;
  /** As 2026-01-31. */
  date: string;
  /** Against its first parent. */
  changes: FileChange[];
}

export interface History {
  /** Of the newest commit. */
  entries: readonly TreeEntry[];
  /** Newest first. */
  commits: PastCommit[];
  /** There are older commits, which a shallow clone lacks or which are too many. */
  isCutShort: boolean;
  /** The old blobs that a partial clone would have to download. */
  notAtHand: ReadonlySet<string>;
}
