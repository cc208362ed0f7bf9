import { RepositoryApi } from "./api.js";
import { CheckRuns, isAbout, isFinished } from "./check/check-runs.js";
import type { JobContext } from "./job-context.js";
import { type PullPosition, pullSubject } from "./jobs/subjects.js";

/** Whether an open pull request's review was lost or cut short, as by a crash. */
export async function lacksVerdict(
  repository: { owner: string; repo: string },
  pull: PullPosition,
  context: Pick<JobContext, "octokit" | "app" | "signal">,
): Promise<boolean> {
  const subject = pullSubject(pull);
  const runs = await new CheckRuns(new RepositoryApi(context, repository), context.app.id).on(subject.sha);
  const run = runs.find(({ external_id }) => external_id === subject.externalId);
  if (!run || !isAbout(run, subject) || !isFinished(run)) return true;
  const isCancelled = run.conclusion === "cancelled" || runs[0]?.conclusion === "cancelled";
  return isCancelled || run.state?.commentsDue === true;
}
