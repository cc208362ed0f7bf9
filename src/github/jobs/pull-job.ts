import type { Review } from "../../review/result.js";
import { recordAcceptance } from "../check/acceptances.js";
import type { Run } from "../check/check-runs.js";
import { CurrentRun } from "../check/current-run.js";
import { failingSibling, heldBy } from "../check/siblings.js";
import { acceptHint, offerOf, resultOf, type Verdict, verdictText } from "../check/verdict.js";
import type { Write } from "../comments/commenter.js";
import { planInline } from "../comments/inline.js";
import { planSummary } from "../comments/summary.js";
import { performWrites } from "../comments/writes.js";
import { classifyFailure } from "../failure.js";
import { type JobOf, placeOf } from "../job.js";
import type { JobResult } from "../job-context.js";
import { link } from "../link.js";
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

  // Comments and acceptances only ever follow a run.
  const isFirstReview = !runs.length && job.kind === "review" && job.seen?.opened && job.seen.sha === pull.head.sha;
  const commenter = commenterOf(session, pull, run.run, isFirstReview);
  const reviewed = await reviewPull(api, pull, analyse);
  const known = pressed ? [...runs, pressed] : runs;
  const { verdict, acceptedCommits } = await settleVerdict(session, commenter, reviewed, known);
  const { conclusion } = verdict.review;

  // A failure to comment never changes the verdict: it is thrown, for a retry, once the run has concluded.
  const failures: unknown[] = [];
  const defer = (error: unknown) => {
    failures.push(error);
    return [];
  };
  const shown = job.kind === "review" && job.quiet ? withoutNewComments(verdict.review) : verdict.review;
  const plans = [
    planSummary(commenter, shown, summaryText(verdict, pull), acceptedCommits),
    planInline(commenter, shown),
  ];
  const writes = (await Promise.all(plans.map((plan) => plan.catch(defer)))).flat();
  // A silent pass is true of its commit whatever has happened since, which spares most reviews a request.
  if ((writes.length || conclusion !== "success") && (await hasMoved(api, pull))) {
    await run.cancel();
    return { outcome: "superseded", next: [tidy, job] };
  }
  await writeComments(session, writes).catch(defer);

  const offer = offerOf(verdict);
  const result = resultOf(verdict, linksOf(pull), offer);
  const sibling =
    conclusion === "failure" ? undefined : await failingSibling(checks, pull, (other, on) => fails(session, other, on));
  const transient = failures.find((error) => classifyFailure(error).retry);
  await run.conclude(sibling ? heldBy(result, sibling) : result, {
    conclusion,
    offer,
    commentsDue: transient ? true : undefined,
  });
  if (failures.length) throw transient ?? failures[0];
  return { outcome: sibling ? "failure" : conclusion, next: [] };
}

function withoutNewComments(review: Review): Review {
  return { ...review, policy: { ...review.policy, comments: "none" } };
}

function summaryText(verdict: Verdict, pull: Pull): string {
  const offer = offerOf(verdict);
  const where = `on the ${link("check", pull.html_url && `${pull.html_url}/checks`)}`;
  const hint = offer ? `\n\n${acceptHint(offer, where)}` : "";
  return verdictText(verdict, linksOf(pull)) + hint;
}

async function writeComments({ api, log, writePauseMs }: Session, writes: Write[]): Promise<void> {
  for (const refusal of await performWrites(api, writes, writePauseMs)) {
    log.warn({ cause: classifyFailure(refusal).cause }, "GitHub refused a comment");
  }
}

async function fails(session: Session, pull: Pull, runs: Run[]): Promise<boolean> {
  const reviewed = await reviewPull(session.api, pull, session.analyse);
  const { verdict } = await settleVerdict(session, commenterOf(session, pull, runs[0]), reviewed, runs);
  return verdict.review.conclusion === "failure";
}
