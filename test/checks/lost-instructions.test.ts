import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const rules = (count, verb = "is reconciled") =>
  Array.from({ length: count }, (_, n) => `- Account class ${n} ${verb} on day ${n} of the month.\n`).join("");
const skill = (body) => `---\nname: export\ndescription: Exports a ledger. Use when asked for CSV.\n---\n${body}`;
const ledger = { "CLAUDE.md": rules(40), ".claude/skills/export/SKILL.md": skill("Write one row for each entry.\n") };
const importing = { ...ledger, "CLAUDE.md": "@docs/rules.md\n", "docs/rules.md": rules(40) };
const scoped = { ".cursor/rules/a.mdc": `---\nglobs: "*.ts"\n---\n${rules(40)}`, ".cursor/mcp.json": "{}", "a.ts": "" };
const nested = { ...ledger, "CLAUDE.md": "Be brief.\n", "api/CLAUDE.md": rules(40), "api/a.ts": "" };
const lost = (base, changes) => introduced("lost-instructions", base, changes);

test.each([
  ["the root file is deleted", ledger, { "CLAUDE.md": null }, "CLAUDE.md"],
  ["it is gutted", ledger, { "CLAUDE.md": rules(3) }, "CLAUDE.md"],
  ["an import is dropped", importing, { "CLAUDE.md": "Be brief.\n" }, "docs/rules.md"],
  ["nothing names its new place", ledger, { "CLAUDE.md": "Be brief.\n", "docs/a.md": rules(40) }, "CLAUDE.md"],
  ["it moves to another agent's file", ledger, { "CLAUDE.md": "Be brief.\n", "GEMINI.md": rules(40) }, "CLAUDE.md"],
  [
    "an unrelated skill grows",
    ledger,
    { "CLAUDE.md": null, ".claude/skills/export/SKILL.md": skill("Quote each cell.\n".repeat(200)) },
    "CLAUDE.md",
  ],
  ["all scoped rules go", scoped, { ".cursor/rules/a.mdc": null }, ".cursor/rules/a.mdc"],
])("warns when %s", async (_, base, changes, path) => {
  expect(await lost(base, changes)).toMatchObject([{ path, severity: "warning" }]);
});

test.each([
  ["a third is trimmed", ledger, { "CLAUDE.md": rules(27) }],
  ["the file was small", { ...ledger, "CLAUDE.md": rules(5) }, { "CLAUDE.md": null }],
  ["it is rewritten", ledger, { "CLAUDE.md": rules(40, "gets closed") }],
  ["the agent is dropped", { "CLAUDE.md": rules(40) }, { "CLAUDE.md": null }],
  ["it moves behind an import", ledger, { "CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": rules(40) }],
  [
    "it moves to a skill, reworded",
    ledger,
    { "CLAUDE.md": "", ".claude/skills/export/SKILL.md": skill(rules(40, "closes")) },
  ],
  [
    "it moves to a skill's other file",
    ledger,
    {
      "CLAUDE.md": "",
      ".claude/skills/export/SKILL.md": skill("See the notes.\n"),
      ".claude/skills/export/notes.md": rules(40),
    },
  ],
  ["it moves to a named folder", ledger, { "CLAUDE.md": "Read the guides in docs/.\n", "docs/a.md": rules(40) }],
  ["an import becomes a pointer", importing, { "CLAUDE.md": "Read docs/rules.md first.\n" }],
  ["a broken import is the cause", importing, { "docs/rules.md": null }],
  ["a new file hides it", { "AGENTS.md": rules(40) }, { "CLAUDE.md": "Be brief.\n" }],
  ["its folder goes too", nested, { "api/CLAUDE.md": null, "api/a.ts": null }],
])("is silent when %s", async (_, base, changes) => {
  expect(await lost(base, changes)).toEqual([]);
});
