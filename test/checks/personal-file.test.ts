import { expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const CHECK = "personal-file";

test.each(["CLAUDE.local.md", "api/CLAUDE.local.md", ".claude/settings.local.json", ".qwen/QWEN.local.md"])(
  "reports a new %s",
  async (path) => {
    expect(await introduced(CHECK, {}, { [path]: "{}" })).toMatchObject([{ path, severity: "warning" }]);
  },
);

test("names every agent that loads it", async () => {
  const files = { "CLAUDE.local.md": "Keep answers short.\n", ".cursor/mcp.json": "{}" };
  expect(await audited(CHECK, files)).toMatchObject([{ agents: ["claude-code", "cursor"] }]);
});

test("is silent about an edit to an old one", async () => {
  expect(await introduced(CHECK, { "CLAUDE.local.md": "One.\n" }, { "CLAUDE.local.md": "Two.\n" })).toEqual([]);
});

test.each(["CLAUDE.local.md.example", "examples/app/CLAUDE.local.md", "settings.local.json", "api/AGENTS.override.md"])(
  "leaves %s alone",
  async (path) => {
    expect(await audited(CHECK, { "CLAUDE.md": "Rule.\n", [path]: "Mine.\n" })).toEqual([]);
  },
);

test("does not say that a file applies where no agent in use loads it", async () => {
  const findings = await introduced(
    "personal-file",
    { "AGENTS.md": "Count in cents." },
    { "AGENTS.local.md": "Be brief." },
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining("Everyone who clones") }]);
});
