import type { Change } from "../checks/repository.js";
import { ruleConflict } from "../checks/rule-conflict/index.js";
import type { Reply } from "../judge/ask.js";
import type { JudgeEndpoint } from "../judge/endpoint.js";
import { judgedHits } from "../judge/judged-hits.js";
import { MAX_QUESTION_TOKENS, questionFor } from "../judge/question.js";
import type { Reader } from "../snapshot/reader.js";
import { formatNumber, plural } from "../text/wording.js";
import { type GradedFinding, grade, isEnabled } from "./grading.js";

/** The model to ask where the policy says `judge: true`, or with `always` whatever it says. */
export type JudgeOptions = (JudgeEndpoint | { ask(question: string): Promise<Reply> }) & { always?: boolean };

/** Conflicts that a model sees beyond the `known` faults of the head. It can add to a review, and nothing else. */
export async function consultJudge(
  judge: JudgeOptions | undefined,
  change: Change,
  known: readonly GradedFinding[],
  reader: Reader,
): Promise<{ faults: GradedFinding[]; notes: string[] }> {
  const { head } = change;
  const isWanted = (head.policy.judge || judge?.always) && isEnabled(ruleConflict, head.policy);
  const question = isWanted ? await reader.settle(() => questionFor(change)) : undefined;
  if (!question) return { faults: [], notes: [] };

  const reply = await answer(judge, question.text);
  if ("failure" in reply)
    return { faults: [], notes: [`The judge did not run: ${reply.failure}. The rest of the review stands.`] };
  const places = known
    .filter(({ check }) => check === ruleConflict)
    .flatMap((fault) => [fault, ...(fault.related ?? [])]);
  const faults = await reader.settle(() =>
    grade(ruleConflict, judgedHits(reply.pairs, question, head, places), head, change),
  );
  const cut = `The judge read ${formatNumber(MAX_QUESTION_TOKENS)} tokens, its limit, and did not see ${plural(question.leftOut, "line")}.`;
  return { faults: faults.filter(({ silenced }) => !silenced), notes: question.leftOut ? [cut] : [] };
}

async function answer(judge: JudgeOptions | undefined, question: string): Promise<Reply> {
  if (!judge) return { failure: "the policy asks for it, but no endpoint is set for this review" };
  return "ask" in judge ? judge.ask(question) : (await import("../judge/ask.js")).ask(judge, question);
}
