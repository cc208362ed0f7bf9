import { execFileSync } from "node:child_process";
import type { BlobContent, Tree, TreeEntry } from "./tree.js";

export async function gitTree(directory: string, ref: string): Promise<Tree> {
  const git = (args: string[], input?: string) =>
    execFileSync("git", ["-C", directory, ...args], { input, maxBuffer: 2 ** 30 });
  const entries = git(["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", ref])
    .toString()
    .split("\0")
    .filter(Boolean)
    .map((row): TreeEntry => {
      const tab = row.indexOf("\t");
      const [mode, , id = ""] = row.slice(0, tab).split(" ");
      const kind = mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
      return { path: row.slice(tab + 1), kind, id };
    });
  const read = async (wanted: readonly TreeEntry[]) => {
    const output = git(["cat-file", "--batch"], wanted.map(({ id }) => `${id}\n`).join(""));
    const contents = new Map<string, BlobContent>();
    let offset = 0;
    for (const { id } of wanted) {
      const start = output.indexOf(10, offset) + 1;
      const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
      contents.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
    return contents;
  };
  return { list: async () => entries, blobs: { read } };
}
