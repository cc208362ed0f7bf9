import { expect, test } from "vitest";
import { mended } from "../support/apply-edits.js";
import { audited, introduced } from "../support/review.js";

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
  expect(finding).toMatchObject({ path: "AGENTS.md", edits: [{ path: "CLAUDE.md", line: 2, endLine: 3 }] });
});

const drop = "- Drop and recreate the orders table from the seed.\n";

test.each([
  [
    "a link's target",
    { "AGENTS.md": "- Always read [the guide](a.md) first.\n- Always read [the guide](b.md) first.\n" },
  ],
  [
    "a reference's target",
    { "AGENTS.md": "- Always read [it][a] first.\n- Always read [it][b] first.\n\n[a]: a.md\n[b]: b.md\n" },
  ],
  ["the case of a flag", { "AGENTS.md": "- Never run `git branch -d` here.\n- Never run `git branch -D` here.\n" }],
  ["the case of a bare flag", { "AGENTS.md": "- Never pass -r to the copier.\n- Never pass -R to the copier.\n" }],
  ["a wildcard", { "AGENTS.md": "- Never commit `*.env` files.\n- Never commit `.env` files.\n" }],
  ["headings that oppose", { "AGENTS.md": `## Allowed\n${drop}`, "api/AGENTS.md": `## Forbidden\n${drop}` }],
  ["titles that oppose", { "CLAUDE.md": `# Staging\n${drop}`, ".claude/rules/a.md": `# Ask first\n${drop}` }],
  ["a heading higher up", { "AGENTS.md": `## Data\n${drop}`, "api/AGENTS.md": `## Never do this\n### Data\n${drop}` }],
  ["the part that they are for", { "AGENTS.md": `## Frontend\n${rule}## Backend\n${rule}` }],
  ["a bold line above", { "AGENTS.md": drop.slice(2), "api/AGENTS.md": `**Forbidden**\n\n${drop.slice(2)}` }],
  ["a sentence above", { "AGENTS.md": drop, "api/AGENTS.md": `The following needs approval.\n\n${drop}` }],
  ["XML tags", { "AGENTS.md": `<api>\n\n${rule}\n</api>\n\n<jobs>\n\n${rule}\n</jobs>\n` }],
  ["an exception", { "AGENTS.md": `${rule}  - The importer may.\n`, "api/AGENTS.md": rule }],
  ["the sides of a merge", { "AGENTS.md": `<<<<<<< HEAD\n${rule}\n=======\n${rule}\n>>>>>>> topic\n` }],
  ...[
    "Never edit `./schema.sql` by hand.",
    "Never edit `gen/` by hand.",
    "Never add a dependency to this package.",
    "Always read [the notes](notes.md) first.",
    "Always run `npm test` before you push.",
  ].map((text) => [
    `what "${text}" means in a folder`,
    { "AGENTS.md": `- ${text}\n`, "api/AGENTS.md": `- ${text}\n`, "api/gen/a.ts": "", "api/package.json": "{}" },
  ]),
])("tells apart rules that differ in %s", async (_, files) => {
  expect(await audited("duplicate-rule", files)).toEqual([]);
});

test.each([
  ["under another heading", `## Ledger\n${rule}`, `## Imports\n${rule}`],
  ["with other emphasis", rule, rule.replace("Never", "**NEVER**")],
  ["in a checklist", `## Checklist\n${rule}${other}`, `## Checklist\n${rule}- Tag the build.\n`],
  ["in a sequence", rule, `${rule}- Then post a correction.\n`],
  ["that the next paragraph explains", rule, `${rule}\nThis keeps the audit trail whole.\n`],
])("gives advice and no edit for a repeat %s", async (_, root, nested) => {
  const [finding] = await audited("duplicate-rule", { "AGENTS.md": root, "api/AGENTS.md": nested });
  expect(finding).not.toHaveProperty("edits");
});

test.each([
  ["not every Copilot reads", { "AGENTS.md": rule, ".github/copilot-instructions.md": rule + other }],
  ["is personal", { "CLAUDE.local.md": rule, "api/CLAUDE.md": rule }],
  ["a file in between may overrule", { "AGENTS.md": rule, "a/AGENTS.md": other, "a/b/AGENTS.md": rule }],
])("keeps a repeat whose twin %s", async (_, files) => {
  const [finding] = await audited("duplicate-rule", files);
  expect(finding).not.toHaveProperty("edits");
});

test("removes a section that only repeats, with its heading", async () => {
  const section = `## Checklist\n\n${rule}${other}\n`;
  const files = {
    "AGENTS.md": `# Shop\n\n${section}`,
    "api/AGENTS.md": `# API\n\n${section}## Routes\n\nVersion them.\n`,
  };
  const [finding] = await audited("duplicate-rule", files);
  expect((await mended(files, finding))["api/AGENTS.md"]).toBe("# API\n\n## Routes\n\nVersion them.\n");
});

test("two rules of a folder that Cursor picks by their descriptions may each say it", async () => {
  const both = (fields) => ({
    "api/.cursor/rules/sales.mdc": `---\n${fields}\n---\n${rule}`,
    "api/.cursor/rules/refunds.mdc": `---\n${fields}\n---\n${other}${rule}`,
  });
  expect(await audited("duplicate-rule", both("description: For bookings.\nalwaysApply: false"))).toEqual([]);
  expect(await audited("duplicate-rule", both("alwaysApply: true"))).toHaveLength(1);
});
