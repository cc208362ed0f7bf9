import type { RepositoryApi } from "./api.js";
import { isAbout, isFinished, type RunResult, type Subject } from "./check/check-runs.js";
import { failingSibling, heldBy } from "./check/siblings.js";
import { classifyFailure } from "./failure.js";
import type { Job, JobOf } from "./job.js";
import type { JobContext } from "./job-context.js";
import { sessionOf } from "./jobs/session.js";
import { groupSubject, pullSubject } from "./jobs/subjects.js";
import { isAdvisory } from "./read/policy-source.js";
import { type Pull, readPull } from "./read/pull.js";

/** Concludes the check of a job that will not be tried again. A verdict that already stands is left alone. */
export async function giveUp(job: Job, cause: string, context: JobContext): Promise<void> {
  if (job.kind === "commit") return;
  const { api, checks } = sessionOf(job, context);
  const { pull, subject } = await targetOf(job, api);
  const runs = await checks.on(subject.sha);
  const own = runs.filter(({ external_id }) => external_id === subject.externalId);
  if (pull && pull.state !== "open") return checks.cancel(own);
  // Only the newest counts, whichever pull request it is for.
  const latest = runs[0] && isAbout(runs[0], subject) ? runs[0] : undefined;
  if (latest && isFinished(latest) && latest.conclusion !== "cancelled") return;

  // Without the pull request, nothing says that a verdict for another base or pull request has lapsed.
  const mayPass = pull !== undefined || runs.every((run) => isAbout(run, subject));
  const advisory = mayPass && (await isAdvisory(api, subject.state.base));
  const run = latest && !isFinished(latest) ? latest : await checks.start(subject);
  const conclusion = advisory ? "neutral" : "failure";
  const effect = advisory
    ? "The policy is advisory, so this does not block the merge."
    : "A change that was not reviewed cannot pass.";
  const result: RunResult = {
    conclusion,
    title: "The review could not finish",
    summary: `${cause} ${effect}\n\nTo try again, press **Re-run** on this check or push a commit.`,
    state: { ...subject.state, conclusion },
  };
  const sibling = advisory && pull ? await failingSibling(checks, pull, async () => true) : undefined;
  await checks.cancel(own.filter((other) => other !== run));
  await checks.conclude(run, sibling ? heldBy(result, sibling) : result);
}

async function targetOf(
  job: JobOf<"review" | "accept" | "merge-group">,
  api: RepositoryApi,
): Promise<{ subject: Subject; pull?: Pull }> {
  if (job.kind === "merge-group") return { subject: groupSubject(job) };
  try {
    const pull = await readPull(api, job.number);
    return { subject: pullSubject(pull), pull };
  } catch (error) {
    // This may be the very request that the review failed on.
    if (job.kind !== "review" || !job.seen || classifyFailure(error).waitMs) throw error;
    return { subject: pullSubject({ number: job.number, head: job.seen, base: { ref: job.seen.base } }) };
  }
}
