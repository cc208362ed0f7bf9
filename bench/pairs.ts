// Scores rule-conflict on labelled pairs of rules. CONTRIBUTING.md describes the options.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ExpectedError } from "../src/expected-error.js";
import { judgeEndpointFrom } from "../src/judge/options.js";
import { type Outcome, outcomeOf, type Pair, parsePairs, scoreOf } from "../test/support/pairs.js";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { judge: { type: "boolean" }, quiet: { type: "boolean" } },
  });
  const [file = "test/cases/rule-pairs.jsonl"] = positionals;
  const endpoint = values.judge ? judgeEndpointFrom(process.env) : undefined;
  if (values.judge && !endpoint) throw new ExpectedError("--judge needs JUDGE_URL and JUDGE_MODEL.");
  const options = endpoint ? { judge: { ...endpoint, always: true } } : {};
  const tell = (pair: Pair, what: string) =>
    values.quiet || console.log(`${pair.id}: ${what} (${pair.kind}, ${pair.lang}): ${pair.why}`);

  const outcomes: Outcome[] = [];
  for (const pair of parsePairs(readFileSync(file, "utf8"))) {
    const outcome = await outcomeOf(pair, options);
    outcomes.push(outcome);
    if (outcome.reported !== (pair.label === "conflict")) tell(pair, outcome.reported ? "false alarm" : "missed");
  }
  const { precision, recall, conflicts, blocked, wronglyBlocked } = scoreOf(outcomes);
  console.log(
    `precision ${percent(precision)}, recall ${percent(recall)} of ${conflicts}; ` +
      `${blocked} blocked rightly, ${wronglyBlocked} wrongly`,
  );
}

await main().catch((error: Error) => {
  console.error(error instanceof ExpectedError || "code" in error ? error.message : error);
  process.exitCode = 2;
});
