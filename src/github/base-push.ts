// A push to a base branch changes what its open pull requests would merge into, and sends them no event.

import { POLICY_PATHS } from "../policy/policy.js";
import { changesBetween } from "../tree/file-changes.js";
import type { Tree, TreeEntry } from "../tree/tree.js";
import { type Job, type JobContext, type JobOf, type JobResult, placeOf } from "./job.js";
import { ownerPolicy } from "./read/policy.js";
import { ApiTrees } from "./read/trees.js";

/** The job that follows waits a little, so that one round of reviews serves a burst of pushes. */
export async function assessPush(job: JobOf<"push">, context: JobContext): Promise<JobResult> {
  const { octokit, repo } = context;
  const { branch, holdsOwnerPolicy } = job;
  const { data: pulls } = await octokit.rest.pulls.list({ ...repo, state: "open", base: branch, per_page: 1 });
  const next: Job[] = [];
  if (!pulls.length && !holdsOwnerPolicy) return { outcome: "delegated", next };

  const trees = new ApiTrees(context);
  const [before, after] = await Promise.all([trees.at(job.before), trees.at(job.after)]);
  const changes = changesBetween(await before.list(), await after.list());
  if (pulls.length && changes.length) {
    const written = changes.flatMap((change) => change.after ?? []);
    const removed = changes.flatMap((change) => (change.after ? [] : (change.before ?? [])));
    const altersContext = (await readsAny(context, after, written)) || (await readsAny(context, before, removed));
    // Any other file can still be one that a pull request's own instructions import or name.
    next.push({ ...placeOf(job), kind: "branch", branch, scope: altersContext ? "all" : "affecting-agents" });
  }
  if (holdsOwnerPolicy && changes.some(({ path }) => POLICY_PATHS.includes(path))) {
    next.push({ ...placeOf(job), kind: "owner" });
  }
  return { outcome: "delegated", next };
}

/** Imports can name any file, so only an audit tells which ones are read. */
async function readsAny(context: JobContext, tree: Tree, files: TreeEntry[]): Promise<boolean> {
  if (!files.length) return false;
  // The owner's policy can put agents in use and declare links.
  const orgPolicy = await ownerPolicy(context);
  const readIds = new Set<string>();
  const read: Tree["blobs"]["read"] = (entries) => {
    for (const { id } of entries) readIds.add(id);
    return tree.blobs.read(entries);
  };
  await context.audit({ list: tree.list, blobs: { read } }, { orgPolicy });
  return files.some(({ id }) => readIds.has(id));
}
