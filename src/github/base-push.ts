// A push to a base branch changes what its open pull requests would merge into, and sends them no event.

import { POLICY_PATHS } from "../policy/policy.js";
import { isSource } from "../project/source-text.js";
import { changesBetween } from "../tree/file-changes.js";
import type { Tree, TreeEntry } from "../tree/tree.js";
import { type Job, type JobContext, type JobOf, type JobResult, placeOf } from "./job.js";
import { ownerPolicy } from "./read/policy.js";
import { ApiTrees } from "./read/trees.js";

// Tasks, dependencies, versions and settings are declared in files like these, which a review reads only on demand.
const MANIFEST = /(^|\/)\.?[^./]+$|\.(jsonc?|toml|ya?ml|xml|gradle|kts|mk|mod|cfg|ini)$/;

/** The job that follows waits a little, so that one round of reviews serves a burst of pushes. */
export async function assessPush(job: JobOf<"push">, context: JobContext): Promise<JobResult> {
  const { octokit, repo } = context;
  const { branch } = job;
  const { data: pulls } = await octokit.rest.pulls.list({ ...repo, state: "open", base: branch, per_page: 1 });
  const scope = pulls.length ? await scopeOf(job, context) : undefined;
  const next: Job[] = scope ? [{ ...placeOf(job), kind: "branch", branch, scope }] : [];
  if (job.holdsOwnerPolicy && (await changesPolicy(job, context))) next.push({ ...placeOf(job), kind: "owner" });
  return { outcome: "delegated", next };
}

async function changesPolicy(job: JobOf<"push">, context: JobContext): Promise<boolean> {
  const { changes } = await readPush(job, context);
  return changes.some(({ path }) => POLICY_PATHS.includes(path));
}

async function readPush(job: JobOf<"push">, context: JobContext) {
  const trees = new ApiTrees(context);
  const [before, after] = await Promise.all([trees.at(job.before), trees.at(job.after)]);
  return { before, after, changes: changesBetween(await before.list(), await after.list()) };
}

/** Which pull requests could get another verdict, if any. */
async function scopeOf(job: JobOf<"push">, context: JobContext): Promise<JobOf<"branch">["scope"] | undefined> {
  const { before, after, changes } = await readPush(job, context);
  const written = changes.flatMap((change) => change.after ?? []);
  const removed = changes.flatMap((change) => (change.after ? [] : (change.before ?? [])));

  if ((await readsAny(context, after, written)) || (await readsAny(context, before, removed))) return "all";
  // The base's instructions do not depend on these files, but the names, paths and commands of a pull request may.
  if (removed.length || written.some(({ path }) => isSource(path) || MANIFEST.test(path))) return "affecting-agents";
  // A new file can mend a finding.
  return changes.some((change) => !change.before) ? "not-passing" : undefined;
}

/** Imports can name any file, so only an audit tells which ones are read. */
async function readsAny(context: JobContext, tree: Tree, files: TreeEntry[]): Promise<boolean> {
  if (!files.length) return false;
  // It can put agents in use and declare links.
  const orgPolicy = await ownerPolicy(context);
  const readIds = new Set<string>();
  const read: Tree["blobs"]["read"] = (entries) => {
    for (const { id } of entries) readIds.add(id);
    return tree.blobs.read(entries);
  };
  await context.audit({ list: tree.list, blobs: { read } }, { orgPolicy });
  return files.some(({ id }) => readIds.has(id));
}
