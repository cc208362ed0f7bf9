import { createHash } from "node:crypto";
import type { Git } from "./git-process.js";
import type { TreeEntry } from "./tree.js";

/** The new side of one row of git's raw diff. */
export interface RawChange extends TreeEntry {
  /** A: added, D: deleted, M: modified, T: changed in kind, U: unmerged. */
  status: string;
}

export const RAW_DIFF = ["--raw", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=dirty"];

/** An entry as git, and GitHub's API, describe it. */
export function entryOf(path: string, mode: string, id: string): TreeEntry {
  const kind = mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
  return { path, kind, id, isExecutable: mode === "100755" };
}

/** The rows of a raw diff. `git diff-tree --stdin` puts a commit's id, given as a string, before its rows. */
export function* rawRows(output: string): Generator<RawChange | string> {
  const fields = output.split("\0");
  for (let index = 0; index < fields.length - 1; index += 1) {
    const field = fields[index] ?? "";
    if (!field.startsWith(":")) {
      yield field;
      continue;
    }
    const [, mode = "", , id = "", status = ""] = field.split(" ");
    index += 1;
    yield { ...entryOf(fields[index] ?? "", mode, id), status };
  }
}

export function rawChanges(output: string): RawChange[] {
  return [...rawRows(output)].filter((row) => typeof row !== "string");
}

/** Every tracked file, as what `git diff-index` adds to an empty tree. That needs no commit and writes nothing. */
export async function trackedFiles(git: Git, algorithm: string, flags: string[]): Promise<RawChange[]> {
  const emptyTree = createHash(algorithm).update("tree 0\0").digest("hex");
  return rawChanges(await git.run(["diff-index", ...RAW_DIFF, ...flags, emptyTree, "--"]));
}
