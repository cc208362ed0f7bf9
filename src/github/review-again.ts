// Has open pull requests reviewed again after their base or the owner's policy has changed, which sends them no event.
// Each job queues one batch of reviews, and itself again for the rest.
import { isFinished, pullSubject, runsOf, runsOn } from "./check/runs.js";
import { absentOn } from "./failure.js";
import { type Job, type JobContext, type JobOf, type JobPlace, type JobResult, placeOf } from "./job.js";
import { isOwnerRepository } from "./read/policy.js";
import { liveRepositories, openPulls, type PullPosition, policyBranchOf } from "./read/pull.js";
import { REQUESTS_PER_REVIEW, RequestBudget } from "./request-budget.js";

// Live work queues behind a batch, so it is small.
const REVIEWS_PER_BATCH = 10;

export async function reviewBranchAgain(job: JobOf<"branch">, context: JobContext): Promise<JobResult> {
  const batch = new ReviewBatch(context);
  for await (const pull of openPulls(context, "created")) {
    const { number } = pull;
    if (job.below && number >= job.below) continue;
    if (pull.base.ref !== job.branch && policyBranchOf(pull) !== job.branch) continue;
    if (batch.isFull()) return batch.result({ ...job, below: number + 1 });
    if (job.scope === "all" || (await dependsOnOtherFiles(context, pull))) batch.add(placeOf(job), number);
  }
  return batch.result();
}

/** Whether a file that the base's own instructions do not depend on could alter its review. */
async function dependsOnOtherFiles(context: JobContext, pull: PullPosition): Promise<boolean> {
  const [run] = runsOf(pullSubject(pull), await runsOn(context, pull.head.sha));
  if (!run) return false;
  // A review that is under way may have read the old tip.
  return !isFinished(run) || run.state?.conclusion !== "success" || run.state.affectsAgents !== false;
}

/** One job goes through all repositories, since a job for each would spend the same spare requests many times over. */
export async function reviewOwnerAgain(job: JobOf<"owner">, context: JobContext): Promise<JobResult> {
  const { octokit } = context;
  const { owner, from } = job;
  const batch = new ReviewBatch(context);
  // GitHub counts pull requests among the issues.
  const names = (await liveRepositories(octokit))
    .filter(({ name, open_issues_count }) => open_issues_count !== 0 && !isOwnerRepository(name))
    .map(({ name }) => name);

  for (const repo of names.filter((name) => !from || name >= from.repo).sort()) {
    if (batch.isFull()) return batch.result({ ...job, from: repo === from?.repo ? from : { repo } });
    const query = { owner, repo, state: "open", sort: "created", direction: "desc", per_page: 100 } as const;
    const pulls = await absentOn([404], octokit.paginate(octokit.rest.pulls.list, query));
    for (const { number } of pulls ?? []) {
      if (repo === from?.repo && from.below && number >= from.below) continue;
      if (batch.isFull()) return batch.result({ ...job, from: { repo, below: number + 1 } });
      batch.add({ ...placeOf(job), repo }, number);
    }
  }
  return batch.result();
}

/** As many reviews as can be spared at once. */
class ReviewBatch {
  readonly #reviews: Job[] = [];
  readonly #budget: RequestBudget;

  constructor({ octokit }: JobContext) {
    this.#budget = new RequestBudget(octokit);
  }

  isFull(): boolean {
    return this.#reviews.length === REVIEWS_PER_BATCH || this.#budget.isSpent();
  }

  add(place: JobPlace, number: number): void {
    this.#reviews.push({ ...place, kind: "review", number, baseMoved: true });
    this.#budget.reserve(REQUESTS_PER_REVIEW);
  }

  /** `rest` is the job that goes on from here. */
  result(rest?: Job): JobResult {
    if (!rest) return { outcome: "delegated", next: this.#reviews };
    return { outcome: "delegated", next: [...this.#reviews, rest], waitMs: this.#budget.waitMs() };
  }
}
