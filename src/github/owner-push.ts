// The owner's policy gates every repository, and a push to it sends their pull requests no event.
import { absentOn } from "./failure.js";
import { type JobContext, type JobOf, type JobResult, placeOf } from "./job.js";
import { isOwnerRepository } from "./read/policy.js";
import { ReviewBatch } from "./review-batch.js";

/**
 * Queues one batch of reviews, and itself again for the rest. One job goes through all repositories, since a job for
 * each would spend the same spare requests many times over.
 */
export async function reviewOwnerAgain(job: JobOf<"owner">, context: JobContext): Promise<JobResult> {
  const { octokit } = context;
  const { owner, from } = job;
  const batch = new ReviewBatch(context);
  const repositories = await octokit.paginate(octokit.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
  // GitHub counts pull requests among the issues.
  const names = repositories
    .filter(({ name, archived, open_issues_count }) => !archived && open_issues_count !== 0 && !isOwnerRepository(name))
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
