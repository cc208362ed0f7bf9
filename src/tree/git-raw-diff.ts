import { createHash } from "node:crypto";
import type { Git } from "./git-process.js";
import type { FileChange, TreeEntry } from "./tree.js";

const RAW_DIFF = ["--raw", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=dirty"];

/** An entry as git, and GitHub's API, describe it. */
export function entryOf(path: string, mode: string, id: string): TreeEntry {
  const kind = mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
  return { path, kind, id, isExecutable: mode === "100755" };
}

/** ":mode mode id id status", then the path. With `--stdin`, a commit's id stands before its rows. */
const ROW = /(\w+)\0|:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0/g;

/** By commit, or under "" where git names none. */
function changesIn(diff: string): Map<string, FileChange[]> {
  let changes: FileChange[] = [];
  const byCommit = new Map([["", changes]]);
  for (const [, commit, oldMode = "", newMode = "", oldId = "", newId = "", path = ""] of diff.matchAll(ROW)) {
    const entry = (mode: string, id: string) => (Number(mode) ? entryOf(path, mode, id) : undefined);
    if (commit) {
      changes = [];
      byCommit.set(commit, changes);
    } else changes.push({ path, before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
  return byCommit;
}

export async function changesBetweenTrees(git: Git, before: string, after: string): Promise<FileChange[]> {
  return changesIn(await git.run(["diff-tree", "-r", ...RAW_DIFF, before, after])).get("") ?? [];
}

/** For commits that are given oldest first, what each changes against the one before it. */
export async function changesAlong(git: Git, commits: readonly string[]): Promise<Map<string, FileChange[]>> {
  const pairs = commits.slice(1).map((id, index) => `${id} ${commits[index]}\n`);
  return changesIn(await git.run(["diff-tree", "--stdin", "-r", ...RAW_DIFF], pairs.join("")));
}

/**
 * Every tracked file, as what `git diff-index` adds to an empty tree. That needs no commit and writes nothing.
 * With `--cached`, a file that has a merge conflict has no `after`.
 */
export async function trackedFiles(git: Git, algorithm: string, flags: string[]): Promise<FileChange[]> {
  const emptyTree = createHash(algorithm).update("tree 0\0").digest("hex");
  return changesIn(await git.run(["diff-index", ...RAW_DIFF, ...flags, emptyTree, "--"])).get("") ?? [];
}
