// The operator's model, as all reviews of one process share it.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { JudgeEndpoint, Prompt, Reply } from "../judge/options.js";

export class SharedJudge {
  /** A question outlives the review that stopped waiting for it, so that the next one finds the answer here. */
  readonly #replies = new LRUCache<string, Promise<Reply>>({ max: 200, ttl: 3_600_000, ttlAutopurge: true });

  constructor(readonly endpoint: JudgeEndpoint) {}

  async ask(prompt: Prompt): Promise<Reply> {
    const key = createHash("sha256").update(prompt.system).update(prompt.text).digest("hex");
    const pending = this.#replies.get(key) ?? this.#request(prompt);
    this.#replies.set(key, pending);
    const reply = await pending;
    if ("failure" in reply) this.#replies.delete(key);
    return reply;
  }

  async #request(prompt: Prompt): Promise<Reply> {
    const { endpointModel } = await import("../judge/models/endpoint.js");
    return endpointModel(this.endpoint).ask(prompt, AbortSignal.timeout(45_000));
  }
}
