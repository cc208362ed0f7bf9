import { expect, test } from "vitest";
import { readCases } from "../support/cases.js";
import { outcomeOf, parsePairs, scoreOf } from "../support/pairs.js";

// The engine was tuned on this file, so the floors guard against regressions and measure nothing.
test("holds its floors on the labelled pairs", { timeout: 60_000 }, async () => {
  const outcomes = [];
  for (const pair of readCases("rule-pairs.jsonl")) outcomes.push(await outcomeOf(pair));
  const score = scoreOf(outcomes);
  expect(score.wronglyBlocked).toBe(0);
  expect(score.blocked).toBeGreaterThanOrEqual(12);
  expect(score.precision).toBeGreaterThanOrEqual(0.98);
  expect(score.recall).toBeGreaterThanOrEqual(0.45);
});

test("names the line of a file of pairs that is not a pair", () => {
  expect(() => parsePairs('{"a":"x","b":"y","label":"conflict"}\n{"a":1}')).toThrow("Line 2");
});
