import type { Edit } from "../edits/edit.js";
import { exactText, lineEndingOf, replaceLines, replacementsByPath } from "../edits/replace-lines.js";
import { ExpectedError } from "../expected-error.js";
import { decode } from "../text/decode.js";
import { code } from "../text/quote.js";
import { blobId } from "../tree/blob-id.js";
import { inPathOrder } from "../tree/git-listing.js";
import type { Tree, TreeEntry } from "../tree/tree.js";

/** One thing to do on disk. */
export type Step =
  | { kind: "create"; path: string; bytes: Uint8Array }
  | { kind: "write"; path: string; bytes: Uint8Array; previous: Uint8Array }
  | { kind: "rename"; path: string; to: string };

export interface DraftFile {
  bytes: Uint8Array;
  /** The file before any edit. A created file has none. */
  original?: { path: string; bytes: Uint8Array };
}

/** Gives a file as it is on disk, where its line endings may differ from git's. */
type ReadFile = (path: string) => Uint8Array | undefined;

/** A tree with edits laid over it in memory, so that a dry run and a real one take the very same steps. */
export class Draft {
  readonly steps: Step[] = [];
  /** The files that edits have touched, as they are now. One that has moved away is undefined. */
  readonly files = new Map<string, DraftFile | undefined>();

  constructor(
    private readonly start: Tree,
    private readonly readFile: ReadFile,
  ) {}

  /** Applies edits that do not overlap. Their lines all count in the files as they are before the call. */
  async apply(edits: readonly Edit[]): Promise<void> {
    await this.#load(edits.flatMap(({ kind, path }) => (kind === "create" ? [] : path)));
    let ending = "\n";
    for (const [path, replacements] of replacementsByPath(edits)) {
      const file = this.files.get(path);
      const text = file && replaceLines(exactText(file.bytes), replacements);
      if (!file || text === undefined) throw new Error(`The edits to ${JSON.stringify(path)} do not fit together.`);
      const bytes = Buffer.from(text);
      this.files.set(path, { ...file, bytes });
      this.steps.push({ kind: "write", path, bytes, previous: file.bytes });
      ending = lineEndingOf(text);
    }
    for (const edit of edits) {
      if (edit.kind === "rename") {
        this.files.set(edit.to, this.files.get(edit.path)).set(edit.path, undefined);
        this.steps.push(edit);
      } else if (edit.kind === "create") {
        const bytes = Buffer.from(edit.lines.map((line) => line + ending).join(""));
        this.files.set(edit.path, { bytes });
        // Text arrives in its new file before it leaves the old one, so that a crash between the two loses nothing.
        const isVacated = this.steps.some((step) => step.kind === "rename" && step.path === edit.path);
        this.steps.splice(isVacated ? this.steps.length : 0, 0, { kind: "create", path: edit.path, bytes });
      }
    }
  }

  async tree(): Promise<Tree> {
    const contents = new Map<string, Uint8Array>();
    const entries = (await this.start.list()).filter(({ path }) => !this.files.has(path));
    for (const [path, file] of this.files) {
      if (!file) continue;
      const id = blobId(file.bytes);
      contents.set(id, file.bytes);
      entries.push({ path, kind: "file", id });
    }
    const read = async (wanted: readonly TreeEntry[]) =>
      new Map([...(await this.start.blobs.read(wanted.filter(({ id }) => !contents.has(id)))), ...contents]);
    return { ...this.start, list: async () => inPathOrder(entries), blobs: { read } };
  }

  async #load(paths: string[]): Promise<void> {
    const wanted = new Set(paths.filter((path) => !this.files.has(path)));
    const entries = (await this.start.list()).filter(({ path }) => wanted.has(path));
    const contents = await this.start.blobs.read(entries);
    for (const { path, id } of entries) {
      const [reviewed, bytes] = [contents.get(id), this.readFile(path)];
      if (!bytes || !(reviewed instanceof Uint8Array) || decode(bytes) !== decode(reviewed)) {
        throw new ExpectedError(`${code(path)} changed during the review, so nothing was written. Run it again.`);
      }
      this.files.set(path, { bytes, original: { path, bytes } });
    }
  }
}
