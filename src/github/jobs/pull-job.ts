import type { Review } from "../../review/result.js";
import { recordAcceptance } from "../check/acceptances.js";
import type { Run } from "../check/check-runs.js";
import { CurrentRun } from "../check/current-run.js";
import { failingSibling, heldBy } from "../check/siblings.js";
import { acceptHint, offerOf, resultOf, type Verdict, verdictText } from "../check/verdict.js";
import type { Commenter, Write } from "../comments/commenter.js";
import { performWrites, planComments } from "../comments/publish.js";
import { classifyFailure } from "../failure.js";
import { type JobOf, placeOf } from "../job.js";
import type { JobResult } from "../job-context.js";
import { hasMoved, linksOf, type Pull, readPull } from "../read/pull.js";
import { reviewPull } from "../read/review-commits.js";
import { commenterOf, type Session, settleVerdict } from "./session.js";
import { pullSubject } from "./subjects.js";

export async function runPullJob(job: JobOf<"review" | "accept">, session: Session): Promise<JobResult> {
  const { api, checks, analyse } = session;
  const pull = await readPull(api, job.number);
  const tidy = { ...placeOf(job), kind: "commit", sha: pull.head.sha } as const;
  if (pull.state !== "open") return { outcome: "closed", next: [tidy] };

  const pressed = job.kind === "accept" ? await recordAcceptance(checks, pull, job) : undefined;
  if (job.kind === "accept" && !pressed) return { outcome: "refused", next: [] };
  const runs = await checks.on(pull.head.sha);
  const run = await CurrentRun.open(checks, pullSubject(pull), runs, job.kind === "review" && job.force);

  const commenter = commenterOf(session, pull);
  const reviewed = await reviewPull(api, pull, analyse);
  const known = pressed ? [...runs, pressed] : runs;
  const { verdict, acceptedRuns } = await settleVerdict(session, commenter, reviewed, known);
  const { conclusion } = verdict.review;

  // A failure to comment never changes the verdict: it is thrown, for a retry, once the run has concluded.
  const failures: unknown[] = [];
  const defer = (error: unknown) => {
    failures.push(error);
    return [];
  };
  const shown = job.kind === "review" && job.quiet ? withoutNewComments(verdict.review) : verdict.review;
  const writes = await planComments(commenter, shown, { text: summaryText(verdict, pull), acceptedRuns }).catch(defer);
  // A silent pass is true of its commit whatever has happened since, which spares most reviews a request.
  if ((writes.length || conclusion !== "success") && (await hasMoved(api, pull))) {
    await run.cancel();
    return { outcome: "superseded", next: [tidy, job] };
  }
  await writeComments(session, commenter, writes).catch(defer);

  const offer = offerOf(verdict);
  const result = resultOf(verdict, linksOf(pull), offer);
  const sibling =
    conclusion === "failure" ? undefined : await failingSibling(checks, pull, (other, on) => fails(session, other, on));
  await run.conclude(sibling ? heldBy(result, sibling) : result, {
    conclusion,
    offer,
    commentsDue: failures.some((error) => classifyFailure(error).retry) || undefined,
  });
  if (failures.length) throw failures[0];
  return { outcome: sibling ? "failure" : conclusion, next: [] };
}

function withoutNewComments(review: Review): Review {
  return { ...review, policy: { ...review.policy, comments: "none" } };
}

function summaryText(verdict: Verdict, pull: Pull): string {
  const offer = offerOf(verdict);
  const hint = offer ? `\n\n${acceptHint(offer, `on the [check](${pull.html_url}/checks)`)}` : "";
  return verdictText(verdict, linksOf(pull)) + hint;
}

async function writeComments({ log, writePauseMs }: Session, commenter: Commenter, writes: Write[]): Promise<void> {
  for (const refusal of await performWrites(commenter, writes, writePauseMs)) {
    log.warn({ cause: classifyFailure(refusal).cause }, "GitHub refused a comment");
  }
}

async function fails(session: Session, pull: Pull, runs: Run[]): Promise<boolean> {
  const reviewed = await reviewPull(session.api, pull, session.analyse);
  const { verdict } = await settleVerdict(session, commenterOf(session, pull), reviewed, runs);
  return verdict.review.conclusion === "failure";
}
