// The judge's answers under the git directory: one line each, so that runs at the same time only ever append.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Answers } from "../judge/options.js";
import { type Answer, storedAnswer } from "../judge/stored-answer.js";
import type { GitRepository } from "../tree/git-repository.js";

const MOST_LINES = 40_000;
const entry = z.tuple([z.string(), storedAnswer]);

/** A store that cannot be read or written costs tokens, and never the review. */
export async function answersIn({ git }: GitRepository): Promise<Answers> {
  const gitDirectory = await git.run(["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  const file = join(gitDirectory.trimEnd(), "context-review", "judge-answers.jsonl");
  const lines = attempt(() => readFileSync(file, "utf8").split("\n")) ?? [];
  if (lines.length > MOST_LINES) attempt(() => writeFileSync(file, lines.slice(-MOST_LINES / 2).join("\n")));
  const answers = new Map<string, Answer>(
    lines.flatMap((line) => attempt(() => [entry.parse(JSON.parse(line))]) ?? []),
  );
  return {
    get: (key) => answers.get(key),
    set: (key, answer) =>
      attempt(() => {
        answers.set(key, answer);
        mkdirSync(dirname(file), { recursive: true });
        appendFileSync(file, `\n${JSON.stringify([key, answer])}`);
      }),
  };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
