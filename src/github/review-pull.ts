import { link } from "../report/links.js";
import { isSerious, type Review } from "../review/result.js";
import { acceptancesOf, recordAcceptance } from "./check/acceptances.js";
import { openRun, reportOn } from "./check/current-run.js";
import { packsOf, RunAnswers } from "./check/judge-answers.js";
import { cancelRuns, pullSubject, type Run, runsOf, runsOn } from "./check/runs.js";
import { failedBySibling, failingSibling } from "./check/siblings.js";
import { acceptHint, offerOf, resultOf, type Verdict, verdictOf, verdictText } from "./check/verdict.js";
import { Commenter, type Write } from "./comments/commenter.js";
import { planInline } from "./comments/inline.js";
import { planSummary } from "./comments/summary.js";
import { classifyFailure, LaggingAnswer } from "./failure.js";
import { type Job, type JobContext, type JobOf, type JobResult, placeOf } from "./job.js";
import { digestOf } from "./marker.js";
import { hasMoved, linksOf, type Pull, readPull } from "./read/pull.js";
import { reviewMerged } from "./read/review.js";

type PullJob = JobOf<"review" | "accept">;

/** Reads a pull request, opens its check run, reviews it, brings the comments up to date and concludes the run. */
export async function reviewPull(job: PullJob, context: JobContext): Promise<JobResult> {
  const { force, quiet, seen, judged: late } = job.kind === "review" ? job : {};
  const pull = await readPull(context, job.number);
  if (seen && lagsBehind(pull, seen) && !context.isLastAttempt) throw new LaggingAnswer();
  const tidyUp = { ...placeOf(job), kind: "commit", sha: pull.head.sha } as const;
  if (pull.state !== "open") return { outcome: "closed", next: [tidyUp] };

  const pressed = job.kind === "accept" ? await recordAcceptance(context, pull, job) : undefined;
  if (job.kind === "accept" && !pressed) return { outcome: "refused", next: [] };
  const runs = await runsOn(context, pull.head.sha);
  const subject = pullSubject(pull);
  const run = await openRun(context, subject, runs, { force });
  // A pull request that was just opened and has no run can have no comment or acceptance of ours either.
  const isFirstReview = !runs.length && seen?.opened && seen.sha === pull.head.sha;
  const commenter = Commenter.forApp(context, pull, run, isFirstReview);

  const answers = new RunAnswers(async () => [...(await packsOf(context, pull, runs)), ...(late ? [late] : [])]);
  const whenLate = (): Job[] => {
    const judged = answers.pack();
    if (!judged || late) return [];
    return [{ ...placeOf(job), kind: "review", number: pull.number, quiet, baseMoved: true, judged }];
  };
  const reviewed = await reviewMerged(context, pull, { answers, whenLate });
  const acceptances = await acceptancesOf(context, commenter, reviewed.review, pressed ? [...runs, pressed] : runs);
  const verdict = await verdictOf(reviewed, acceptances);
  const { review } = verdict;

  // A failure to comment never changes the verdict. A transient one is thrown once the run has concluded.
  const failures: unknown[] = [];
  const keepForLater = (error: unknown) => void failures.push(error);
  const lastRun = runsOf(subject, runs).find(({ state }) => state?.conclusion);
  const plans = planComments(commenter, verdict, isQuiet(job, review, lastRun));
  const writes = (await Promise.all(plans.map((plan) => plan.catch(keepForLater)))).flatMap((plan) => plan ?? []);
  // A pass with nothing to write does no harm on a commit that has been replaced, so most reviews skip this request.
  if ((writes.length || review.conclusion !== "success") && (await hasMoved(context, pull))) {
    await cancelRuns(context, [{ ...run, state: { ...subject.state, ...run.state, judged: answers.pack() } }]);
    return { outcome: "superseded", next: [tidyUp, job] };
  }
  await commenter.perform(writes).catch(keepForLater);
  const transient = failures.find((error) => classifyFailure(error).retry);
  for (const error of [...commenter.refusals, ...(transient ? [] : failures)]) {
    context.log.warn({ err: error, cause: classifyFailure(error).cause }, "A comment could not be written");
  }

  const offer = offerOf(verdict);
  const result = resultOf(verdict, linksOf(context, pull), offer);
  const sibling =
    review.conclusion !== "failure" &&
    (await failingSibling(context, pull, (other, itsRuns) => failsReview(context, other, itsRuns)));
  await reportOn(context, subject, run, sibling ? failedBySibling(result, sibling) : result, {
    conclusion: review.conclusion,
    offer,
    findingsDigest: findingsDigestOf(review),
    affectsAgents: reviewed.searchedCode || affectsAgents(review),
    judged: answers.pack(),
    commentsDue: transient ? true : undefined,
  });
  if (transient) throw transient;
  return { outcome: sibling ? "failure" : review.conclusion, next: [] };
}

/** Just after an event, GitHub may still answer with what was true before it. */
function lagsBehind(pull: Pull, seen: NonNullable<JobOf<"review">["seen"]>): boolean {
  const { base, stackBase } = pullSubject(pull).state;
  const isAsSeen = pull.head.sha === seen.sha && base === seen.base && stackBase === seen.stackBase;
  if (pull.state === "open" && isAsSeen) return false;
  const isOlder = Date.parse(pull.updated_at ?? "") < Date.parse(seen.updatedAt ?? "");
  return isOlder || pull.head.sha === seen.previousSha;
}

/** Whether to add no comment. After a push to the base, only a change in the findings is news. */
function isQuiet(job: PullJob, review: Review, lastRun?: Run): boolean {
  if (job.kind !== "review") return false;
  if (job.quiet) return true;
  const last = lastRun?.state;
  const isOwedComments = last && (last.commentsDue || !last.digest);
  if (!job.baseMoved || isOwedComments) return false;
  if (last?.findingsDigest) return last.findingsDigest === findingsDigestOf(review);
  return !last || last.conclusion === review.conclusion;
}

function affectsAgents({ findings, told, agents }: Review): boolean {
  return findings.length > 0 || told.length > 0 || agents.some(({ files }) => files.length > 0);
}

function findingsDigestOf({ findings }: Review): string {
  const serious = findings.filter(isSerious);
  return digestOf(serious.map(({ fingerprint, severity }) => `${fingerprint} ${severity}`).sort());
}

function planComments(commenter: Commenter, verdict: Verdict, quiet: boolean): Promise<Write[]>[] {
  const { api, pull } = commenter;
  const { policy } = verdict.review;
  const review: Review = { ...verdict.review, policy: quiet ? { ...policy, comments: "none" } : policy };
  const offer = offerOf(verdict);
  const where = `on the ${link("check", pull.html_url && `${pull.html_url}/checks`)}`;
  const text = verdictText(verdict, linksOf(api, pull)) + (offer ? `\n\n${acceptHint(offer, where)}` : "");
  // An expired acceptance is remembered for as long as the report has to explain it.
  const commits = { add: verdict.acceptedOn, remove: verdict.open.length ? [] : verdict.expiredOn };
  return [planSummary(commenter, review, text, commits), planInline(commenter, review)];
}

/** The verdict of another pull request on the same commit, which is still under review. */
async function failsReview(context: JobContext, pull: Pull, runs: Run[]): Promise<boolean> {
  const reviewed = await reviewMerged(context, pull, { answers: new RunAnswers(() => packsOf(context, pull, runs)) });
  const acceptances = await acceptancesOf(context, Commenter.forApp(context, pull, runs[0]), reviewed.review, runs);
  return (await verdictOf(reviewed, acceptances)).review.conclusion === "failure";
}
