// Asks about the topics that have no answer yet, and accounts for what was read and left out.
import type { TopicClaim } from "./answer.js";
import { askAll } from "./ask-all.js";
import { digestOf, textOf } from "./excerpt.js";
import { type JudgedFinding, judgedFindings } from "./findings.js";
import { pathOf } from "./hunks.js";
import { endpointModel } from "./models/endpoint.js";
import type { JudgeAccount, JudgeOptions } from "./options.js";
import { type Material, planFor } from "./plan.js";
import { PROMPTS } from "./prompts.js";
import { type Question, questionsAbout, type Topic } from "./question.js";
import type { Answer, Claim } from "./stored-answer.js";

const CLOSEST_MATCHES = 3;

export async function judge(
  material: Material,
  options: JudgeOptions,
): Promise<{ findings: JudgedFinding[]; account: JudgeAccount }> {
  const plan = planFor(material);
  const allTopics = [...plan.topics.conflicts, ...plan.topics.code, ...plan.passedOver];
  const keys = new Map(allTopics.map((topic) => [topic, keyOf(topic, options.model)]));
  const known = new Map(keys.size ? await options.answers?.recall([...keys.values()]) : []);
  const answerOn = (topic: Topic) => known.get(keys.get(topic) ?? "");
  const isOpen = (topic: Topic) => answerOn(topic)?.closest !== closestTo(topic);
  const remembered = allTopics.filter((topic) => !isOpen(topic)).length;

  async function remember({ topics }: Question, found: TopicClaim[]): Promise<void> {
    const answers = new Map<string, Answer>();
    for (const topic of topics) {
      const fresh = found.flatMap((one) => (one.topic === topic ? one.claim : []));
      // An earlier claim stands as long as its lines do, whatever the model says this time.
      const claims = distinct([...(answerOn(topic)?.claims ?? []), ...fresh]);
      answers.set(keys.get(topic) ?? "", { closest: closestTo(topic), ...(claims.length && { claims }) });
    }
    for (const [key, answer] of answers) known.set(key, answer);
    await options.answers?.keep(answers);
  }

  // Under a cap, each kind gets its first question before contradictions get a second.
  const ofConflicts = questionsAbout(plan.topics.conflicts.filter(isOpen));
  const questions = ofConflicts.toSpliced(1, 0, ...questionsAbout(plan.topics.code.filter(isOpen)));
  const run = await askAll(questions, "ask" in options ? options : endpointModel(options), options, remember);

  const asked = questions.flatMap(({ topics }) => topics);
  const unanswered = asked.filter(isOpen).map(({ excerpt }) => excerpt);
  const excerpts = {
    judged: asked.length - unanswered.length,
    remembered,
    leftOut: unanswered.length + plan.leftOut.length,
  };
  const isTooLarge = plan.leftOut.length + material.unread.length > 0;
  const problems = [...run.problems, ...(isTooLarge ? ["the change is larger than one review reads"] : [])];
  const hasJudged = excerpts.judged + remembered > 0;
  const claims = allTopics.flatMap((topic) => answerOn(topic)?.claims ?? []);
  return {
    findings: judgedFindings(claims, plan.sources),
    account: {
      status: problems.length ? (hasJudged ? "partial" : "failed") : hasJudged ? "complete" : "idle",
      model: options.model,
      reads: material.code ? "code" : "instructions",
      questions: run.sent.length,
      tokens: run.tokens,
      excerpts,
      files: sorted(run.sent.flatMap(({ rows }) => rows.map(({ source, row }) => pathOf({ source, rows: [row] })))),
      filesLeftOut: sorted([...[...unanswered, ...plan.leftOut].map(pathOf), ...material.unread]),
      problems,
    },
  };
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
