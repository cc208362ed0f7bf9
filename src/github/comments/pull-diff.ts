import type { RepositoryApi } from "../client.js";

export type Side = "LEFT" | "RIGHT";

/** Where GitHub accepts a comment. Without a line it is on the whole file. */
export interface Anchor {
  path: string;
  line?: number;
  side?: Side;
  start_line?: number;
  start_side?: Side;
}

interface DiffFile {
  filename: string;
  previous_filename?: string;
  patch?: string;
}

interface Hunk extends Record<Side, [first: number, count: number]> {
  rows: string[];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** GitHub's own diff of a pull request. One comment outside it would make GitHub refuse the whole review. */
export class PullDiff {
  readonly #files = { LEFT: new Map<string, DiffFile>(), RIGHT: new Map<string, DiffFile>() };
  readonly #hunks = new Map<DiffFile, Hunk[]>();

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
    const { octokit, repo } = api;
    const query = { ...repo, pull_number: number, per_page: 100 };
    for await (const { data } of octokit.paginate.iterator(octokit.rest.pulls.listFiles, query)) {
      files.push(...data);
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
    if (!file || last < first || !this.#hunkShowing(file, side, first, last)) return undefined;
    return { path: file.filename, line: last, side, ...(first < last && { start_line: first, start_side: side }) };
  }

  /** For the removal or renaming of a file: its first removed line, or else the file itself. */
  file(path: string, side: Side): Anchor | undefined {
    const file = this.#files[side].get(path);
    if (!file) return undefined;
    const isRemoved = this.#hunksOf(file).some(({ RIGHT: [, count] }) => count === 0);
    return (isRemoved && this.lines(path, "LEFT", 1)) || { path: file.filename };
  }

  /** The text that GitHub copies into a comment: its hunk down to its line, removed lines included. */
  copiedBy({ path, line, side }: Anchor): string {
    const file = this.#files.RIGHT.get(path);
    const hunk = file && line && side && this.#hunkShowing(file, side, line, line);
    if (!hunk) return "";
    const otherSide = side === "LEFT" ? "+" : "-";
    const ownRows = hunk.rows.flatMap((row, index) => (index && row[0] !== otherSide && row[0] !== "\\" ? index : []));
    const rows = hunk.rows.slice(0, (ownRows[line - hunk[side][0]] ?? hunk.rows.length) + 1);
    return rows.map((row) => row.slice(1)).join("\n");
  }

  #hunkShowing(file: DiffFile, side: Side, first: number, last: number): Hunk | undefined {
    return this.#hunksOf(file).find(({ [side]: [start, count] }) => first >= start && last < start + count);
  }

  #hunksOf(file: DiffFile): Hunk[] {
    const hunks = this.#hunks.get(file) ?? (file.patch ?? "").split(/\n(?=@@)/).flatMap(parseHunk);
    this.#hunks.set(file, hunks);
    return hunks;
  }
}

function parseHunk(text: string): Hunk | [] {
  const [header, left, leftCount = 1, right, rightCount = 1] = HUNK_HEADER.exec(text) ?? [];
  if (!header) return [];
  return {
    LEFT: [Number(left), Number(leftCount)],
    RIGHT: [Number(right), Number(rightCount)],
    rows: text.split("\n"),
  };
}
