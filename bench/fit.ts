// Fits the weights of rule-conflict's evidence and writes them to the source. docs/conflicts.md describes the method.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ExpectedError } from "../src/expected-error.js";
import { parsePairs } from "../test/support/pairs.js";
import { fitWeights } from "./fit/regression.js";
import {
  exampleSamples,
  labelledSamples,
  plainSamples,
  plantedSamples,
  realSamples,
  type Sample,
} from "./fit/samples.js";

const PAIRS = "test/cases";
const WEIGHTS_FILE = "src/rules/evidence/weights.ts";
const HEADER = `// Written by \`npm run fit\`: see docs/conflicts.md.

/** The points that a sign gives, by what its claim is: [a ban, an order, a known choice or measure, any other]. */`;

async function main(): Promise<void> {
  const corpora = process.argv.slice(2);
  if (!corpora[0]) throw new ExpectedError("Name at least one folder with a cases.json of real repositories.");
  const files = readdirSync(PAIRS).filter((name) => name.endsWith("rule-pairs.jsonl"));
  const pairs = files.sort().flatMap((name) => parsePairs(readFileSync(join(PAIRS, name), "utf8")));
  const toPlant = pairs.filter(({ label }) => label === "conflict").filter((_, index) => index % 3 === 0);
  const sources = [labelledSamples(pairs), exampleSamples(), plainSamples(), plantedSamples(toPlant, corpora[0])];

  const samples: Sample[] = [];
  for (const source of [...sources, ...corpora.map(realSamples)])
    for await (const sample of source) samples.push(sample);
  const rows = Object.entries(fitWeights(samples)).sort(([a], [b]) => (a < b ? -1 : 1));
  const table = JSON.stringify(Object.fromEntries(rows));
  writeFileSync(WEIGHTS_FILE, `${HEADER}\nexport const WEIGHTS: Record<string, number[]> = ${table};\n`);
  execFileSync("biome", ["format", "--write", WEIGHTS_FILE]);
  console.log(`Fitted ${rows.length} signs on ${samples.filter(({ clashes }) => clashes.length).length} samples.`);
}

await main().catch((error: Error) => {
  console.error(error instanceof ExpectedError || "code" in error ? error.message : error);
  process.exitCode = 2;
});
