import { realpath } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Environment } from "../../environment.js";
import { ExpectedError } from "../../expected-error.js";
import { profile } from "../../review/fleet.js";
import type { OrgPolicy } from "../../review/read-policy.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { monthlyCommits } from "../../tree/git-log.js";
import { GitRepository } from "../../tree/git-repository.js";
import type { Member } from "./member.js";

const MONTHS = 12;

/** The repositories in these folders, each at its HEAD. One is called by its folder's name, unless another shares that. */
export function membersIn(folders: string[], cwd: string, env: Environment, orgPolicy?: OrgPolicy): Member[] {
  const typed = new Map(folders.map((folder) => [resolve(cwd, folder), folder]));
  const byName = groupBy([...typed], ([path]) => basename(path.replace(/[\\/]?\.git$/, "")));
  return [...byName].flatMap(([name, namesakes]) =>
    namesakes.map(([path, folder]) => ({
      name: namesakes.length > 1 ? folder : name,
      open: () => openFolder(path, env, orgPolicy),
    })),
  );
}

async function openFolder(path: string, env: Environment, orgPolicy?: OrgPolicy): ReturnType<Member["open"]> {
  const repository = await GitRepository.open(path, env);
  // Git would answer for the repository around a plain folder.
  if (repository.root && repository.root !== (await realpath(path))) {
    throw new ExpectedError(`${code(path)} is not the top of a git repository.`);
  }
  const [commit] = await repository.findCommits(["HEAD"]);
  if (!commit) throw new ExpectedError(`${code(path)} has no commit at HEAD.`);
  return {
    key: [commit, repository.isShallow],
    async profile() {
      const months = await monthlyCommits(repository, commit, MONTHS);
      const past = await Promise.all(months.map(async ({ id, date }) => ({ date, tree: await repository.tree(id) })));
      return profile(await repository.tree(commit), { commit, orgPolicy, past: past.length > 1 ? past : [] });
    },
  };
}
