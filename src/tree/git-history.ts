import type { Git } from "./git-process.js";
import { changesAlong } from "./git-raw-diff.js";
import type { History, PastCommit, TreeEntry } from "./tree.js";

interface Clone {
  entries: readonly TreeEntry[];
  isShallow: boolean;
  /** Of a partial clone: whether it has an object. */
  isAtHand?(id: string): boolean;
}

const MAX_COMMITS = 10_000;

/** The first-parent line that ends in `tip`. It reads trees only, so a long one is still quick. */
export async function gitHistory(git: Git, tip: string, { entries, isShallow, isAtHand }: Clone): Promise<History> {
  const log = await git.run(["rev-list", "--first-parent", "--timestamp", `--max-count=${MAX_COMMITS + 1}`, tip, "--"]);
  const line = [...log.matchAll(/(\d+) (\w+)/g)].map(([, seconds, id = ""]) => ({ id, date: dayOf(Number(seconds)) }));
  const changes = await changesAlong(git, line.map(({ id }) => id).reverse());
  const commits = line.slice(0, -1).map((commit): PastCommit => ({ ...commit, changes: changes.get(commit.id) ?? [] }));
  const oldIds = commits.flatMap(({ changes }) => changes.flatMap(({ before }) => before?.id ?? []));
  return {
    entries,
    commits,
    isCutShort: isShallow || line.length > MAX_COMMITS,
    notAtHand: new Set(isAtHand ? oldIds.filter((id) => !isAtHand(id)) : []),
  };
}

function dayOf(seconds: number): string {
  return new Date(seconds * 1000).toJSON()?.slice(0, 10) ?? "";
}
