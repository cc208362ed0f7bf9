import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import type { LocalGitHub } from "../dev/local-github/index.js";
import type { Pull } from "../dev/local-github/pull.js";
import { ExpectedError } from "../src/expected-error.js";
import { code } from "../src/text/quote.js";

export interface LocalChange {
  dir: string;
  base: string;
  head: string;
}

/** Opens a pull request from `head` into `base`. The repository on disk is only read. */
export async function openLocalChange(github: LocalGitHub, fullName: string, change: LocalChange): Promise<Pull> {
  const git = (...args: string[]) => {
    const { status, stdout, error } = spawnSync("git", ["-C", change.dir, ...args], { encoding: "utf8" });
    if (error) throw new ExpectedError("The demo needs git, which could not be started.");
    return status === 0 ? stdout.trim() : undefined;
  };
  const commitOf = (ref: string) => {
    const sha = git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
    if (!sha) throw new ExpectedError(`${code(ref)} is not a branch, tag or commit in ${code(change.dir)}.`);
    if (sha.length > 40) throw new ExpectedError("The local GitHub cannot serve a SHA-256 repository.");
    return sha;
  };
  const gitDirectory = git("rev-parse", "--git-common-dir");
  if (!gitDirectory) throw new ExpectedError(`${code(change.dir)} is not a git repository.`);
  const [base, head] = [commitOf(change.base), commitOf(change.head)];
  if (!git("merge-base", base, head) && git("rev-parse", "--is-shallow-repository") === "true") {
    throw new ExpectedError("This shallow clone lacks the merge base. Run `git fetch --unshallow` in it.");
  }

  const repository = await github.createRepository(fullName, { borrowed: resolve(change.dir, gitDirectory) });
  repository.setBranch("main", base);
  return repository.openPull({ headSha: head });
}
