// A push to a base branch changes what its open pull requests would merge into, and sends them no event.
import type { Tree, TreeEntry } from "../tree/tree.js";
import { isFinished, pullNumberOf, runsOn } from "./check/runs.js";
import { type Job, type JobContext, type JobOf, type JobResult, placeOf } from "./job.js";
import { openPulls, type PullPosition, policyBranchOf } from "./read/pull.js";
import { ApiTrees } from "./read/trees.js";
import { REQUESTS_PER_REVIEW, RequestBudget } from "./request-budget.js";

type Scope = JobOf<"branch">["scope"];

// Live work queues behind a batch, so it is small.
const REVIEWS_PER_BATCH = 10;

// Tasks, dependencies, versions and settings are declared in files like these, which a review reads only on demand.
const MANIFEST = /(^|\/)\.?[^./]+$|\.(jsonc?|toml|ya?ml|xml|gradle|kts|mk|mod|cfg|ini)$/;

/** The `branch` job that follows waits a little, so that one round of reviews serves a burst of pushes. */
export async function assessPush(job: JobOf<"push">, context: JobContext): Promise<JobResult> {
  const { octokit, repo } = context;
  const { branch } = job;
  const { data: pulls } = await octokit.rest.pulls.list({ ...repo, state: "open", base: branch, per_page: 1 });
  const scope = pulls.length ? await scopeOf(job, context) : undefined;
  return { outcome: "delegated", next: scope ? [{ ...placeOf(job), kind: "branch", branch, scope }] : [] };
}

/** Which pull requests could get another verdict. None, if the push only edits code. */
async function scopeOf(job: JobOf<"push">, context: JobContext): Promise<Scope | undefined> {
  const trees = new ApiTrees(context);
  const [before, after] = await Promise.all([trees.at(job.before), trees.at(job.after)]);
  const [old, now] = [await byPath(before), await byPath(after)];
  const written = [...now.values()].filter(({ path, id }) => old.get(path)?.id !== id);
  const removed = [...old.values()].filter(({ path }) => !now.has(path));

  if ((await readsAny(context, after, written)) || (await readsAny(context, before, removed))) return "all";
  // The base's instructions do not depend on these files, but those that a pull request adds may.
  if (removed.length || written.some(({ path }) => MANIFEST.test(path))) return "affecting-agents";
  // A new file can mend a finding.
  return written.some(({ path }) => !old.has(path)) ? "not-passing" : undefined;
}

async function byPath(tree: Tree): Promise<Map<string, TreeEntry>> {
  return new Map((await tree.list()).map((entry) => [entry.path, entry]));
}

/** Imports can name any file, so only an audit tells which ones are read. */
async function readsAny(context: JobContext, tree: Tree, files: TreeEntry[]): Promise<boolean> {
  if (!files.length) return false;
  const readIds = new Set<string>();
  const read: Tree["blobs"]["read"] = (entries) => {
    for (const { id } of entries) readIds.add(id);
    return tree.blobs.read(entries);
  };
  await context.audit({ list: tree.list, blobs: { read } });
  return files.some(({ id }) => readIds.has(id));
}

/** Queues one batch of reviews, and itself again for the rest. */
export async function reviewBranchAgain(job: JobOf<"branch">, context: JobContext): Promise<JobResult> {
  const budget = new RequestBudget(context.octokit);
  const next: Job[] = [];
  for await (const pull of openPulls(context, "created")) {
    const { number } = pull;
    if (job.below && number >= job.below) continue;
    if (pull.base.ref !== job.branch && policyBranchOf(pull) !== job.branch) continue;
    if (next.length === REVIEWS_PER_BATCH || budget.isSpent()) {
      return { outcome: "delegated", next: [...next, { ...job, below: number + 1 }], waitMs: budget.waitMs() };
    }
    if (!(await isInScope(context, pull, job.scope))) continue;
    next.push({ ...placeOf(job), kind: "review", number, baseMoved: true });
    budget.reserve(REQUESTS_PER_REVIEW);
  }
  return { outcome: "delegated", next };
}

async function isInScope(context: JobContext, pull: PullPosition, scope: Scope): Promise<boolean> {
  if (scope === "all") return true;
  const runs = await runsOn(context, pull.head.sha);
  const run = runs.find(({ external_id }) => pullNumberOf(external_id) === pull.number);
  if (!run) return false;
  // A review that is under way may have read the old tip.
  if (!isFinished(run)) return true;
  return scope === "not-passing" ? run.state?.conclusion !== "success" : run.state?.affectsAgents !== false;
}
