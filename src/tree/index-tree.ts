import { ExpectedError } from "../expected-error.js";
import { code } from "../text/quote.js";
import { trackedFiles } from "./git-raw-diff.js";
import type { GitRepository } from "./git-repository.js";
import type { Tree } from "./tree.js";

/** What `git commit` would record. It follows `GIT_INDEX_FILE`, as a hook must under `git commit --all`. */
export async function indexTree(repository: GitRepository): Promise<Tree> {
  if (!repository.root) throw new ExpectedError("A bare repository has nothing staged. Name two refs to compare.");
  const files = await trackedFiles(repository.git, repository.algorithm, ["--cached", "--ita-invisible-in-index"]);
  const unmerged = files.find(({ after }) => !after);
  if (unmerged) throw new ExpectedError(`${code(unmerged.path)} has a merge conflict. Resolve and stage it first.`);
  const entries = files.flatMap(({ after }) => after ?? []);
  return { ...(await repository.checkedOut()), list: async () => entries, blobs: repository };
}
