import { expect, test } from "vitest";
import { readCases } from "../support/cases.js";
import { outcomeOf, parsePairs, scoreOf } from "../support/pairs.js";

// The engine was tuned on both files, so these floors guard against regressions and measure nothing.
test.each([
  { file: "rule-pairs.jsonl", precision: 0.98, recall: 0.8 },
  { file: "more-rule-pairs.jsonl", precision: 0.97, recall: 0.62 },
])("holds its floors on $file", { timeout: 300_000 }, async ({ file, precision, recall }) => {
  const outcomes = [];
  for (const pair of readCases(file)) outcomes.push(await outcomeOf(pair));
  const score = scoreOf(outcomes);
  expect(score.wronglyBlocked).toBe(0);
  expect(score.precision).toBeGreaterThanOrEqual(precision);
  expect(score.recall).toBeGreaterThanOrEqual(recall);
});

test("names the line of a file of pairs that is not a pair", () => {
  expect(() => parsePairs('{"a":"x","b":"y","label":"conflict"}\n{"a":1}')).toThrow("Line 2");
});
