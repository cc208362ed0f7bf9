import { expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

// " word" is one token.
const text = (tokens) => `word${" word".repeat(tokens - 1)}\n`;
const POLICY = ".github/context-review.yml";

test.each([
  { base: 500, head: 1500, want: [] },
  { base: 500, head: 1501, want: ["warning"] },
  { base: 9900, head: 10_000, want: [] },
  { base: 9900, head: 10_001, want: ["warning"] },
  { base: 9500, head: 10_600, want: ["error"] },
  { base: 11_000, head: 11_900, want: [] },
  { base: 11_000, head: 12_001, want: ["error"] },
  { base: 15_000, head: 12_000, want: [] },
  { base: 0, head: 300, want: [] },
  { base: 0, head: 3000, want: ["notice"] },
  { base: 0, head: 10_001, want: ["error"] },
  { base: 900, head: 901, policy: "budget: { ceiling: 800 }", want: ["error"] },
  { base: 900, head: 850, policy: "budget: { ceiling: 800 }", want: [] },
  { base: 100, head: 200, policy: "budget: { growth: 50 }", want: ["warning"] },
  { base: 100, head: 200, policy: "budget: { agents: { claude-code: { ceiling: 150 } } }", want: ["error"] },
  { base: 100, head: 200, policy: "budget: { agents: { codex: { ceiling: 150 } } }", want: [] },
])("$base to $head tokens ($policy) gives $want", async ({ base, head, policy = null, want }) => {
  const before = { "CLAUDE.md": base ? text(base) : null, [POLICY]: policy };
  const findings = await introduced("token-budget", before, { "CLAUDE.md": text(head) });
  expect(findings.map(({ severity }) => severity)).toEqual(want);
});

test("sits on the added import, however deep the text lies", async () => {
  const base = { "CLAUDE.md": "# Shop\n", "a.md": "@b.md\n", "b.md": text(2000) };
  const [finding] = await introduced("token-budget", base, { "CLAUDE.md": "# Shop\n\nBe brief.\n\n@a.md\n" });
  expect(finding).toMatchObject({ path: "CLAUDE.md", line: 5, message: expect.stringContaining("by loading `b.md`") });
});

test("sits on the longest addition of an imported file, for all its agents", async () => {
  const base = { "CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "# Shop\n\nOld.\n" };
  const findings = await introduced("token-budget", base, { "AGENTS.md": `# Shop\n\nNew.\n\nOld.\n\n${text(1200)}` });
  expect(findings).toMatchObject([{ path: "AGENTS.md", line: 7, agents: ["claude-code", "codex"] }]);
});

test("blames the removal that lets an untouched file load", async () => {
  const findings = await introduced(
    "token-budget",
    { "CLAUDE.md": "# Shop\n", "AGENTS.md": text(2000) },
    { "CLAUDE.md": null },
  );
  expect(findings).toMatchObject([{ path: "AGENTS.md", cause: { path: "CLAUDE.md", side: "base" } }]);
});

test("an audit reports a total over the ceiling, and coming under it resolves that", async () => {
  const base = { "CLAUDE.md": text(10_500) };
  expect(await audited("token-budget", base)).toMatchObject([{ severity: "warning", path: "CLAUDE.md" }]);
  expect((await reviewChange(base, { "CLAUDE.md": text(9000) })).resolved).toMatchObject([{ check: "token-budget" }]);
  expect((await reviewChange(base, { "CLAUDE.md": text(10_400) })).resolved).toEqual([]);
});
