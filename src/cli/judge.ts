import { wholeNumberFrom } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { useProxy } from "../github/network.js";
import { type JudgeEndpoint, type JudgeOptions, judgeEndpointFrom, type Model } from "../judge/options.js";
import { formatNumber, plural } from "../text/wording.js";
import type { Host } from "./host.js";
import { openRepository, type ReviewOptions } from "./options.js";
import { printRemark } from "./output.js";

interface Run {
  show?(status: string): void;
  /** An audit says beforehand what it will cost, and takes as long as it needs. */
  isAudit?: boolean;
}

const DEFAULT_WAIT_SECONDS = 300;

/** The judge that the flags ask for. A flag counts as the repository's consent. */
export async function judgeFor(host: Host, flags: ReviewOptions, run: Run = {}): Promise<JudgeOptions | undefined> {
  if (!flags.judge && !flags.judgeCode && !flags.judgeWith) return undefined;
  const { show, isAudit } = run;
  // `pr` needs no clone, and keeps its answers if it happens to run in one.
  const repository = await openRepository(host, flags).catch(() => undefined);
  const waitSeconds =
    wholeNumberFrom(host.env, "JUDGE_WAIT_SECONDS", 1) ?? (isAudit ? undefined : DEFAULT_WAIT_SECONDS);
  return {
    ...(await modelFor(host, flags)),
    always: flags.judgeCode ? "code" : true,
    maxTokens: wholeNumberFrom(host.env, "JUDGE_MAX_TOKENS", 1),
    waitMs: waitSeconds && Math.min(waitSeconds, 86_400) * 1000,
    answers: repository && (await (await import("./judge-answers.js")).answersIn(repository)),
    onProgress: ({ done, questions, tokens }) => {
      const all = plural(questions, "question");
      const cost = `the judge has ${all} to ask, of about ${formatNumber(tokens)} tokens in all.`;
      if (isAudit && !done) printRemark(host, cost);
      show?.(`Asking the judge: ${done} of ${all} done`);
    },
  };
}

export async function modelFor({ env }: Host, { judgeWith }: ReviewOptions): Promise<JudgeEndpoint | Model> {
  if (judgeWith) return (await import("../judge/models/claude.js")).claudeModel(env);
  const endpoint = judgeEndpointFrom(env);
  if (!endpoint) {
    throw new ExpectedError("The judge needs a model. Set JUDGE_URL and JUDGE_MODEL, or add `--judge-with claude`.");
  }
  await useProxy(env);
  return endpoint;
}
