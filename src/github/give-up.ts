import { openRun } from "./check/current-run.js";
import {
  cancelRuns,
  concludeRun,
  groupSubject,
  isAbout,
  isFinished,
  pullSubject,
  type RunResult,
  runsOf,
  runsOn,
  type Subject,
} from "./check/runs.js";
import { failedBySibling, failingSibling } from "./check/siblings.js";
import { classifyFailure } from "./failure.js";
import { type Job, type JobContext, type JobOf, placeOf } from "./job.js";
import { isAdvisory } from "./read/policy.js";
import { type Pull, readPull } from "./read/pull.js";

/**
 * Concludes the check of a job that will not be tried again, and gives the jobs that follow. A verdict that already
 * stands is left alone, unless the base has moved from under it.
 */
export async function giveUp(job: Job, cause: string, context: JobContext): Promise<Job[]> {
  // A push that could not be assessed may have changed anything.
  if (job.kind === "push") {
    const ofBranch: Job = { ...placeOf(job), kind: "branch", branch: job.branch, scope: "all" };
    return job.holdsOwnerPolicy ? [ofBranch, { ...placeOf(job), kind: "owner" }] : [ofBranch];
  }
  if (job.kind === "commit" || job.kind === "branch" || job.kind === "owner") return [];
  // The judge's late answers come in a job of the same kind, and their loss takes no verdict away.
  const baseMoved = job.kind === "review" && job.baseMoved && !job.judged;
  await failCheck({ ...(await targetOf(job, context)), baseMoved }, cause, context);
  return [];
}

interface Target {
  subject: Subject;
  pull?: Pull;
  baseMoved?: boolean;
}

async function failCheck({ pull, subject, baseMoved }: Target, cause: string, context: JobContext): Promise<void> {
  const runs = await runsOn(context, subject.sha);
  if (pull && pull.state !== "open") return cancelRuns(context, runsOf(subject, runs));
  // Only the newest counts, whichever pull request it is for.
  const latest = runs[0] && isAbout(runs[0], subject) ? runs[0] : undefined;
  // With comments due, the verdict is this job's own, and only its comments failed.
  const isOutdated = baseMoved && latest?.conclusion === "success" && !latest.state?.commentsDue;
  if (latest && isFinished(latest) && latest.conclusion !== "cancelled" && !isOutdated) return;

  // Without the pull request, nothing says that a verdict for another base or pull request has lapsed.
  const mayPass = pull !== undefined || runs.every((run) => isAbout(run, subject));
  const advisory = mayPass && (await isAdvisory(context, subject.state.stackBase ?? subject.state.base));
  const run = await openRun(context, subject, runs, { force: true });
  const conclusion = advisory ? "neutral" : "failure";
  const effect = advisory
    ? "The policy is advisory, so this does not block the merge."
    : "A change that was not reviewed cannot pass.";
  const result: RunResult = {
    conclusion,
    title: "The review could not finish",
    summary: `${cause} ${effect}\n\nTo try again, press **Re-run** on this check or push a commit.`,
  };
  const sibling = advisory && pull ? await failingSibling(context, pull, async () => true) : undefined;
  await concludeRun(context, run, sibling ? failedBySibling(result, sibling) : result, {
    ...subject.state,
    conclusion,
  });
}

async function targetOf(job: JobOf<"review" | "accept" | "merge-group">, context: JobContext): Promise<Target> {
  if (job.kind === "merge-group") return { subject: groupSubject(job) };
  try {
    const pull = await readPull(context, job.number);
    return { subject: pullSubject(pull), pull };
  } catch (error) {
    // This may be the very request that the review failed on.
    if (job.kind !== "review" || !job.seen || classifyFailure(error).waitMs) throw error;
    const { sha, base, stackBase = base } = job.seen;
    const stack = { base: { ref: stackBase } };
    return { subject: pullSubject({ number: job.number, head: { sha }, base: { ref: base }, stack }) };
  }
}
