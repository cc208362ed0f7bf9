import { expect, test } from "vitest";
import { explain } from "../../src/index.js";
import { expandFiles, readCases } from "../support/cases.js";
import { reviewChange, treeOf } from "../support/review.js";

async function startupTokens(files, agent) {
  const { agents } = await explain(treeOf(files), { agent });
  return agents[0].files.reduce(
    (sum, { load, tokens }) => sum + (load === "always" || load === "listed" ? tokens : 0),
    0,
  );
}

test.each([...readCases("changes.json"), ...readCases("gate.json")])("$id", async (change) => {
  const [base, head] = [expandFiles(change.base), expandFiles(change.head)];
  const { findings } = await reviewChange(base, head);
  expect(findings).toEqual(expect.arrayContaining(change.expect.map((wanted) => expect.objectContaining(wanted))));
  expect(findings.filter(({ check }) => change.forbid.includes(check))).toEqual([]);
  for (const [agent, trend] of Object.entries(change.tokens ?? {})) {
    const growth = (await startupTokens({ ...base, ...head }, agent)) - (await startupTokens(base, agent));
    expect(["shrinks", "same", "grows"][Math.sign(growth) + 1], agent).toBe(trend);
  }
});
