import { statSync } from "node:fs";
import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { GitRepository } from "./git-repository.js";
import type { Tree } from "./tree.js";

// Git sets these for its hooks, where they would override the directory that the caller names.
const OTHER_REPOSITORY = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY)$/;

// Long enough for the trees of one review to share a process and their unchanged entries.
const recent = new LRUCache<string, Promise<GitRepository>>({ max: 8, ttl: 2000, ttlAutopurge: true });

/** The files at `ref` of the repository that holds `directory`, which may be bare. */
export async function gitTree(directory: string, ref: string): Promise<Tree> {
  const key = identityOf(directory);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OTHER_REPOSITORY.test(name)));
  const opening = recent.get(key) ?? GitRepository.open(directory, env);
  recent.set(key, opening);
  opening.catch(() => recent.delete(key));
  return (await opening).tree(ref);
}

// A folder that is removed and made again holds another repository.
function identityOf(directory: string): string {
  const stats = statSync(directory, { throwIfNoEntry: false, bigint: true });
  return [resolve(directory), stats?.ino, stats?.ctimeNs].join("\0");
}
