// Asks what has not been answered before, within the caller's limits, and accounts for it.
import PQueue from "p-queue";
import { countTokens } from "../text/tokens.js";
import { formatNumber } from "../text/wording.js";
import { claimsIn } from "./answer.js";
import { digestOf, type Excerpt, textOf } from "./excerpt.js";
import { type JudgedFinding, judgedFindings } from "./findings.js";
import { pathOf } from "./hunks.js";
import { endpointModel } from "./models/endpoint.js";
import type { JudgeAccount, JudgeOptions, JudgeSettings, Model } from "./options.js";
import { type Material, planFor } from "./plan.js";
import { PROMPTS } from "./prompts.js";
import { type Question, questionsAbout, type Topic } from "./question.js";
import type { Answer, Claim } from "./stored-answer.js";

const QUESTIONS_AT_ONCE = 4;
const CLOSEST_MATCHES = 3;

export async function judge(
  material: Material,
  options: JudgeOptions,
): Promise<{ findings: JudgedFinding[]; account: JudgeAccount }> {
  const { model, answers = new Map<string, Answer>() } = options;
  const plan = planFor(material);
  const topics = [...plan.topics.conflicts, ...plan.topics.code];
  const kept = new Map(topics.map((topic) => [topic, answers.get(keyOf(topic, model))]));
  const isOpen = (topic: Topic) => kept.get(topic)?.closest !== closestTo(topic);
  const remembered = topics.filter((topic) => !isOpen(topic)).length;
  const [first, ...further] = questionsAbout(plan.topics.conflicts.filter(isOpen));
  // Under a cap, each kind gets its first question before either gets a second.
  const questions = [...(first ? [first] : []), ...questionsAbout(plan.topics.code.filter(isOpen)), ...further];

  const run = await askAll(
    questions,
    "ask" in options ? options : endpointModel(options),
    options,
    (question, found) => {
      for (const topic of question.topics) {
        // An earlier claim stands as long as its lines do, whatever the model says this time.
        const claims = [
          ...(kept.get(topic)?.claims ?? []),
          ...found.flatMap((one) => (one.topic === topic ? one.claim : [])),
        ];
        const answer = { closest: closestTo(topic), ...(claims.length && { claims: distinct(claims) }) };
        kept.set(topic, answer);
        answers.set(keyOf(topic, model), answer);
      }
    },
  );

  const asked = questions.flatMap((question) => question.topics);
  const unanswered = asked.filter(isOpen).map(({ excerpt }) => excerpt);
  const leftOut: Excerpt[] = [...unanswered, ...plan.leftOut];
  const judged = asked.length - unanswered.length;
  const isTooLarge = plan.leftOut.length + material.unread.length > 0;
  const problems = [...run.problems, ...(isTooLarge ? ["the change is larger than one review reads"] : [])];
  const hasVerdict = judged + remembered > 0;
  return {
    findings: judgedFindings(
      [...kept.values()].flatMap((answer) => answer?.claims ?? []),
      plan.sources,
    ),
    account: {
      status: problems.length ? (hasVerdict ? "partial" : "failed") : hasVerdict ? "complete" : "idle",
      model,
      reads: material.code ? "code" : "instructions",
      questions: run.sent.length,
      tokens: run.tokens,
      excerpts: { judged, remembered, leftOut: leftOut.length },
      files: sorted(run.sent.flatMap(({ rows }) => rows.map(({ source, row }) => pathOf({ source, rows: [row] })))),
      filesLeftOut: sorted([...leftOut.map(pathOf), ...material.unread]),
      problems,
    },
  };
}

async function askAll(
  questions: readonly Question[],
  { ask }: Model,
  { maxTokens = Number.POSITIVE_INFINITY, waitMs, onProgress }: JudgeSettings,
  onAnswer: (question: Question, claims: NonNullable<ReturnType<typeof claimsIn>>) => void,
) {
  const signal = waitMs === undefined ? new AbortController().signal : AbortSignal.timeout(waitMs);
  const run = { sent: [] as Question[], tokens: 0 };
  const askOne = async (question: Question): Promise<string | undefined> => {
    const late = `it gave no answer in ${(waitMs ?? 0) / 1000} s`;
    if (signal.aborted) return late;
    if (run.tokens + question.tokens > maxTokens) return `it would pass its cap of ${formatNumber(maxTokens)} tokens`;
    run.sent.push(question);
    // Booked first, so that questions under way count against the cap.
    run.tokens += question.tokens;
    const reply = await ask({ system: question.system, text: question.text, tokens: question.tokens }, signal);
    const estimate = "text" in reply ? question.tokens + countTokens(reply.text) : signal.aborted ? question.tokens : 0;
    run.tokens += (reply.tokens ?? estimate) - question.tokens;
    if ("failure" in reply) return signal.aborted ? late : reply.failure;
    const claims = claimsIn(reply.text, question);
    if (!claims) return "its answer was not the JSON that was asked for";
    onAnswer(question, claims);
    return undefined;
  };

  const progress = {
    done: 0,
    questions: questions.length,
    tokens: questions.reduce((sum, one) => sum + one.tokens, 0),
  };
  if (questions.length) onProgress?.({ ...progress });
  const problems = await new PQueue({ concurrency: QUESTIONS_AT_ONCE }).addAll(
    questions.map((question) => async () => {
      const problem = await askOne(question);
      progress.done += 1;
      onProgress?.({ ...progress });
      return problem ?? [];
    }),
  );
  return { ...run, problems: new Set(problems.flat()) };
}

/** Line numbers are no part of it, so a topic keeps its answer when text above it comes or goes. */
function keyOf({ kind, excerpt: { source, above, rows } }: Topic, model: string): string {
  return digestOf(model, PROMPTS[kind], source.path, ...[...above, ...rows].map(({ mark, text }) => mark + text));
}

function closestTo({ matches }: Topic): string {
  return digestOf(...sorted(matches.slice(0, CLOSEST_MATCHES).map(({ passage }) => textOf(passage.rows))));
}

function distinct(claims: Claim[]): Claim[] {
  const pairOf = ({ statement, against }: Claim) => [statement.row, against.row].sort().join();
  return claims.filter((claim, index) => claims.findIndex((other) => pairOf(other) === pairOf(claim)) === index);
}

function sorted(texts: string[]): string[] {
  return [...new Set(texts)].sort();
}
