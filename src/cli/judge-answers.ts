// The judge's answers under the git directory: one line each, so that runs at the same time only ever append.

import { appendFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Answers } from "../judge/options.js";
import { storedEntry } from "../judge/stored-answer.js";
import { parseJson } from "../text/json.js";
import type { GitRepository } from "../tree/git-repository.js";

const MOST_LINES = 100_000;

/** A store that cannot be read or written costs tokens, and never the review. */
export async function answersIn({ git }: GitRepository): Promise<Answers> {
  const gitDirectory = await git.run(["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  const file = join(gitDirectory.trimEnd(), "context-review", "judge-answers.jsonl");
  const ignore = () => "";
  return {
    async recall() {
      const lines = (await readFile(file, "utf8").catch(ignore)).split("\n");
      if (lines.length > MOST_LINES) await writeFile(file, lines.slice(-MOST_LINES / 2).join("\n")).catch(ignore);
      return new Map(
        lines.map((line) => storedEntry.safeParse(parseJson(line)).data).filter((entry) => entry !== undefined),
      );
    },
    async keep(answers) {
      const lines = [...answers].map((answer) => `\n${JSON.stringify(answer)}`);
      await mkdir(dirname(file), { recursive: true }).catch(ignore);
      await appendFile(file, lines.join("")).catch(ignore);
    },
  };
}
