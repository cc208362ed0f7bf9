import { acceptancesOf } from "./check/acceptances.js";
import { openRun, reportOn } from "./check/current-run.js";
import { packsOf, RunAnswers } from "./check/judge-answers.js";
import { groupSubject, runsOn } from "./check/runs.js";
import { resultOf, verdictOf } from "./check/verdict.js";
import { Commenter } from "./comments/commenter.js";
import type { JobContext, JobOf, JobResult } from "./job.js";
import { findPull, linksOf, tipOf } from "./read/pull.js";
import { reviewCommits } from "./read/review.js";

/** Reviews a queue entry against the one ahead of it, with its pull request's acceptances, and writes no comments. */
export async function reviewMergeGroup(job: JobOf<"merge-group">, context: JobContext): Promise<JobResult> {
  const subject = groupSubject(job);
  const run = await openRun(context, subject, await runsOn(context, job.headSha), job);

  const branch = subject.state.base;
  const commits = { base: job.baseSha, head: job.headSha, policyTip: await tipOf(context, branch) };
  // The number is nowhere else in the event.
  const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(job.headRef)?.[1]);
  const pull = number ? await findPull(context, number) : undefined;
  const answers = new RunAnswers(async () => (pull ? packsOf(context, pull, []) : []));
  const reviewed = await reviewCommits(context, commits, branch, { answers });
  const commenter = pull && Commenter.forApp(context, pull, run);
  const acceptances =
    commenter &&
    (await acceptancesOf(context, commenter, reviewed.review, await runsOn(context, commenter.pull.head.sha)));
  const verdict = await verdictOf(reviewed, acceptances);

  const { conclusion } = verdict.review;
  const links = pull ? linksOf(context, pull, job.headSha) : { docsUrl: context.docsUrl };
  await reportOn(context, subject, run, resultOf(verdict, links), { conclusion });
  return { outcome: conclusion, next: [] };
}
