export interface TreeEntry {
  path: string;
  kind: "file" | "symlink" | "submodule";
  /** The git object id. Equal ids mean equal content, which is what lets two commits share work. */
  id: string;
  size?: number;
  /** Undefined where the tree does not know. */
  isExecutable?: boolean;
}

/** The bytes of a blob, or only its size when it is over the limit for one file. */
export type BlobContent = Uint8Array | { size: number };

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
}
