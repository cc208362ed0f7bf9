import { expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

const conflicts = (base, changes) => introduced("rule-conflict", base, changes);
const pnpm = { "AGENTS.md": "- Always use pnpm.\n" };
const scoped = (glob, text) => `---\npaths: ["${glob}"]\n---\n${text}\n`;
const skill = (text) => `---\nname: ship\ndescription: Ships a release.\n---\n${text}\n`;

test("quotes both rules, sits on the new one and links the other", async () => {
  const base = { ...pnpm, "CLAUDE.md": "@AGENTS.md\n" };
  expect(await conflicts(base, { "CLAUDE.md": "@AGENTS.md\n\n- Use yarn.\n" })).toMatchObject([
    {
      severity: "error",
      path: "CLAUDE.md",
      line: 3,
      agents: ["claude-code"],
      related: [{ path: "AGENTS.md", line: 1 }],
      message:
        "`Use yarn.` contradicts `Always use pnpm.` at `AGENTS.md:1`. Claude Code gets both rules throughout the repository. " +
        "Keep one of them, or say where each applies.",
    },
  ]);
});

test.each([
  ["Always use pnpm.", "Use yarn.", "error"],
  ["Always squash fixups.", "Never squash fixups.", "error"],
  ["You must use default exports in components.", "You must not use default exports in components.", "error"],
  ["Use npm to install dependencies.", "Use pnpm to install dependencies.", "error"],
  ["Use Pino.", "Use Winston.", "error"],
  ["Always use pnpm.", "Prefer yarn.", "warning"],
  ["Always use pnpm.", "When you are offline, use yarn.", "warning"],
  ["Always use pnpm.", "Usa siempre yarn para instalar las dependencias.", "error"],
])("%j against %j is graded %s", async (a, b, severity) => {
  const found = await conflicts({ "AGENTS.md": `# Rules\n${a}\n` }, { "AGENTS.md": `# Rules\n${a}\n# Tools\n${b}\n` });
  expect(found).toMatchObject([{ severity }]);
});

test.each([
  {
    name: "a new line above the old one",
    base: pnpm,
    head: { "AGENTS.md": "- Use yarn.\n- Always use pnpm.\n" },
    want: { line: 1, severity: "error" },
  },
  { name: "a nested file", base: pnpm, head: { "web/AGENTS.md": "Use yarn.\n" }, want: { path: "web/AGENTS.md" } },
  { name: "a new root rule", base: { "web/AGENTS.md": "Use yarn.\n" }, head: pnpm, want: { path: "AGENTS.md" } },
  {
    name: "a newly imported file",
    base: { "CLAUDE.md": "Always use pnpm.\n", "old.md": "Use yarn.\n" },
    head: { "CLAUDE.md": "Always use pnpm.\n\n@old.md\n" },
    want: { path: "old.md", severity: "error" },
  },
  {
    name: "different agents",
    base: pnpm,
    head: { "GEMINI.md": "Use yarn.\n" },
    want: { severity: "warning", message: expect.stringContaining("Gemini CLI") },
  },
  {
    name: "an untouched skill",
    base: { "CLAUDE.md": "Hello.\n", ".claude/skills/ship/SKILL.md": skill("Use yarn.") },
    head: { "CLAUDE.md": "Always use pnpm.\n" },
    want: { path: "CLAUDE.md", severity: "warning" },
  },
  {
    name: "globs that share a file",
    base: { "src/a.ts": "", ".claude/rules/a.md": scoped("src/**", "Indent with tabs.") },
    head: { ".claude/rules/b.md": scoped("**/*.ts", "Indent with spaces.") },
    want: { path: ".claude/rules/b.md" },
  },
  {
    name: "one cause, however often it is said",
    base: pnpm,
    head: { "AGENTS.md": "- Always use pnpm.\n- Use yarn.\n- Install with yarn.\n" },
    want: { line: 2 },
  },
])("reports $name", async ({ base, head, want }) => {
  expect(await conflicts(base, head)).toMatchObject([want]);
});

test.each([
  ["## Tooling", "error"],
  ["## When patching the importer", "warning"],
])("under %j and a file's own title, the same rules are graded %s", async (heading, severity) => {
  const base = { "AGENTS.md": "# Acme SDK for TypeScript\n\n- Always use pnpm.\n" };
  const head = { "CLAUDE.md": `# Field notes\n\n@AGENTS.md\n\n${heading}\n\n- Use yarn.\n` };
  expect(await conflicts(base, head)).toMatchObject([{ severity }]);
});

const both = { "AGENTS.md": "- Always use pnpm.\n- Use yarn.\n" };

test.each([
  { name: "sibling folders", base: { "a/AGENTS.md": "Always use pnpm.\n" }, head: { "b/AGENTS.md": "Use yarn.\n" } },
  { name: "an override", base: pnpm, head: { "web/AGENTS.md": "In this package, use yarn.\n" } },
  {
    name: "a root rule for another folder",
    base: { "AGENTS.md": "In `api/`, always use pnpm.\n" },
    head: { "web/AGENTS.md": "Use yarn.\n" },
  },
  {
    name: "globs with no file in common",
    base: { "a.ts": "", "b.py": "", ".claude/rules/a.md": scoped("*.ts", "Indent with tabs.") },
    head: { ".claude/rules/b.md": scoped("*.py", "Indent with spaces.") },
  },
  {
    name: "a rule for another language than the glob",
    base: { "b.py": "", "CLAUDE.md": "Indent TypeScript with tabs.\n" },
    head: { ".claude/rules/b.md": scoped("**/*.py", "Indent with spaces.") },
  },
  {
    name: "two skills",
    base: { ".claude/skills/a/SKILL.md": skill("Always use pnpm.") },
    head: { ".claude/skills/b/SKILL.md": skill("Use yarn.") },
  },
  {
    name: "MEMORY.md",
    base: { "CLAUDE.md": "Always use pnpm.\n\n@MEMORY.md\n" },
    head: { "MEMORY.md": "Use yarn.\n" },
  },
  { name: "an old conflict whose lines swap", base: both, head: { "AGENTS.md": "- Use yarn.\n- Always use pnpm.\n" } },
  {
    name: "an old conflict that moves to another file",
    base: { "CLAUDE.md": both["AGENTS.md"] },
    head: { "CLAUDE.md": "- Always use pnpm.\n\n@more.md\n", "more.md": "- Use yarn.\n" },
  },
])("stays silent on $name", async ({ base, head }) => {
  expect(await conflicts(base, head)).toEqual([]);
});

test("an audit reports an old conflict, and removing a side resolves it", async () => {
  expect(await audited("rule-conflict", both)).toMatchObject([{ line: 2 }]);
  expect((await reviewChange(both, pnpm)).resolved).toMatchObject([{ check: "rule-conflict" }]);
});

test("finds the one conflict among many near copies", async () => {
  const rules = (word) =>
    Array.from({ length: 300 }, (_, n) => `- ${word} call \`helper${n}${word}\` in handlers.`).join("\n");
  const base = { "AGENTS.md": `${rules("Always")}\n${rules("Never")}\n` };
  const head = { "AGENTS.md": `${base["AGENTS.md"]}- Never call \`helper250Always\` in handlers.\n` };
  expect(await conflicts(base, head)).toMatchObject([{ line: 601, related: [{ line: 251 }] }]);
});

test.each([
  ["consecutive lines of one paragraph", "Use pnpm.\n", "Use yarn.\n", ["error"]],
  [
    "the same condition",
    "- Always run the linter before committing.\n",
    "- Never run the linter before committing.\n",
    ["error"],
  ],
  [
    "another condition",
    "- Always run the linter before committing.\n",
    "- Never run the linter after committing.\n",
    [],
  ],
  ["a line that qualifies the last", "Use pnpm.\n", "Otherwise use yarn.\n", []],
])("a rule appended with %s", async (_, old, added, severities) => {
  const findings = await introduced("rule-conflict", { "AGENTS.md": old }, { "AGENTS.md": old + added });
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

test("two lists of needs do not conflict", async () => {
  const base = { "CLAUDE.md": "**Prerequisites**: Billing account ID (`account`)\n" };
  const rule = { ".claude/rules/eu.md": "**Prerequisites**: Billing account zone (`zone`)\n" };
  expect(await introduced("rule-conflict", base, rule)).toEqual([]);
});
