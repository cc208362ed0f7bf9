// What a caller says to the judge, and what it gets back besides findings. Nothing here loads the judge itself.
import { addressFrom, type Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import type { Answer } from "./stored-answer.js";

/** An OpenAI-compatible endpoint. */
export interface JudgeEndpoint {
  /** The base URL, such as http://127.0.0.1:11434/v1. */
  url: string;
  model: string;
  apiKey?: string;
  /** The longest wait for one answer. */
  timeoutMs?: number;
}

export interface Prompt {
  system: string;
  text: string;
  /** Of both together, as counted here. */
  tokens: number;
}

/** What the model said, or why it said nothing, as a clause. `tokens` is what the provider counted. */
export type Reply = ({ text: string } | { failure: string }) & { tokens?: number };

export interface Model {
  /** Its name. Answers are kept for one name, whatever address it has. */
  model: string;
  /** Never rejects. */
  ask(prompt: Prompt, signal?: AbortSignal): Promise<Reply>;
}

/** Where answers last between reviews. */
export interface Answers {
  /** Those of these keys that it has. Any others do no harm. */
  recall(keys: readonly string[]): Promise<ReadonlyMap<string, Answer>>;
  keep(answers: ReadonlyMap<string, Answer>): Promise<void> | void;
}

export interface JudgeSettings {
  /** Takes the place of the policy's `judge`. */
  always?: boolean | "code";
  answers?: Answers;
  /** No question is asked that would take the review past this. */
  maxTokens?: number;
  /** The longest wait for all answers. */
  waitMs?: number;
  /** Called before the first question, and after each. */
  onProgress?(progress: { done: number; questions: number; tokens: number }): void;
}

export type JudgeOptions = (JudgeEndpoint | Model) & JudgeSettings;

/** What the judge did in one review. It counts in excerpts: changed passages of instructions, and hunks of code. */
export interface JudgeAccount {
  /** idle: there was nothing to ask. partial: some excerpts were judged and some were not. */
  status: "complete" | "partial" | "failed" | "idle";
  model?: string;
  /** What it was allowed to read. */
  reads: "instructions" | "code";
  /** Those that this review sent. */
  questions: number;
  /** As the provider counted them, answers included, or else as estimated here. */
  tokens: number;
  /** `remembered` ones were judged by an earlier review, at no cost to this one. */
  excerpts: { judged: number; remembered: number; leftOut: number };
  /** The files of which this review sent any part. */
  files: string[];
  /** The files of which a changed part was not judged. */
  filesLeftOut: string[];
  /** Why, each as a clause of Markdown. */
  problems: string[];
}

/** The endpoint that `JUDGE_URL`, `JUDGE_MODEL` and `JUDGE_API_KEY` name, if any. */
export function judgeEndpointFrom(env: Environment): JudgeEndpoint | undefined {
  const [url, model, apiKey] = [addressFrom(env, "JUDGE_URL"), env.JUDGE_MODEL?.trim(), env.JUDGE_API_KEY?.trim()];
  if (!url && !model) return undefined;
  if (!url) throw new ExpectedError("JUDGE_URL is missing. Set it to an address such as http://127.0.0.1:11434/v1.");
  if (!model) throw new ExpectedError("JUDGE_MODEL is missing. Name the model that JUDGE_URL should answer with.");
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    throw new ExpectedError("JUDGE_API_KEY holds a space or a character that no key has.");
  }
  return { url, model, ...(apiKey && { apiKey }) };
}
