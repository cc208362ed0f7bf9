import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const RULES = "# Shop\n\nPrices are integer cents.\n\n";
const repeat = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("");
const steps = (count, verb = "Check") =>
  repeat(count, (n) => `${n}. ${verb} the totals of warehouse ${n} on its dashboard.\n`);
const adding = (text) => introduced("move-to-skill", { "CLAUDE.md": RULES }, { "CLAUDE.md": RULES + text });

test.each([
  ["a numbered list", `## Releasing\n\nFollow these steps in order.\n\n${steps(12)}`],
  ["a task of any name", `## Closing the quarter\n\n${steps(12)}`],
  ["a checklist", `## Adding a carrier\n\n${steps(12).replace(/^\d+\./gm, "- [ ]")}`],
  ["step headings", `## Deploying\n\n${repeat(12, (n) => `### Step ${n}\n\nRestart server ${n} and watch it.\n\n`)}`],
])("reports %s", async (_, text) => {
  expect(await adding(text)).toMatchObject([{ message: expect.stringMatching(/of 12 steps .* \d+ tokens/) }]);
});

test("gives one finding for two workflows", async () => {
  const findings = await adding(`## Releasing\n\n${steps(12)}\n## Rolling back\n\n${steps(12, "Restore")}`);
  expect(findings).toMatchObject([{ message: expect.stringContaining("and the file has 1 other") }]);
});

test.each([
  ["a short procedure", `## Releasing\n\n${steps(6)}`],
  ["numbered rules", `## Deployment rules\n\n${steps(12)}`],
  ["numbered bans", `## Releasing\n\n${steps(12, "Never change")}`],
  ["what every task needs", `## Checklist\n\nFollow these steps before you commit.\n\n${steps(12)}`],
  ["a checklist for every change", `## Checklist before making changes\n\n${steps(12)}`],
  ["the everyday task", `## Adding a feature\n\n${steps(12)}`],
  ["many steps of few tokens", `## Releasing\n\n${repeat(9, (n) => `${n}. Tag build ${n}\n`)}`],
  ["a description", `## Request flow\n\n${steps(12)}`],
])("accepts %s", async (_, text) => {
  expect(await adding(text)).toEqual([]);
});

test("says nothing when an old workflow gains a step", async () => {
  const [before, after] = [12, 13].map((count) => ({ "CLAUDE.md": `## Releasing\n\n${steps(count)}` }));
  expect(await introduced("move-to-skill", before, after)).toEqual([]);
});

test("leaves a workflow alone that loads with a folder", async () => {
  const changes = { "ops/CLAUDE.md": `## Releasing\n\n${steps(12)}` };
  expect(await introduced("move-to-skill", { "CLAUDE.md": RULES }, changes)).toEqual([]);
});
