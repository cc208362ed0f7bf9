import { isAbout, isFinished, type RunResult } from "./check/check-runs.js";
import { failingSibling, heldBy } from "./check/siblings.js";
import type { Job } from "./job.js";
import type { JobContext } from "./job-context.js";
import { sessionOf } from "./jobs/session.js";
import { groupSubject, pullSubject } from "./jobs/subjects.js";
import { isAdvisory } from "./read/policy-source.js";
import { readPull } from "./read/pull.js";

/** Concludes the check of a job that will not be tried again. A verdict that already stands is left alone. */
export async function giveUp(job: Job, cause: string, context: JobContext): Promise<void> {
  if (job.kind === "commit") return;
  const { api, checks } = sessionOf(job, context);
  const { pull, subject } =
    job.kind === "merge-group"
      ? { pull: undefined, subject: groupSubject(job) }
      : await readPull(api, job.number).then((found) => ({ pull: found, subject: pullSubject(found) }));
  const runs = await checks.on(subject.sha);
  const own = runs.filter(({ external_id }) => external_id === subject.externalId);
  if (pull && pull.state !== "open") return checks.cancel(own);
  const latest = own[0] && isAbout(own[0], subject) ? own[0] : undefined;
  if (latest && isFinished(latest) && latest.conclusion !== "cancelled") return;

  const advisory = await isAdvisory(api, subject.state.base);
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
