import type { GitStore } from "./git-store.js";

export interface ChangedFile {
  sha: string;
  filename: string;
  previous_filename?: string;
  status: string;
  additions: number;
  deletions: number;
  changes: number;
  patch?: string;
}

const STATUS: Record<string, string> = { A: "added", D: "removed", M: "modified", R: "renamed", T: "changed" };
const MAX_PATCH_BYTES = 500_000;

export async function changedFiles(git: GitStore, base: string, head: string): Promise<ChangedFile[]> {
  const output = await git.run("diff-tree", "-r", "-M", "-z", "--raw", "-p", base, head);
  const end = output.indexOf("\0\0");
  if (end < 0) return [];
  const fields = output.slice(0, end).split("\0").reverse();
  const patches = `\n${output.slice(end + 2)}`.split("\ndiff --git ").slice(1).reverse();
  const files: ChangedFile[] = [];
  while (fields.length) {
    const [, , before = "", after = "", [letter = ""] = ""] = (fields.pop() as string).split(" ");
    const renamed = letter === "R" && { previous_filename: fields.pop() };
    // Git shows a change of type as a removal and an addition.
    const patch = patches
      .splice(letter === "T" ? -2 : -1)
      .reverse()
      .flatMap((text) => (text.includes("\n@@") ? text.slice(text.indexOf("\n@@") + 1).replace(/\n$/, "") : []))
      .join("\n");
    const [additions, deletions] = [patch.split("\n+").length - 1, patch.split("\n-").length - 1];
    files.push({
      sha: letter === "D" ? before : after,
      filename: fields.pop() as string,
      ...renamed,
      status: STATUS[letter] as string,
      additions,
      deletions,
      changes: additions + deletions,
      ...(patch && patch.length <= MAX_PATCH_BYTES && { patch }),
    });
  }
  return files;
}

/** The hunk that shows a line, found by counting the lines themselves rather than by trusting the header's length. */
export function hunkShowing(patch: string | undefined, side: string, line: number): string | undefined {
  return patch?.split(/\n(?=@@)/).find((hunk) => {
    const [header = "", ...rows] = hunk.split("\n");
    const first = firstLine(header, side);
    return line >= first && line < first + rows.filter((row) => isOn(row, side)).length;
  });
}

/** The part of a hunk that GitHub stores with a comment on `line`. */
export function downTo(hunk: string, side: string, line: number): string {
  const [header = "", ...rows] = hunk.split("\n");
  let number = firstLine(header, side);
  const last = rows.findIndex((row) => isOn(row, side) && number++ === line);
  return [header, ...rows.slice(0, last + 1)].join("\n");
}

function firstLine(header: string, side: string): number {
  return Number((side === "LEFT" ? /-(\d+)/ : /\+(\d+)/).exec(header)?.[1]);
}

function isOn(row: string, side: string): boolean {
  return row[0] === " " || row[0] === (side === "LEFT" ? "-" : "+");
}
