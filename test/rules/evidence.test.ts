import { expect, test } from "vitest";
import { fitWeights } from "../../bench/fit/regression.js";
import { COLUMNS, pointsOf, SIGNS } from "../../src/rules/evidence/weigh.js";
import { WEIGHTS } from "../../src/rules/evidence/weights.js";
import { outcomeOf } from "../support/pairs.js";

test("each sign has a weight for each column, and each weight a sign", () => {
  expect(Object.keys(WEIGHTS).sort()).toEqual(Object.keys(SIGNS).sort());
  expect(new Set(Object.values(WEIGHTS).map((row) => row.length))).toEqual(new Set([COLUMNS.length]));
});

test("points are the sum of each sign's weight in its column, as often as it is seen", () => {
  const seen = [
    { sign: "universal", column: 1, times: 1 },
    { sign: "own words", column: 0, times: 3 },
  ];
  expect(pointsOf(seen)).toBe(WEIGHTS.universal[1] + 3 * WEIGHTS["own words"][0]);
});

test("fitting credits the clash that tells conflicts from the rest", () => {
  const clash = (sign) => [{ sign, column: 0, times: 1 }];
  const samples = Array.from({ length: 50 }).flatMap(() => [
    { isConflict: true, cost: 1, clashes: [clash("strong"), clash("soft")] },
    { isConflict: false, cost: 1, clashes: [clash("soft")] },
  ]);
  const { strong, soft, universal } = fitWeights(samples);
  expect(strong[0]).toBeGreaterThan(0);
  expect(soft[0]).toBeLessThan(0);
  expect(universal).toEqual([0, 0, 0, 0]);
});

test("plain opposites block however often their words stand in the file", async () => {
  const filler = Array.from({ length: 60 }, (_, at) => `The cache of shard ${at} is warm.`).join("\n\n");
  const outcome = await outcomeOf({ a: `${filler}\n\nAlways clear the cache.`, b: "Never clear the cache." });
  expect(outcome.blocked).toBe(true);
});

test.each([
  ["Within a package, always import by relative path.", "Across packages, never import by relative path."],
  ["Always wrap prose. (Man pages only.)", "Never wrap prose. (Wiki pages only.)"],
  ["Always use Bloc. Scope: the customer app.", "Always use Riverpod. Scope: the driver app."],
  ["Never use `float` for prices.", "Always use `float` for prices and you will be reverted."],
  ["# Library\n- Never use `anyhow`.", "# Binary\n- Always use `anyhow`."],
  ["## v1 API\n- Always use offset pagination.", "## v2 API\n- Never use offset pagination."],
  ["Squash-merge pull requests.", "No merge commits: each PR lands as one squashed commit."],
])("never blocks on %j and %j", async (a, b) => {
  expect((await outcomeOf({ a, b })).blocked).toBe(false);
});
