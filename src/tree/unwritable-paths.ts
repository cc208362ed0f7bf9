import { join } from "node:path";
import { decode } from "../text/decode.js";
import type { Git } from "./git-process.js";
import type { Tree } from "./tree.js";
import { readWorkFile } from "./work-file.js";

/**
 * What a commit cannot show of a work tree: new paths that a personal ignore list covers, and files that a filter or a
 * sparse checkout keeps from being on disk as they were reviewed.
 */
export async function unwritablePaths(paths: readonly string[], tree: Tree, git: Git): Promise<string[]> {
  const wanted = new Set(paths);
  const entries = (await tree.list()).filter(({ path }) => wanted.has(path));
  const contents = await tree.blobs.read(entries);
  const differing = entries.filter(({ path, id }) => {
    const [reviewed, onDisk] = [contents.get(id), readWorkFile(join(git.directory, path))?.content];
    return !(reviewed instanceof Uint8Array && onDisk instanceof Uint8Array && decode(reviewed) === decode(onDisk));
  });

  for (const { path } of entries) wanted.delete(path);
  const fresh = [...wanted];
  const { status, stdout } = fresh.length
    ? await git.attempt(["check-ignore", "-z", "--stdin"], fresh.map((path) => `./${path}\0`).join(""))
    : { status: 1, stdout: "" };
  // Status 1 means that none is ignored. Any other failure leaves it unknown.
  const ignored =
    status === 0 || status === 1 ? fresh.filter((path) => `\0${stdout}`.includes(`\0./${path}\0`)) : fresh;
  return [...differing.map(({ path }) => path), ...ignored];
}
