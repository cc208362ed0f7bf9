import { expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const CHECK = "deprecated-file";
const text = "Prices are integer cents.\n";

test.each([
  [".cursorrules", ".cursor/rules"],
  [".windsurfrules", ".windsurf/rules"],
  [".kilocoderules", ".kilo/rules"],
  [".junie/guidelines.md", "AGENTS.md"],
  [".github/chatmodes/plan.chatmode.md", ".github/agents"],
])("reports a new %s", async (path, successor) => {
  expect(await introduced(CHECK, {}, { [path]: text })).toMatchObject([
    { path, severity: "notice", message: expect.stringContaining(successor) },
  ]);
});

test("is silent about an edit to an old one", async () => {
  expect(await introduced(CHECK, { ".cursorrules": text }, { ".cursorrules": `${text}More.\n` })).toEqual([]);
});

test.each([
  ["a template", { "templates/web/.cursorrules": text }],
  ["a glossary", { "opencode.json": "{}", "CONTEXT.md": text }],
  ["a file that is hidden", { ".junie/guidelines.md": text, "AGENTS.md": "Other.\n" }],
])("leaves %s alone", async (_, files) => {
  expect(await audited(CHECK, files)).toEqual([]);
});
