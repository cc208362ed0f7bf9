import { ExpectedError } from "../../src/expected-error.js";
import { memoryTree, review } from "../../src/index.js";
import type { ReviewOptions } from "../../src/review/review.js";

/** Two rules, labelled as conflicting or compatible. */
export type Pair = Record<"id" | "a" | "b" | "kind" | "lang" | "why", string> & { label: "conflict" | "compatible" };
export type Outcome = { pair: Pair; reported: boolean; blocked: boolean };

export function parsePairs(text: string): Pair[] {
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const pair = JSON.parse(line);
      if (typeof pair.a === "string" && typeof pair.b === "string" && /^(conflict|compatible)$/.test(pair.label))
        return pair;
    } catch {
      // Reported below, with its line.
    }
    throw new ExpectedError(
      `Line ${index + 1} is not a JSON object with "a", "b" and a "label" of conflict or compatible.`,
    );
  });
}

/** The second rule stands in a file that imports the first. */
export function filesOf({ a, b }: Pick<Pair, "a" | "b">): Record<string, string> {
  return { "AGENTS.md": `${a}\n`, "CLAUDE.md": `@AGENTS.md\n\n${b}\n` };
}

/** Reviews the change that adds the second rule. */
export async function outcomeOf(pair: Pair, options: ReviewOptions = {}): Promise<Outcome> {
  const head = filesOf(pair);
  const base = { ...head, "CLAUDE.md": "@AGENTS.md\n" };
  const { findings } = await review(memoryTree(base), memoryTree(head), options);
  const conflicts = findings.filter(({ check }) => check === "rule-conflict");
  return { pair, reported: conflicts.length > 0, blocked: conflicts.some(({ severity }) => severity === "error") };
}

export function scoreOf(outcomes: Outcome[]) {
  const count = (label: Pair["label"], key?: "reported" | "blocked") =>
    outcomes.filter((outcome) => outcome.pair.label === label && (!key || outcome[key])).length;
  const [conflicts, found] = [count("conflict"), count("conflict", "reported")];
  return {
    conflicts,
    precision: found / (found + count("compatible", "reported") || 1),
    recall: found / (conflicts || 1),
    blocked: count("conflict", "blocked"),
    wronglyBlocked: count("compatible", "blocked"),
  };
}
