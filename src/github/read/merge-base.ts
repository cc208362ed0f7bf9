import { ExpectedError } from "../../expected-error.js";
import { formatNumber } from "../../text/wording.js";
import type { RepositoryApi } from "../client.js";
import { classifyFailure, MalformedAnswer } from "../failure.js";

interface Commit {
  sha: string;
  time: number;
  parents: string[];
}

const MOST_COMMITS = 10_000;

// How a commit was reached. An ancestor of a common commit is too old to be the merge base.
const [FROM_TIP, FROM_HEAD, TOO_OLD] = [1, 2, 4];

/** Undefined if the two commits share no history. */
export async function mergeBaseOf(api: RepositoryApi, tip: string, head: string): Promise<string | undefined> {
  try {
    const query = { ...api.repo, basehead: `${tip}...${head}`, per_page: 1 };
    return (await api.octokit.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
  } catch (error) {
    if (/no common ancestor/i.test(String(error))) return undefined;
    if (classifyFailure(error).waitMs) throw error;
    // The comparison renders a diff too, and fails for good on a very large one.
    return walkToMergeBase(commitReader(api), tip, head);
  }
}

/** Goes back from both commits, newest first, as git does. */
async function walkToMergeBase(read: (sha: string) => Promise<Commit>, tip: string, head: string) {
  const marks = new Map<string, number>();
  const marksOf = (sha: string) => marks.get(sha) ?? 0;
  const waiting: Commit[] = [];
  const common: string[] = [];
  async function reach(sha: string, by: number) {
    if ((marksOf(sha) & by) === by) return;
    marks.set(sha, marksOf(sha) | by);
    waiting.push(await read(sha));
  }

  await reach(tip, FROM_TIP);
  await reach(head, FROM_HEAD);
  while (waiting.some(({ sha }) => !(marksOf(sha) & TOO_OLD))) {
    const { sha, parents } = waiting.sort((a, b) => b.time - a.time).shift() as Commit;
    const isCommon = marksOf(sha) === (FROM_TIP | FROM_HEAD);
    if (isCommon) common.push(sha);
    for (const parent of parents) await reach(parent, marksOf(sha) | (isCommon ? TOO_OLD : 0));
  }
  return common.find((sha) => !(marksOf(sha) & TOO_OLD));
}

/** Each request brings a commit and the 99 before it. */
function commitReader({ octokit, repo }: RepositoryApi): (sha: string) => Promise<Commit> {
  const known = new Map<string, Commit>();
  let asked = 0;
  async function readFrom(start: string) {
    asked += 100;
    if (asked > MOST_COMMITS) {
      throw new ExpectedError(
        `GitHub cannot compare this change with its base, and they part over ${formatNumber(MOST_COMMITS)} commits back. Merge the base into it.`,
      );
    }
    const { data } = await octokit.rest.repos.listCommits({ ...repo, sha: start, per_page: 100 });
    for (const { sha, commit, parents } of data) {
      const time = Date.parse(commit.committer?.date ?? "") || 0;
      known.set(sha, { sha, time, parents: parents.map(({ sha }) => sha) });
    }
  }
  return async (sha) => {
    if (!known.has(sha)) await readFrom(sha);
    const commit = known.get(sha);
    if (!commit) throw new MalformedAnswer(`The history of ${sha} lacks that commit.`);
    return commit;
  };
}
