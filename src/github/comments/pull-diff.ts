import { z } from "zod";
import type { RepositoryApi } from "../api.js";

export type Side = "LEFT" | "RIGHT";

/** Where GitHub accepts a comment. Without a line it is on the whole file. */
export interface Anchor {
  path: string;
  line?: number;
  side?: Side;
  start_line?: number;
  start_side?: Side;
}

const fileSchema = z.object({
  filename: z.string(),
  previous_filename: z.string().nullish(),
  patch: z.string().nullish(),
});

type DiffFile = z.infer<typeof fileSchema>;

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** GitHub's own diff of a pull request. One comment outside it would make GitHub refuse the whole review. */
export class PullDiff {
  readonly #files = { LEFT: new Map<string, DiffFile>(), RIGHT: new Map<string, DiffFile>() };
  readonly #hunks = new Map<DiffFile, Record<Side, [first: number, count: number]>[]>();

  constructor(files: readonly DiffFile[]) {
    for (const file of files) {
      this.#files.RIGHT.set(file.filename, file);
      if (file.previous_filename || !this.#files.LEFT.has(file.filename)) {
        this.#files.LEFT.set(file.previous_filename ?? file.filename, file);
      }
    }
  }

  /** Reads pages until `isEnough` is content or GitHub's list ends, as it does at 3,000 files. */
  static async read(api: RepositoryApi, number: number, isEnough: (diff: PullDiff) => boolean): Promise<PullDiff> {
    const files: DiffFile[] = [];
    for await (const page of api.pages(`pulls/${number}/files`, z.array(fileSchema))) {
      files.push(...page);
      if (isEnough(new PullDiff(files))) break;
    }
    return new PullDiff(files);
  }

  has(path: string, side: Side): boolean {
    return this.#files[side].has(path);
  }

  /** For lines within one hunk. On the left, `path` is the one at the base. */
  lines(path: string, side: Side, first: number, last = first): Anchor | undefined {
    const file = this.#files[side].get(path);
    const isShown = ({ [side]: [start, count] }: Record<Side, [number, number]>) =>
      first >= start && last < start + count;
    if (!file || last < first || !this.#hunksOf(file).some(isShown)) return undefined;
    return { path: file.filename, line: last, side, ...(first < last && { start_line: first, start_side: side }) };
  }

  /** For the removal or renaming of a file: its first removed line, or else the file itself. */
  file(path: string, side: Side): Anchor | undefined {
    const file = this.#files[side].get(path);
    if (!file) return undefined;
    const isRemoved = this.#hunksOf(file).some(({ RIGHT: [, count] }) => count === 0);
    return (isRemoved && this.lines(path, "LEFT", 1)) || { path: file.filename };
  }

  #hunksOf(file: DiffFile) {
    const hunks =
      this.#hunks.get(file) ??
      (file.patch ?? "").split("\n").flatMap((row): Record<Side, [number, number]>[] => {
        const [header, left, leftCount = 1, right, rightCount = 1] = HUNK_HEADER.exec(row) ?? [];
        return header ? [{ LEFT: [Number(left), Number(leftCount)], RIGHT: [Number(right), Number(rightCount)] }] : [];
      });
    this.#hunks.set(file, hunks);
    return hunks;
  }
}
