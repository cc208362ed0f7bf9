import { blobId } from "../tree/blob-id.js";
import { inPathOrder } from "../tree/git-listing.js";
import type { Tree, TreeEntry } from "../tree/tree.js";

/** One thing to do on disk. */
export type Step =
  | { kind: "write" | "create"; path: string; bytes: Uint8Array }
  | { kind: "rename"; path: string; to: string }
  | { kind: "delete"; path: string };

export interface DraftFile {
  kind: TreeEntry["kind"];
  bytes: Uint8Array;
  /** Its path before any fix. A created file has none. */
  origin?: string;
}

/** A tree with fixes laid over it in memory, so that a dry run and a real one find the very same steps. */
export class Draft {
  readonly steps: Step[] = [];
  /** The files that fixes concern, as they were. */
  readonly originals = new Map<string, DraftFile>();
  /** The same files as they are now. One that is gone is undefined. */
  readonly files = new Map<string, DraftFile | undefined>();

  constructor(private readonly start: Tree) {}

  load(path: string, kind: DraftFile["kind"], bytes: Uint8Array): void {
    const file = { kind, bytes, origin: path };
    this.originals.set(path, file);
    this.files.set(path, file);
  }

  take(step: Step): void {
    const file = this.files.get(step.path);
    this.files.set(step.path, "bytes" in step ? { kind: "file", origin: file?.origin, bytes: step.bytes } : undefined);
    if (step.kind === "rename") this.files.set(step.to, file);
    this.steps.push(step);
  }

  async tree(): Promise<Tree> {
    const changed = new Map([...this.files].filter(([path, file]) => !file || file !== this.originals.get(path)));
    const contents = new Map<string, Uint8Array>();
    const entries = (await this.start.list()).filter(({ path }) => !changed.has(path));
    for (const [path, file] of changed) {
      if (!file) continue;
      const id = blobId(file.bytes);
      contents.set(id, file.bytes);
      entries.push({ path, kind: file.kind, id });
    }
    const read = async (wanted: readonly TreeEntry[]) =>
      new Map([...(await this.start.blobs.read(wanted.filter(({ id }) => !contents.has(id)))), ...contents]);
    return { list: async () => inPathOrder(entries), blobs: { read } };
  }
}
