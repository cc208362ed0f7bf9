import { ExpectedError } from "../expected-error.js";
import { code } from "../text/quote.js";
import type { GitRepository } from "./git-repository.js";
import { indexTree } from "./index-tree.js";
import type { Tree } from "./tree.js";
import { workTree } from "./work-tree.js";

interface Comparison {
  base: Tree;
  head: Tree;
  /** Set when `base` is the tip of a base branch that has moved on. */
  mergeBase?: Tree;
  /** Set when `base` is the merge base, and the base branch has moved on. */
  policyFrom?: Tree;
  /** Such as "main (0a1b2c3) → work tree". */
  label: string;
}

const USUAL_BRANCHES = ["main", "master", "trunk", "develop"];

/** The commit that `ref` names, or else the work tree; in a bare repository, HEAD. */
export function treeAt(repository: GitRepository, ref?: string): Promise<Tree> {
  return ref === undefined && repository.root ? workTree(repository) : repository.tree(ref ?? "HEAD");
}

/** A commit is reviewed as merged into `base`. Uncommitted work is compared with the merge base, since it is edited in place. */
export async function compare(
  repository: GitRepository,
  { base, head, staged }: { base?: string; head?: string; staged?: boolean },
): Promise<Comparison> {
  const headName = staged ? "staged files" : (head ?? (repository.root ? "work tree" : "HEAD"));
  const headTree = () => (staged ? indexTree(repository) : treeAt(repository, head));
  const [checkedOut] = await repository.findCommits(["HEAD"]);
  if (!checkedOut && base === undefined && head === undefined) {
    return {
      base: { list: async () => [], blobs: repository },
      head: await headTree(),
      label: `nothing → ${headName}`,
    };
  }
  const baseName = base ?? (staged ? "HEAD" : await defaultBranch(repository));
  const tip = await repository.commit(baseName);
  const headCommit = await repository.commit(head ?? "HEAD");
  // The head is listed while git looks for the merge base.
  const [start, after] = await Promise.all([
    mergeBase(repository, tip, headCommit),
    headTree().then(withEntriesListed),
  ]);
  if (!start) throw noMergeBase(repository, baseName, head ?? "HEAD");
  const from = (commit: string) => `${baseName.replace(/^refs\/(heads|remotes)\//, "")} (${commit.slice(0, 7)})`;
  const [tipTree, startTree] = await Promise.all([repository.tree(tip), repository.tree(start)]);
  if (start === tip) return { base: tipTree, head: after, label: `${from(tip)} → ${headName}` };
  const isCommit = !staged && (head !== undefined || !repository.root);
  return isCommit
    ? { base: tipTree, head: after, mergeBase: startTree, label: `${from(tip)} → merged with ${headName}` }
    : { base: startTree, head: after, policyFrom: tipTree, label: `${from(start)} → ${headName}` };
}

async function withEntriesListed(tree: Tree): Promise<Tree> {
  const entries = await tree.list();
  return { ...tree, list: async () => entries };
}

/** Empty if they have none. */
async function mergeBase({ git }: GitRepository, one: string, other: string): Promise<string> {
  return one === other ? one : (await git.find(["merge-base", one, other])).trim();
}

function noMergeBase({ isShallow }: GitRepository, base: string, head: string): ExpectedError {
  const both = `${code(base)} and ${code(head)}`;
  return new ExpectedError(
    isShallow
      ? `This shallow clone lacks the merge base of ${both}. Run \`git fetch --unshallow\`, or set \`fetch-depth: 0\` on actions/checkout.`
      : `${both} share no history, so they have no merge base. Name the branch that this one started from, or run \`context-review audit\`.`,
  );
}

/** What a remote calls its default, or else a usual name. A fork's pull requests go to `upstream`. */
async function defaultBranch({ git, root }: GitRepository): Promise<string> {
  const rows = await git.run(["for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes"]);
  const targets = new Map(
    rows
      .split("\n")
      .filter(Boolean)
      .map((row) => row.split(" "))
      .map(([name = "", target]) => [name, target || name]),
  );
  const names = [...targets.keys()];
  const remotes = new Set([
    "upstream",
    "origin",
    ...names.flatMap((name) => /^refs\/remotes\/([^/]+)/.exec(name)?.[1] ?? []),
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) => ["HEAD", ...USUAL_BRANCHES].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`),
  ];
  const found = candidates.map((name) => targets.get(name)).find(Boolean);
  if (found) return found;
  // The only branch of a clone may well be the feature, which would pass when compared with itself.
  const [only = ""] = names;
  if (root && names.length === 1 && only.startsWith("refs/heads/")) return only;
  throw new ExpectedError(
    "The default branch was not found. Fetch it if this clone lacks it, and name it: `context-review diff origin/main`.",
  );
}
