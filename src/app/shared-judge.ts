// The operator's model, as the reviews of one process share it. No worker waits for it: a review that has questions
// runs once to put them, and again when the answers are in.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Answers, JudgeEndpoint, Prompt, Reply } from "../judge/options.js";
import type { Review } from "../review/result.js";
import { formatNumber } from "../text/wording.js";
import type { Queue } from "./queue/queue.js";

interface JudgeLimits {
  waitMs: number;
  reviewTokens?: number;
  dayTokens?: number;
}

/** The judge as one run of a review gets it. */
export interface Judging {
  model: string;
  maxTokens?: number;
  answers?: Answers;
  ask(prompt: Prompt): Reply;
}

const QUESTIONS_AT_ONCE = 16;
const DAY_MS = 86_400_000;

export class SharedJudge {
  readonly #underWay = new Map<string, Promise<Reply>>();
  readonly #requests = new PQueue({ concurrency: QUESTIONS_AT_ONCE });

  constructor(
    private readonly endpoint: JudgeEndpoint,
    private readonly limits: JudgeLimits,
    private readonly tally: Queue<unknown>["tally"],
  ) {}

  /** With `late`, the review has not waited for every answer. That promise settles once `answers` holds the rest. */
  async review(
    installationId: number,
    run: (judging: Judging) => Promise<Review>,
    answers?: Answers,
  ): Promise<{ review: Review; late?: () => Promise<unknown> }> {
    const { waitMs, reviewTokens } = this.limits;
    const asked = new Map<string, Promise<unknown>>();
    const replies = new Map<string, Reply>();
    const ask = (prompt: Prompt): Reply => {
      const key = createHash("sha256").update(`${installationId}\0${prompt.system}\0${prompt.text}`).digest("hex");
      const answering =
        asked.get(key) ?? this.#ask(key, installationId, prompt).then((reply) => replies.set(key, reply));
      asked.set(key, answering);
      return replies.get(key) ?? { failure: `it gave no answer in ${waitMs / 1000} s`, tokens: prompt.tokens };
    };
    const runOnce = () => run({ model: this.endpoint.model, maxTokens: reviewTokens, answers, ask });

    const first = await runOnce();
    if (!asked.size) return { review: first };
    const answered = Promise.all(asked.values());
    const isInTime = await Promise.race([answered, sleep(waitMs, undefined, { ref: false })]);
    const review = replies.size ? await runOnce() : first;
    return isInTime ? { review } : { review, late: () => answered.then(runOnce) };
  }

  #ask(key: string, installationId: number, prompt: Prompt): Promise<Reply> {
    const reply =
      this.#underWay.get(key) ??
      this.#requests
        .add(() => this.#withinDay(installationId, prompt))
        .catch(() => ({ failure: "the count of today's tokens could not be read" }))
        .finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, reply);
    return reply;
  }

  async #withinDay(installationId: number, prompt: Prompt): Promise<Reply> {
    const { dayTokens = Number.POSITIVE_INFINITY } = this.limits;
    const name = `judge:${installationId}:${Math.floor(Date.now() / DAY_MS)}`;
    const book = async (tokens: number) => (this.limits.dayTokens ? this.tally(name, tokens, DAY_MS) : 0);
    // Booked first, so that replicas cannot pass the cap together.
    if ((await book(prompt.tokens)) > dayTokens) {
      await book(-prompt.tokens);
      return { failure: `it would pass this installation's cap of ${formatNumber(dayTokens)} tokens a day` };
    }
    const { endpointModel } = await import("../judge/models/endpoint.js");
    const reply = await endpointModel(this.endpoint).ask(prompt);
    await book((reply.tokens ?? ("text" in reply ? prompt.tokens : 0)) - prompt.tokens).catch(() => {});
    return reply;
  }
}
