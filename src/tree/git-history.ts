import type { Git } from "./git-process.js";
import { entryOf, RAW_DIFF } from "./git-raw-diff.js";
import type { History, PastCommit, TreeEntry } from "./tree.js";

interface Clone {
  entries: readonly TreeEntry[];
  isShallow: boolean;
  /** Of a partial clone: the objects that it has. */
  atHand?: ReadonlySet<string>;
}

const MAX_COMMITS = 10_000;

/** The first-parent line that ends in `tip`. It reads trees only, so a long one is still quick. */
export async function gitHistory(git: Git, tip: string, { entries, isShallow, atHand }: Clone): Promise<History> {
  const log = await git.run(["rev-list", "--first-parent", "--timestamp", `--max-count=${MAX_COMMITS + 1}`, tip, "--"]);
  const line = [...log.matchAll(/(\d+) (\w+)/g)].map(
    ([, seconds, id = ""]): PastCommit => ({ id, date: dayOf(Number(seconds)), changes: [] }),
  );
  const pairs = line.slice(1).map((parent, index) => `${line[index]?.id} ${parent.id}\n`);
  const diff = await git.run(["diff-tree", "--stdin", "-r", ...RAW_DIFF], pairs.join(""));
  addChanges(diff, new Map(line.map((commit) => [commit.id, commit])));
  const commits = line.slice(0, -1);
  const oldIds = commits.flatMap(({ changes }) => changes.flatMap(({ before }) => before?.id ?? []));
  return {
    entries,
    commits,
    isCutShort: isShallow || line.length > MAX_COMMITS,
    notAtHand: new Set(atHand ? oldIds.filter((id) => !atHand.has(id)) : []),
  };
}

function dayOf(seconds: number): string {
  return new Date(seconds * 1000).toJSON()?.slice(0, 10) ?? "";
}

/** A commit's id stands before its rows, and each row is ":mode mode id id status", then the path. */
function addChanges(diff: string, commits: ReadonlyMap<string | undefined, PastCommit>): void {
  let commit: PastCommit | undefined;
  for (const [, id, oldMode = "", newMode = "", oldId = "", newId = "", path = ""] of diff.matchAll(
    /(\w+)\0|:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0/g,
  )) {
    const entry = (mode: string, blob: string) => (Number(mode) ? entryOf(path, mode, blob) : undefined);
    if (id) commit = commits.get(id);
    else commit?.changes.push({ path, before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
}
