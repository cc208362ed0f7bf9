import { expect, test } from "vitest";
import { mended } from "../support/apply-edits.js";
import { audited, introduced } from "../support/review.js";

const CHECK = "broken-import";
const guide = "Run the migrations before the tests.\n";

test.each([
  ["a missing document", { "CLAUDE.md": "@docs/setup.md" }, "error", "names no file"],
  ["one at the end of a sentence", { "CLAUDE.md": "Read @docs/setup.md." }, "error", "`@docs/setup.md` names no file"],
  ["a missing file in a real folder", { "CLAUDE.md": "@src/types.ts", "src/a.ts": "" }, "error", "names no file"],
  ["a path above the root", { "CLAUDE.md": "@../shared/rules.md" }, "error", "outside the repository"],
  ["an absolute path", { "CLAUDE.md": "@/Users/ana/rules.md" }, "error", "outside the repository"],
  ["a name with a space", { "CLAUDE.md": "@docs/set up.md", "docs/set up.md": guide }, "error", "ends at the space"],
  [
    "a loop of links",
    { "CLAUDE.md": "@a.md", "a.md": { symlink: "b.md" }, "b.md": { symlink: "a.md" } },
    "error",
    "loop",
  ],
  ["a glob", { "CLAUDE.md": "@docs/*.md", "docs/a.md": guide }, "warning", "is a glob"],
  ["a type that is passed over", { "CLAUDE.md": "@rules/a.mdc", "rules/a.mdc": guide }, "warning", "type of file"],
  ["a file in Aider's settings", { ".aider.conf.yml": "read: [CONVENTIONS.md]" }, "error", "The path `CONVENTIONS.md`"],
  ["a file in opencode's settings", { "opencode.json": '{"instructions":["docs/a.md"]}' }, "error", "opencode"],
  ["a second-hand fact only as a warning", { ".kiro/steering/api.md": "#[[file:api.yaml]]" }, "warning", "Kiro"],
])("reports %s", async (_, files, severity, words) => {
  expect(await audited(CHECK, files)).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test.each([
  "Use @scope/package and @types/node.",
  "Charts come from @acme/chart.js here.",
  "See @acme/ui/README.md.",
  "Ask @alice, @john.doe or @org/team.",
  "Mail dev@example.md or anyone @example.com.",
  "Mark slow tests with @pytest.mark.slow.",
  "@~/.claude/mine.md",
  "@notes/private.md",
  "@team.local.md",
  "@node_modules/tool/rules.md",
  "Import from @/components/Button.tsx or @/lib.",
  "The code is in @src/ and @src.",
  "Write @path/to/file.md or @docs/<topic>.md.",
  "`@docs/gone.md`\n\n```\n@docs/gone.md\n```",
  "<!-- @docs/gone.md -->",
  "(@docs/gone.md)",
  "@src/code.ts",
])("leaves %j alone", async (text) => {
  const files = {
    "CLAUDE.md": text,
    ".gitignore": "notes/\n",
    "package.json": '{"dependencies":{"@acme/ui":"1"}}',
    "src/code.ts": "// @see ./x\n// @docs/gone.md\n",
  };
  expect(await audited(CHECK, files)).toEqual([]);
});

test("leaves an agent without imports, a cycle and a file that arrives anyway alone", async () => {
  expect(await audited(CHECK, { "AGENTS.md": "@docs/gone.md" })).toEqual([]);
  expect(await audited(CHECK, { "CLAUDE.md": "@a.md", "a.md": "@CLAUDE.md" })).toEqual([]);
  expect(await audited(CHECK, { ".claude/rules/a.md": "@.claude/rules/b.md", ".claude/rules/b.md": guide })).toEqual(
    [],
  );
});

test("reports the fifth hop unless a shorter way leads there", async () => {
  const chain = Object.fromEntries([1, 2, 3, 4].map((hop) => [`${hop}.md`, `@${hop + 1}.md`]));
  const files = { ...chain, "5.md": guide, "CLAUDE.md": "@1.md" };
  expect(await audited(CHECK, files)).toMatchObject([{ path: "4.md", severity: "error" }]);
  expect(await audited(CHECK, { ...files, "CLAUDE.md": "@1.md\n@5.md" })).toEqual([]);
});

test("names all agents in one finding", async () => {
  const files = { "CLAUDE.md": "@team.md", "GEMINI.md": "@team.md", "team.md": "Text.\n\n@./setup.md" };
  expect(await audited(CHECK, files)).toMatchObject([
    { path: "team.md", line: 3, agents: ["claude-code", "gemini-cli"] },
  ]);
});

test("follows a renamed target, and blames the rename", async () => {
  const base = { "CLAUDE.md": "See @./docs/setup.md, then @./docs/setup.md.\n", "docs/setup.md": guide };
  const changes = { "docs/setup.md": null, "docs/install.md": guide };
  const [finding] = await introduced(CHECK, base, changes);
  expect(finding.cause).toEqual({ path: "docs/setup.md", side: "base" });
  expect(finding.message).toBe(
    "The import `@./docs/setup.md` names a file that this change renames to `docs/install.md`. Its text never reaches Claude Code. Change it to `@./docs/install.md`.",
  );
  expect((await mended({ ...base, ...changes }, finding))["CLAUDE.md"]).toBe(
    "See @./docs/install.md, then @./docs/install.md.\n",
  );
});

test("reports a removed target that does not look like a path", async () => {
  expect(await introduced(CHECK, { "CLAUDE.md": "@Makefile", Makefile: "all:" }, { Makefile: null })).toHaveLength(1);
});

test("does not call a moved fault new", async () => {
  expect(await introduced(CHECK, { "CLAUDE.md": "@a.md" }, { "CLAUDE.md": "# Notes\n\nSee @a.md." })).toEqual([]);
});

test.each([
  ["GEMINI.md", "Follow @docs/a.md.", "Follow @docs/a.md"],
  ["GEMINI.md", "Follow @docs/a.md: always.", "Follow @docs/a.md : always."],
  ["GEMINI.md", "Follow @docs/a.md#tests now", "Follow @docs/a.md now"],
  ["CLAUDE.md", "@docs/A.md", "@docs/a.md"],
  ["CLAUDE.md", "@docs/a", "@docs/a.md"],
  ["CLAUDE.md", "@/docs/a.md", "@docs/a.md"],
  [".claude/CLAUDE.md", "@docs/a.md", "@../docs/a.md"],
])("mends %s: %s", async (path, text, fixed) => {
  const files = { [path]: text, "docs/a.md": guide };
  const [finding] = await audited(CHECK, files);
  expect((await mended(files, finding))[path]).toBe(fixed);
});

test("offers no edit that would break the import for another agent", async () => {
  const link = { symlink: "ai/main.md" };
  const files = { "CLAUDE.md": link, "GEMINI.md": link, "ai/main.md": "@extra.md", "ai/extra.md": guide };
  const [finding] = await audited(CHECK, files);
  expect(finding.agents).toEqual(["gemini-cli"]);
  expect(finding.edits).toBeUndefined();
});

test("sends the reader to the source of generated text", async () => {
  const files = {
    "CLAUDE.md": "<!-- Source: .ruler/team.md -->\n\n@docs/A.md",
    ".ruler/team.md": "@docs/A.md",
    "docs/a.md": guide,
  };
  const [finding] = await audited(CHECK, files);
  expect(finding.message).toContain("edit `.ruler/team.md` and run `ruler apply`");
  expect(finding.edits).toBeUndefined();
});

test.each(["Follow the guide (@docs/style.md).", "See:@docs/style.md", "@import docs/style.md"])(
  "warns that %j imports nothing",
  async (text) => {
    const files = { "CLAUDE.md": text, "docs/style.md": "Prices are integer cents.\n" };
    expect(await introduced("broken-import", {}, files)).toMatchObject([{ path: "CLAUDE.md", severity: "warning" }]);
    expect(await introduced("broken-import", {}, { ...files, "CLAUDE.md": `${text}\n\n@docs/style.md` })).toEqual([]);
    expect(await introduced("broken-import", {}, { ...files, "CLAUDE.md": `\`${text}\`` })).toEqual([]);
  },
);

test("mends the import alone, not a code span or a longer path on its line", async () => {
  const line = (path) => `@${path} (once \`@./a.md\`) and @./a.md.txt\n`;
  const base = { "CLAUDE.md": line("./a.md"), "a.md": "Cents.\n", "a.md.txt": "UTC.\n" };
  const [{ edits }] = await introduced("broken-import", base, { "a.md": null, "b.md": "Cents.\n" });
  expect(edits).toMatchObject([{ lines: [line("./b.md").trim()] }]);
});
