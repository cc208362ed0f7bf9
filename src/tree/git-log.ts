import { groupBy } from "../text/group.js";
import { changesAlong } from "./git-raw-diff.js";
import type { GitRepository } from "./git-repository.js";
import type { FileChange } from "./tree.js";

export interface LoggedCommit {
  id: string;
  /** When it was committed, in ISO 8601. */
  date: string;
  subject: string;
  /** Against the commit before it in the list. The first has none. */
  changes: FileChange[];
}

/** The first-parent line that ends in `tip`, oldest first. Plumbing only, so no setting changes what is printed. */
export async function firstParentLog({ git }: GitRepository, tip: string, most?: number): Promise<LoggedCommit[]> {
  const limit = most ? [`--max-count=${most}`] : [];
  const format = ["--encoding=UTF-8", "--format=%cI %s"];
  const log = await git.run(["rev-list", "--first-parent", "--reverse", ...format, ...limit, tip, "--"]);
  const commits = [...log.matchAll(/commit ([0-9a-f]+)\n(\S*) ([^\n]*)\n/g)].map(
    ([, id = "", date = "", subject = ""]) => ({ id, date, subject }),
  );
  const ids = commits.map(({ id }) => id);
  const changes = await changesAlong(git, ids);
  return commits.map((commit) => ({ ...commit, changes: changes.get(commit.id) ?? [] }));
}

/** The last commit of each of the newest months on the first-parent line, oldest first. Dates are as 2026-01-31. */
export async function monthlyCommits({ git }: GitRepository, tip: string, months: number) {
  const log = await git.run(["rev-list", "--first-parent", "--format=%cs", tip, "--"]);
  const commits = [...log.matchAll(/commit ([0-9a-f]+)\n(\S*)\n/g)].map(([, id = "", date = ""]) => ({ id, date }));
  const lastOfEach = [...groupBy(commits, ({ date }) => date.slice(0, 7)).values()].map(([last]) => last);
  return lastOfEach.slice(0, months).sort((a, b) => (a.date < b.date ? -1 : 1));
}
