import { expect, test } from "vitest";
import { mended } from "../support/apply-edits.js";
import { audited, introduced } from "../support/review.js";

const CHECK = "bad-frontmatter";
const doc = (front) => `---\n${front}\n---\nVersion every route.\n`;
const RULE = ".claude/rules/api.md";
const MDC = ".cursor/rules/api.mdc";
const COPILOT = ".github/instructions/api.instructions.md";
const SKILL = ".claude/skills/ship/SKILL.md";
const CODEX = ".agents/skills/ship/SKILL.md";
const AGENT = ".claude/agents/tester.md";
const named = "name: ship\ndescription: Ships an order.";

test.each([
  [RULE, doc("globs: src/**/*.ts"), 2, 'paths: "src/**/*.ts"'],
  [RULE, doc("paths:\n  - src/**\n  - **/*.ts"), 4, '- "**/*.ts"'],
  [RULE, `\n${doc('paths: "src/**"')}`, 2, '---\npaths: "src/**"\n---\n\nVersion'],
  [COPILOT, doc("globs: src/**"), 2, 'applyTo: "src/**"'],
  [MDC, doc('alwaysApply: "true"'), 2, "alwaysApply: true"],
  [MDC, doc("alwaysApply: True"), 2, "alwaysApply: true"],
  [MDC, doc("always_apply: true"), 2, "alwaysApply: true"],
  [MDC, doc("paths:\n  - src/**\n  - lib/**"), 2, "globs: src/**,lib/**"],
  [MDC, doc("globs:\n- src/**"), 2, "globs: src/**"],
  [MDC, doc("description: >\n  Routes and\n  versions."), 2, "description: Routes and versions."],
  [
    MDC,
    "# Routes\n\nVersion them.\n---\nglobs: src/**\n---\n",
    4,
    "---\nglobs: src/**\n---\n# Routes\n\nVersion them.\n",
  ],
  [CODEX, `<!-- Ours. -->\n${doc(named)}`, 2, "---\n<!-- Ours. -->\n"],
])("mends %s: %j", async (path, text, line, fixed) => {
  const files = { [path]: text, "src/routes.ts": "" };
  const findings = await audited(CHECK, files);
  expect(findings).toMatchObject([{ path, line, severity: "warning" }]);
  expect((await mended(files, findings[0]))[path]).toContain(fixed);
});

test.each([
  [MDC, "Version every route.\n", "Cursor ignores the rule"],
  [MDC, doc("description: Routes --- all of them\nglobs: src/**"), "three dashes"],
  [SKILL, doc(`${named}\ntags: [a, b\n  x: "y`), "Claude Code lists the skill without its description"],
  [SKILL, `---\n${named}\n\nPack it.\n`, "never closed"],
  [CODEX, `\uFEFF${doc(named)}`, "byte-order mark"],
  [".gemini/skills/ship/SKILL.md", doc("description: Ships an order."), "has no `name`"],
  [".qwen/skills/ship/SKILL.md", doc("name: Ship It\ndescription: Ships."), "`name` needs"],
  [AGENT, doc("description: Runs tests."), "Claude Code ignores the sub-agent"],
  [".windsurf/rules/api.md", doc("trigger: glob"), "has no `globs`"],
])("reports %s: %j", async (path, text, words) => {
  expect(await audited(CHECK, { [path]: text })).toMatchObject([{ path, message: expect.stringContaining(words) }]);
});

test.each([
  [MDC, doc("description: Routes: all\nglobs: **/*.ts, *.tsx # typed\nalwaysApply: false")],
  [MDC, doc('globs: ["src/**", "lib/**"]')],
  [MDC, doc("description:\nglobs:\nalwaysApply: false")],
  [MDC, doc("description: >\n  Routes.\nalwaysApply: true")],
  [MDC, `\n${doc("alwaysApply: true")}`],
  [RULE, doc("paths: **/*.ts")],
  [RULE, doc('paths: "src/**"\nglobs: src/**')],
  [RULE, doc("globs: src/**\nalwaysApply: true")],
  [RULE, doc('globs: "**/*"')],
  [RULE, doc("description: [unclosed\n  x: 'y")],
  [RULE, "# Routes\n\n---\n\nVersion them.\n\n---\n"],
  [RULE, "Scope a rule:\n\n```\n---\npaths: src/**\n---\n```\n"],
  [RULE, '\uFEFF--- \r\npaths:\r\n\t- "src/**"\r\n---\t\r\nText.'],
  [SKILL, doc("description: Use when: an order is due.\nargument-hint: [id] [date]\nowner: shop")],
  [SKILL, "Pack it.\n"],
  [CODEX, doc("name: ship")],
  [CODEX, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"],
  [AGENT, "# Our sub-agents\n"],
  [COPILOT, doc("description: Routes.")],
])("leaves %s alone: %j", async (path, text) => {
  expect(await audited(CHECK, { [path]: text })).toEqual([]);
});

test("judges by each agent's own parser", async () => {
  const files = {
    [SKILL]: doc("name: ship\ndescription: Use when: an order is due."),
    ".github/context-review.yml": "agents: [copilot-cli]",
  };
  const [finding] = await audited(CHECK, files);
  expect(finding.agents).toEqual(["copilot-cli"]);
  await mended(files, finding);
});

test("says in one finding what each agent does", async () => {
  const [finding, ...others] = await audited(CHECK, { [SKILL]: `\n${doc(named)}`, "opencode.json": "{}" });
  expect(finding.message).toMatch(/Claude Code lists the skill without .*; opencode ignores the skill\./);
  expect(others).toEqual([]);
});

test("keeps the key that another agent reads from a shared rule", async () => {
  const files = { [MDC]: doc("globs: src/**"), [RULE]: { symlink: "../../.cursor/rules/api.mdc" }, "src/a.ts": "" };
  const [finding] = await audited(CHECK, files);
  expect((await mended(files, finding))[MDC]).toContain('globs: src/**\npaths: "src/**"');
});

test("does not report an old fault again", async () => {
  expect(
    await introduced(CHECK, { [RULE]: doc("globs: src/**") }, { [RULE]: doc("description: Routes.\nglobs: lib/**") }),
  ).toEqual([]);
});

test.each([
  [".windsurf/rules/a.md", "trigger: always", "`trigger` needs one of `always_on`"],
  [".kiro/steering/a.md", "inclusion: filematch", "`inclusion` needs one of"],
  [
    ".claude/skills/a/SKILL.md",
    "description: Counts.\ndisable_model_invocation: true",
    "Use `disable-model-invocation`",
  ],
  [".claude/agents/a.md", "name: a\ndescription: Counts.\nallowed-tools: Read", "Use `tools`"],
])("reports a line without effect in %s", async (path, keys, words) => {
  const findings = await introduced("bad-frontmatter", {}, { [path]: `---\n${keys}\n---\nCount the stock.\n` });
  expect(findings).toMatchObject([{ path, message: expect.stringContaining(words) }]);
  expect(findings[0].edits).toBeUndefined();
});

test.each([
  'description:  "Routes: all of them"',
  "description: Routes # note: all of them",
  "description: |\n  Routes.\n  - **All** of them",
  "metadata:\n  note: >\n    - **All** of them",
])("quotes the glob and leaves %j as it is", async (valid) => {
  const files = { [RULE]: doc(`${valid}\npaths:\n  - src/**\n  - **/*.ts`), "src/routes.ts": "" };
  const [finding] = await audited(CHECK, files);
  expect((await mended(files, finding))[RULE]).toBe(doc(`${valid}\npaths:\n  - src/**\n  - "**/*.ts"`));
});
