import { blockersOf } from "../check/blockers.js";
import { CurrentRun } from "../check/current-run.js";
import { resultOf, verdictOf } from "../check/verdict.js";
import type { JobOf } from "../job.js";
import type { JobResult } from "../job-context.js";
import { findPull, linksOf, tipOf } from "../read/pull.js";
import { reviewCommits } from "../read/review-commits.js";
import { commenterOf, type Session, settleVerdict } from "./session.js";
import { groupSubject } from "./subjects.js";

/** Reviews a queue entry against the one ahead of it, with its pull request's acceptances, and writes no comments. */
export async function runMergeGroupJob(job: JobOf<"merge-group">, session: Session): Promise<JobResult> {
  const { api, checks, analyse } = session;
  const subject = groupSubject(job);
  const run = await CurrentRun.open(checks, subject, await checks.on(job.headSha), job.force);

  const branch = subject.state.base;
  const commits = { base: job.baseSha, head: job.headSha, tip: await tipOf(api, branch), branch };
  const reviewed = await reviewCommits(api, commits, analyse);
  // The number is nowhere else in the event.
  const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(job.headRef)?.[1]);
  const pull = number ? await findPull(api, number) : undefined;
  const verdict = pull
    ? (await settleVerdict(session, commenterOf(session, pull, run.run), reviewed, await checks.on(pull.head.sha)))
        .verdict
    : verdictOf(reviewed.review, await blockersOf(reviewed), []);

  const { conclusion } = verdict.review;
  await run.conclude(resultOf(verdict, pull ? linksOf(pull, job.headSha) : {}), { conclusion });
  return { outcome: conclusion, next: [] };
}
