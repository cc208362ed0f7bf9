import { GitRepository } from "./git-repository.js";
import type { Tree } from "./tree.js";

// Git sets these for its hooks, where they would override the directory that the caller names.
const OTHER_REPOSITORY = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY)$/;

/** The files at `ref` of the repository that holds `directory`, which may be bare. */
export async function gitTree(directory: string, ref: string): Promise<Tree> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OTHER_REPOSITORY.test(name)));
  return (await GitRepository.open(directory, env)).tree(ref);
}
