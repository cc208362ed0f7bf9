import { expect, test } from "vitest";
import { review } from "../../src/index.js";
import { treeOf } from "../support/review.js";

const TEXT = "# Shop\n\nPrices are integer cents.\n\n## Mail\n\nMail goes through the outbox.\n";
const START = { "AGENTS.md": TEXT, "CLAUDE.md": "@AGENTS.md\n", "src/a.ts": "one\n" };
const onTop = (lines) => TEXT.replace("cents.\n", `cents.\n\n${lines}\n`);

function merging(onBase, onHead, start = START) {
  return review(treeOf({ ...start, ...onBase }), treeOf({ ...start, ...onHead }), { mergeBase: treeOf(start) });
}

test("a rule fails against one that the base gained, at the head's line", async () => {
  const { conclusion, findings } = await merging(
    { "AGENTS.md": onTop("- Always use pnpm.") },
    { "AGENTS.md": `${TEXT}\n# Tools\n\n- Use Yarn.\n` },
  );
  expect(conclusion).toBe("failure");
  expect(findings).toMatchObject([
    { check: "rule-conflict", path: "AGENTS.md", line: 11, related: [{ line: 5, onBase: true }] },
  ]);
  expect(findings[0].message).toContain("`AGENTS.md:5` on the base branch");
});

test("what only the base changed is not the pull request's", async () => {
  const result = await merging({ "CLAUDE.md": "@AGENTS.md\n@docs/gone.md\n" }, { "src/a.ts": "two\n" });
  expect(result).toMatchObject({ conclusion: "success", findings: [], resolved: [] });
});

test("removing a file that the base has come to import fails", async () => {
  const start = { ...START, "docs/a.md": "Round down.\n" };
  const { findings } = await merging({ "CLAUDE.md": "@AGENTS.md\n@docs/a.md\n" }, { "docs/a.md": null }, start);
  expect(findings).toMatchObject([{ check: "broken-import", path: "CLAUDE.md", line: 2, onBase: true }]);
});

test("an edit counts lines in the head's text", async () => {
  const { findings } = await merging(
    { "AGENTS.md": onTop("Round down.") },
    { "AGENTS.md": `${TEXT}\nBe \u200Bbrief.\n` },
  );
  expect(findings).toMatchObject([{ check: "hidden-text", line: 9, edits: [{ line: 9, lines: ["Be brief."] }] }]);
});

test("a conflict in a context file falls back to the merge base, and says so", async () => {
  const { notes, findings } = await merging(
    { "CLAUDE.md": "@AGENTS.md\nOne.\n" },
    { "CLAUDE.md": "@AGENTS.md\n@docs/gone.md\n" },
  );
  expect(notes).toEqual([expect.stringMatching(/`CLAUDE.md`.*merge base/)]);
  expect(findings).toMatchObject([{ check: "broken-import", line: 2 }]);
});

test("a conflict in code that no review reads is no obstacle", async () => {
  const { notes, conclusion } = await merging(
    { "src/a.ts": "two\n", "AGENTS.md": onTop("- Always use pnpm.") },
    { "src/a.ts": "three\n", "CLAUDE.md": "@AGENTS.md\n\n- Use Yarn.\n" },
  );
  expect({ notes, conclusion }).toEqual({ notes: [], conclusion: "failure" });
});
