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

const SKILL = ".claude/skills/ship/SKILL.md";
const lines = (...texts) => `${texts.join("\n")}\n`;

test.each([
  {
    name: "a skill against its own reference",
    base: { [SKILL]: skill("Always sign the tag."), ".claude/skills/ship/tags.md": "# Tags\n" },
    head: { ".claude/skills/ship/tags.md": "# Tags\n\nNever sign the tag.\n" },
    want: { path: ".claude/skills/ship/tags.md", related: [{ path: SKILL }], severity: "warning" },
  },
  {
    name: "a skill that a plugin ships",
    base: { "CLAUDE.md": "Hello.\n", "kit/.claude-plugin/plugin.json": '{"name":"kit"}' },
    head: { "kit/skills/ship/SKILL.md": skill("- Always sign the tag.\n- Never sign the tag.") },
    want: { path: "kit/skills/ship/SKILL.md", line: 6, severity: "error" },
  },
  {
    name: "a count against its list",
    base: { "AGENTS.md": lines("There are two queues:", "", "- mail", "- billing") },
    head: { "AGENTS.md": lines("There are two queues:", "", "- mail", "- billing", "- search") },
    want: { line: 1, related: [{ line: 5 }], message: expect.stringContaining("`two queues` introduces a list of 3") },
  },
  {
    name: "a heading's count against its table",
    base: { "AGENTS.md": "# Ledger\n" },
    head: {
      "AGENTS.md": lines("## Queues (3 queues)", "| Name | Owner |", "|-|-|", "| mail | web |", "| billing | api |"),
    },
    want: { line: 1, related: [{ line: 5 }] },
  },
  {
    name: "a count above the total",
    base: { "AGENTS.md": "The suite has 240 specs in total.\n" },
    head: { "AGENTS.md": "The suite has 240 specs in total.\n\nCI runs 310 specs.\n" },
    want: { line: 3, related: [{ line: 1 }] },
  },
  {
    name: "a banned command in the file's own example",
    base: { "AGENTS.md": "Never run `git add -A`.\n" },
    head: { "AGENTS.md": lines("Never run `git add -A`.", "", "To commit:", "", "```sh", "git add -A", "```") },
    want: { line: 6, related: [{ line: 1 }] },
  },
  {
    name: "a banned command in a fence of tildes",
    base: { "AGENTS.md": "Never run `git add -A`.\n" },
    head: { "AGENTS.md": lines("Never run `git add -A`.", "", "To commit:", "", "~~~ sh", "git add -A", "~~~") },
    want: { line: 6, related: [{ line: 1 }] },
  },
  {
    name: "the echo of a count",
    base: { "AGENTS.md": lines("Billing has 4 queues today.", "", "Drain the 4 queues first.") },
    head: { "AGENTS.md": lines("Billing has 5 queues today.", "", "Drain the 4 queues first.") },
    want: { line: 1, related: [{ line: 3 }], message: expect.stringContaining("replaces `4 queues` with `5 queues`") },
  },
  {
    name: "the echo of a value",
    base: { "AGENTS.md": lines("Alerts fire at saturation 80%.", "", "- [ ] Check saturation 80%") },
    head: { "AGENTS.md": lines("Alerts fire at saturation 90%.", "", "- [ ] Check saturation 80%") },
    want: { line: 1, related: [{ line: 3 }] },
  },
  {
    name: "once a number that is both a count and a value",
    base: { "AGENTS.md": lines("The probe waits 45 seconds at start.", "", "Note that it waits 45 seconds.") },
    head: { "AGENTS.md": lines("The probe waits 15 seconds at start.", "", "Note that it waits 45 seconds.") },
    want: { line: 1, related: [{ line: 3 }] },
  },
  {
    name: "the echo of a command",
    base: { "AGENTS.md": lines("Seed the ledger with `ops seed --all` first.", "", "After a reset: `ops seed`") },
    head: { "AGENTS.md": lines("Seed the ledger with `ledger seed --all` first.", "", "After a reset: `ops seed`") },
    want: { line: 1, related: [{ line: 3 }] },
  },
])("reports $name, citing both places", async ({ base, head, want }) => {
  expect(await conflicts(base, head)).toMatchObject([want]);
});

test.each([
  ["a list that fits its count", lines("There are two queues:", "", "- mail", "- billing")],
  ["an item that names two", lines("There are three queues:", "", "- mail and search", "- billing")],
  [
    "a table with a column for each",
    lines("## The two modes", "| | a | b |", "|-|-|-|", "| x | 1 | 2 |", "| y | 1 | 2 |", "| z | 1 | 2 |"),
  ],
  ["a limit above a list", lines("Pick at most two queues:", "", "- mail", "- billing", "- search")],
  ["a part of the total", lines("The suite has 240 specs in total.", "", "Billing has 31 specs.")],
  [
    "a banned command shown as wrong",
    lines("Never run `git add -A`.", "", "To commit:", "```sh", "git add -A # wrong", "```"),
  ],
  [
    "a longer flag",
    lines("Never run `git push --force`.", "", "To push:", "```sh", "git push --force-with-lease", "```"),
  ],
])("stays silent on %s", async (_, text) => {
  expect(await audited("rule-conflict", { "AGENTS.md": text })).toEqual([]);
});

test.each([
  ["is corrected everywhere", lines("Run `ledger seed` on a fresh clone.", "", "After a reset: `ledger seed`")],
  ["only gains a qualifier", lines("Run `bin/ops seed` on a fresh clone.", "", "After a reset: `ops seed`")],
])("a literal that %s leaves no echo", async (_, text) => {
  const base = { "AGENTS.md": lines("Run `ops seed` on a fresh clone.", "", "After a reset: `ops seed`") };
  expect(await conflicts(base, { "AGENTS.md": text })).toEqual([]);
});

test("leaves a moved path to stale-path, also where it is written from a folder below the root", async () => {
  const textOf = (first) => lines(`The types are in \`${first}\` today.`, "", "Regenerate `lib/types.go` last.");
  const base = { "AGENTS.md": textOf("lib/types.go"), "shop/lib/types.go": "package lib\n" };
  const head = { "AGENTS.md": textOf("core/types.go"), "shop/lib/types.go": null, "core/types.go": "package lib\n" };
  expect(await conflicts(base, head)).toEqual([]);
});

test.each([
  ["other rules come and go", `- Use tabs.\n${both["AGENTS.md"]}- Never use Bun.\n`],
  ["one of its sentences is repeated", `${both["AGENTS.md"]}- Install with yarn.\n`],
  ["its lines get CRLF endings", both["AGENTS.md"].replaceAll("\n", "\r\n")],
])("an old conflict is neither new nor resolved when %s", async (_, text) => {
  const { findings, resolved } = await reviewChange(both, { "AGENTS.md": text });
  expect([...findings, ...resolved].filter(({ check }) => check === "rule-conflict")).toEqual([]);
});

// Acceptances hang on these, which version 0.1.0 gave.
test.each([
  ["Always use pnpm.", "Use yarn.", "3128e4ea3e8e550b"],
  ["Indent with tabs.", "Never use tabs.", "d18122cdee32b091"],
  ["Use 2 spaces for indentation.", "Use 4 spaces for indentation.", "026913636a897975"],
  ["Use camelCase for variables.", "Use snake_case for variables.", "998256b946e27a92"],
  ["Write comments in English.", "Write comments in Spanish.", "f9a1f4467ca985e2"],
  ["Keep lines under 80 characters.", "Line length: 120", "ab35917ba7578c67"],
  ["Use Node 18.", "Use Node 22.", "c2bc88a828103a08"],
  ["Set the request timeout to 30 seconds.", "Set the request timeout to 60 seconds.", "b97d51f16bd65408"],
  ["Always use semicolons.", "Never use semicolons.", "ee660b34362e6bb9"],
  ["Always write tests for new features.", "Never write tests for new features.", "1dc10c42110eb1a6"],
  ["Use `console.log` for debugging.", "Never use `console.log`.", "e182e2b7d6ea8e63"],
  ["Usa siempre pnpm.", "Usa siempre yarn.", "3128e4ea3e8e550b"],
])("%j against %j keeps its fingerprint", async (a, b, fingerprint) => {
  const base = { "AGENTS.md": `${a}\n`, "CLAUDE.md": "@AGENTS.md\n" };
  expect(await conflicts(base, { "CLAUDE.md": `@AGENTS.md\n\n${b}\n` })).toMatchObject([{ fingerprint }]);
});

test.each([
  ["Always use pnpm.", "Usa siempre yarn."],
  ["Always write tests for new features.", "_Never_ write tests\nfor new features."],
  ["Use `console.log` for debugging.", "Never use `console.log`."],
  ["Keep lines under 80 characters.", "Line length: 120"],
])("%j in the root meets %j in an untouched package", async (added, old) => {
  const base = { "AGENTS.md": "# Rules\n", "api/AGENTS.md": `${old}\n` };
  expect(await conflicts(base, { "AGENTS.md": `# Rules\n\n${added}\n` })).toMatchObject([
    { related: [{ path: "api/AGENTS.md" }] },
  ]);
});

test("a rule on a topic that is also spelt as a flag is held against a skill that lacks the flag", async () => {
  const base = { "CLAUDE.md": "# Shop\n", ".claude/skills/ship/SKILL.md": skill("Tag the release.") };
  expect(await conflicts(base, { "CLAUDE.md": "# Shop\n\nAlways pin an exact version of a dependency.\n" })).toEqual(
    [],
  );
});
