import { expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const RULES = { "AGENTS.md": "Prices are just cents. Each task has an owner.\n" };

test.each([
  ["uv", { "uv.lock": "" }],
  ["pnpm", { "package.json": '{ "packageManager": "pnpm@9.0.0" }' }],
  ["just", { justfile: "test:\n" }],
  ["task", { "Taskfile.yml": "version: 3\n" }],
  ["bun", { "web/bun.lock": "" }],
])("reports the adoption of %s", async (tool, changes) => {
  expect(await introduced("unnamed-tool", RULES, changes)).toMatchObject([
    { path: "AGENTS.md", severity: "notice", message: expect.stringContaining(`adopts ${tool} (`) },
  ]);
});

test.each([
  ["a standard tool", RULES, { "package-lock.json": "{}", Makefile: "all:\n" }],
  ["a tool that the change also names", RULES, { "uv.lock": "", "AGENTS.md": "Run `uv sync`.\n" }],
  ["a tool that an import names", { "CLAUDE.md": "@a.md\n", "a.md": "Run `just test`.\n" }, { justfile: "test:\n" }],
  ["a tool that was there", { ...RULES, "uv.lock": "1" }, { "uv.lock": "2" }],
  ["a further package of the same tool", { ...RULES, "uv.lock": "1" }, { "api/uv.lock": "2" }],
  ["the tool for a Rust project's website", { ...RULES, "Cargo.toml": "" }, { "pnpm-lock.yaml": "1" }],
  ["a tool in an example", RULES, { "examples/uv.lock": "", "a/b/yarn.lock": "" }],
  ["a repository without instructions", { "README.md": "Hello\n" }, { "uv.lock": "" }],
  [
    "a switch that is a mismatch",
    { "AGENTS.md": "Use yarn.\n", "yarn.lock": "1" },
    { "yarn.lock": null, "bun.lock": "" },
  ],
])("accepts %s", async (_, base, changes) => {
  expect(await introduced("unnamed-tool", base, changes)).toEqual([]);
});

test("names all such tools in one finding of an audit", async () => {
  const [finding, ...others] = await audited("unnamed-tool", { ...RULES, "uv.lock": "", justfile: "a:\n" });
  expect(others).toEqual([]);
  expect(finding.message).toContain("uses uv (`uv.lock`) and just (`justfile`)");
});
