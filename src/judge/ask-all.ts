// Puts questions to a model within the caller's limits. One that fails does not stop the others.

import PQueue from "p-queue";
import { sumBy } from "../text/sum.js";
import { countTokens } from "../text/tokens.js";
import { formatNumber } from "../text/wording.js";
import { claimsIn, type TopicClaim } from "./answer.js";
import type { JudgeSettings, Model } from "./options.js";
import type { Question } from "./question.js";

const QUESTIONS_AT_ONCE = 4;

export async function askAll(
  questions: readonly Question[],
  model: Model,
  { maxTokens = Number.POSITIVE_INFINITY, waitMs, onProgress }: JudgeSettings,
  onAnswer: (question: Question, claims: TopicClaim[]) => Promise<void>,
): Promise<{ sent: Question[]; tokens: number; problems: string[] }> {
  const signal = waitMs === undefined ? undefined : AbortSignal.timeout(waitMs);
  const late = `it gave no answer in ${(waitMs ?? 0) / 1000} s`;
  const sent: Question[] = [];
  let spent = 0;

  /** Gives what went wrong, if anything did. */
  async function ask(question: Question): Promise<string | undefined> {
    const { system, text, tokens } = question;
    if (signal?.aborted) return late;
    if (spent + tokens > maxTokens) return `it would pass its cap of ${formatNumber(maxTokens)} tokens`;
    sent.push(question);
    // Booked first, so that questions under way count against the cap.
    spent += tokens;
    const reply = await model.ask({ system, text, tokens }, signal);
    spent += (reply.tokens ?? ("text" in reply ? tokens + countTokens(reply.text) : 0)) - tokens;
    if ("failure" in reply) return signal?.aborted ? late : reply.failure;
    const claims = claimsIn(reply.text, question);
    if (!claims) return "its answer was not the JSON that was asked for";
    await onAnswer(question, claims);
    return undefined;
  }

  const planned = { questions: questions.length, tokens: sumBy(questions, ({ tokens }) => tokens) };
  let done = 0;
  if (questions.length) onProgress?.({ ...planned, done });
  const problems = await new PQueue({ concurrency: QUESTIONS_AT_ONCE }).addAll(
    questions.map((question) => async () => {
      const problem = await ask(question);
      done += 1;
      onProgress?.({ ...planned, done });
      return problem ?? [];
    }),
  );
  return { sent, tokens: spent, problems: [...new Set(problems.flat())] };
}
