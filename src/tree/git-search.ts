import type { Git } from "./git-process.js";
import type { Tree } from "./tree.js";

// Git tries each word in turn, so beyond this it is quicker to read the files.
const MAX_WORDS = 30;

/** The ids of a tree's blobs that hold none of the words. */
export async function blobsWithout(
  words: readonly string[],
  git: Git,
  treeId: string,
  list: Tree["list"],
): Promise<Set<string>> {
  if (words.length > MAX_WORDS) return new Set();
  const options = ["--files-with-matches", "--fixed-strings", "--text", "-z", "--no-color", "--no-recurse-submodules"];
  const patterns = words.flatMap((word) => ["-e", word]);
  const matches = new Set((await git.find(["grep", ...options, ...patterns, treeId, "--"])).split("\0"));
  return new Set((await list()).filter(({ path }) => !matches.has(`${treeId}:${path}`)).map(({ id }) => id));
}
