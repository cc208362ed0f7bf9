import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const rule = "- Never edit a posted journal entry.\n";
const other = "- Keep every timestamp in UTC until it is shown.\n";
const scoped = (glob) => `---\npaths: ["${glob}"]\n---\n${rule}`;

test.each([
  {
    name: "one list",
    base: { "AGENTS.md": rule + other },
    head: { "AGENTS.md": rule + other + rule },
    at: "AGENTS.md:3",
  },
  {
    name: "another section",
    base: { "AGENTS.md": `## A\n${rule}` },
    head: { "AGENTS.md": `## A\n${rule}## B\n${rule}` },
    at: "AGENTS.md:4",
  },
  {
    name: "other markup",
    base: { "CLAUDE.md": rule },
    head: { ".claude/rules/a.md": "* **NEVER** edit a posted journal entry\n" },
    at: ".claude/rules/a.md:1",
  },
  {
    name: "an import",
    base: { "AGENTS.md": rule, "CLAUDE.md": "@AGENTS.md\n" },
    head: { "CLAUDE.md": `@AGENTS.md\n\n${rule}` },
    at: "CLAUDE.md:3",
  },
  { name: "a nested file", base: { "AGENTS.md": rule }, head: { "api/AGENTS.md": rule }, at: "api/AGENTS.md:1" },
  {
    name: "a parent",
    base: { "api/AGENTS.md": rule, "AGENTS.md": other },
    head: { "AGENTS.md": other + rule },
    at: "AGENTS.md:2",
  },
  {
    name: "a scoped rule",
    base: { "CLAUDE.md": rule },
    head: { ".claude/rules/a.md": scoped("src/**") },
    at: ".claude/rules/a.md:4",
  },
  {
    name: "a file imported twice",
    base: { "GEMINI.md": "@a.md\n", "a.md": rule },
    head: { "GEMINI.md": "@a.md\n\n@a.md\n" },
    at: "a.md:1",
  },
])("finds a repeat in $name", async ({ base, head, at }) => {
  expect((await introduced("duplicate-rule", base, head)).map(({ path, line }) => `${path}:${line}`)).toEqual([at]);
});

test.each([
  { name: "sibling packages", base: { "a/AGENTS.md": rule }, head: { "b/AGENTS.md": rule } },
  { name: "different agents", base: { "AGENTS.md": rule }, head: { "GEMINI.md": rule } },
  {
    name: "disjoint globs",
    base: { ".claude/rules/a.md": scoped("a/**") },
    head: { ".claude/rules/b.md": scoped("b/**") },
  },
  {
    name: "steps of two procedures",
    base: {},
    head: { "AGENTS.md": "## A\n1. Always run the whole suite.\n## B\n1. Always run the whole suite.\n" },
  },
  { name: "lists with their own lead-ins", base: {}, head: { "AGENTS.md": `In jobs:\n${rule}\nIn routes:\n${rule}` } },
  { name: "a repeat that only moves", base: { "AGENTS.md": rule + rule }, head: { "AGENTS.md": other + rule + rule } },
  {
    name: "the bridge",
    base: { "AGENTS.md": rule, ".github/context-review.yml": "agents: [copilot-cli]" },
    head: { "CLAUDE.md": "@AGENTS.md\n" },
  },
])("is silent on $name", async ({ base, head }) => {
  expect(await introduced("duplicate-rule", base, head)).toEqual([]);
});

test("groups the repeats of one file, and removes them", async () => {
  const findings = await introduced(
    "duplicate-rule",
    { "CLAUDE.md": rule + other },
    { "api/CLAUDE.md": `# API\n${rule}${other}` },
  );
  expect(findings).toMatchObject([
    {
      message: expect.stringMatching(/1 more rule.*wastes \d+ tokens/),
      edits: [{ path: "api/CLAUDE.md", line: 2, endLine: 3, lines: [] }],
    },
  ]);
});

test("keeps a rule that an agent started in the folder would get nowhere else", async () => {
  const [finding] = await introduced("duplicate-rule", { "AGENTS.md": rule }, { "web/CLAUDE.md": rule });
  expect(finding).not.toHaveProperty("edits");
});

test("a repeat that is reworded in both places is not new", async () => {
  const both = (text) => ({ "AGENTS.md": text, "api/AGENTS.md": text });
  expect(await introduced("duplicate-rule", both(rule), both(rule.replace("posted", "booked")))).toEqual([]);
});

test("never removes the only copy that another agent has", async () => {
  const base = { "AGENTS.md": other, "CLAUDE.md": `@AGENTS.md\n\n${rule}` };
  const [finding] = await introduced("duplicate-rule", base, { "AGENTS.md": other + rule });
  expect(finding).toMatchObject({ path: "AGENTS.md", edits: [{ path: "CLAUDE.md", line: 3 }] });
});
