import { ExpectedError } from "../expected-error.js";
import { useProxy } from "../github/proxy.js";
import {
  type JudgeEndpoint,
  type JudgeOptions,
  judgeEndpointFrom,
  judgeLimitFrom,
  type Model,
} from "../judge/options.js";
import { formatNumber, plural } from "../text/wording.js";
import type { GitRepository } from "../tree/git-repository.js";
import type { Host } from "./host.js";
import { openRepository } from "./local.js";
import { printRemark } from "./output.js";
import type { JudgeFlags, LocalOptions } from "./program.js";

interface Surroundings {
  /** Answers are kept under its git directory. */
  repository?: GitRepository;
  show?(status: string): void;
  /** An audit says beforehand what it will cost, and takes as long as it needs. */
  isAudit?: boolean;
}

const DEFAULT_WAIT_SECONDS = 300;

/** The judge that the flags ask for. A flag counts as the repository's consent. */
export async function judgeFor(host: Host, flags: JudgeFlags, around: Surroundings): Promise<JudgeOptions | undefined> {
  if (!asksForJudge(flags)) return undefined;
  const { repository, show, isAudit } = around;
  const waitSeconds = judgeLimitFrom(host.env, "JUDGE_WAIT_SECONDS") ?? (isAudit ? undefined : DEFAULT_WAIT_SECONDS);
  return {
    ...(await modelFor(host, flags)),
    always: flags.judgeCode ? "code" : true,
    maxTokens: judgeLimitFrom(host.env, "JUDGE_MAX_TOKENS"),
    waitMs: waitSeconds && Math.min(waitSeconds, 86_400) * 1000,
    answers: repository && (await (await import("./judge-answers.js")).answersIn(repository)),
    onProgress: ({ done, questions, tokens }) => {
      if (isAudit && !done) {
        printRemark(
          host,
          `the judge has ${plural(questions, "question")} to ask, of about ${formatNumber(tokens)} tokens in all.`,
        );
      }
      show?.(`Asking the judge: ${done} of ${plural(questions, "question")} done`);
    },
  };
}

/** For `pr`, which needs no clone, and keeps its answers if it happens to run in one. */
export async function repositoryAround(
  host: Host,
  flags: JudgeFlags & LocalOptions,
): Promise<GitRepository | undefined> {
  return asksForJudge(flags) ? openRepository(host, flags).catch(() => undefined) : undefined;
}

function asksForJudge({ judge, judgeCode, judgeWith }: JudgeFlags): boolean {
  return Boolean(judge || judgeCode || judgeWith);
}

export async function modelFor({ env }: Host, { judgeWith }: JudgeFlags): Promise<JudgeEndpoint | Model> {
  if (judgeWith) return (await import("../judge/models/claude.js")).claudeModel(env);
  const endpoint = judgeEndpointFrom(env);
  if (!endpoint) {
    throw new ExpectedError("The judge needs a model. Set JUDGE_URL and JUDGE_MODEL, or add `--judge-with claude`.");
  }
  await useProxy(env);
  return endpoint;
}
