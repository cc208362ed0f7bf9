import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export interface Change {
  dir: string;
  base: string;
  head: string;
}

/** Those that the folder's cases.json lists as `{ dir, base, head }`, or else each repository's newest commit. */
export function changesIn(folder: string, sample?: number): Change[] {
  const list = join(folder, "cases.json");
  const all: Change[] = existsSync(list)
    ? JSON.parse(readFileSync(list, "utf8"))
    : readdirSync(folder)
        .filter((name) => ["HEAD", ".git"].some((sign) => existsSync(join(folder, name, sign))))
        .map((dir) => ({ dir, base: "HEAD~", head: "HEAD" }));
  return sampleOf(all, folder, sample);
}

/** The commits that a file lists as `{ repo, commit }`. Each repository is at `owner+name/repo` in the folder. */
export function commitsIn(file: string, folder: string, sample?: number): Change[] {
  const cases: { repo: string; commit: string }[] = JSON.parse(readFileSync(file, "utf8"));
  const all = cases.map(({ repo, commit }) => ({
    dir: `${repo.replace("/", "+")}/repo`,
    base: `${commit}^`,
    head: commit,
  }));
  return sampleOf(all, folder, sample);
}

function sampleOf(all: Change[], folder: string, sample?: number): Change[] {
  const count = Math.min(sample ?? all.length, all.length);
  // Evenly spaced, so that a sample is the same on every run.
  const chosen = Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)] as Change);
  return chosen.map(({ dir, base, head }) => {
    const repository = resolve(folder, dir);
    return { dir: repository, base: git(repository, ["rev-parse", base]), head: git(repository, ["rev-parse", head]) };
  });
}

export function git(cwd: string, args: string[], input?: string): string {
  return execFileSync("git", args, { cwd, input, encoding: "utf8", stdio: "pipe" }).trim();
}
