import { describe, expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

// " word" is one token.
const text = (tokens) => `word${" word".repeat(tokens - 1)}\n`;
const POLICY = ".github/context-review.yml";

test.each([
  { base: 500, head: 1500, want: [] },
  { base: 500, head: 1501, want: ["warning"] },
  { base: 9900, head: 10_000, want: [] },
  { base: 9900, head: 10_001, want: ["warning"] },
  { base: 9500, head: 10_600, want: ["error"] },
  { base: 11_000, head: 11_100, want: [] },
  { base: 11_000, head: 11_101, want: ["warning"] },
  { base: 20_000, head: 20_100, want: [] },
  { base: 20_000, head: 20_101, want: ["error"] },
  { base: 11_000, head: 12_001, want: ["error"] },
  { base: 15_000, head: 12_000, want: [] },
  { base: 0, head: 300, want: [] },
  { base: 0, head: 3000, want: ["notice"] },
  { base: 0, head: 10_001, want: ["error"] },
  { base: 900, head: 901, policy: "budget: { ceiling: 800 }", want: ["error"] },
  { base: 900, head: 850, policy: "budget: { ceiling: 800 }", want: [] },
  { base: 100, head: 200, policy: "budget: { growth: 50 }", want: ["warning"] },
  { base: 100, head: 200, policy: "budget: { agents: { claude-code: { ceiling: 150 } } }", want: ["error"] },
  { base: 100, head: 200, policy: "budget: { agents: { codex: { ceiling: 150 } } }", want: [] },
])("$base to $head tokens ($policy) gives $want", async ({ base, head, policy = null, want }) => {
  const before = { "CLAUDE.md": base ? text(base) : null, [POLICY]: policy };
  const findings = await introduced("token-budget", before, { "CLAUDE.md": text(head) });
  expect(findings.map(({ severity }) => severity)).toEqual(want);
});

test("sits on the added import, however deep the text lies", async () => {
  const base = { "CLAUDE.md": "# Shop\n", "a.md": "@b.md\n", "b.md": text(2000) };
  const [finding] = await introduced("token-budget", base, { "CLAUDE.md": "# Shop\n\nBe brief.\n\n@a.md\n" });
  expect(finding).toMatchObject({ path: "CLAUDE.md", line: 5, message: expect.stringContaining("by loading `b.md`") });
});

test("sits on the longest addition of an imported file, for all its agents", async () => {
  const base = { "CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "# Shop\n\nOld.\n" };
  const findings = await introduced("token-budget", base, { "AGENTS.md": `# Shop\n\nNew.\n\nOld.\n\n${text(1200)}` });
  expect(findings).toMatchObject([{ path: "AGENTS.md", line: 7, agents: ["claude-code", "codex"] }]);
});

test("blames the removal that lets an untouched file load", async () => {
  const findings = await introduced(
    "token-budget",
    { "CLAUDE.md": "# Shop\n", "AGENTS.md": text(2000) },
    { "CLAUDE.md": null },
  );
  expect(findings).toMatchObject([{ path: "AGENTS.md", cause: { path: "CLAUDE.md", side: "base" } }]);
});

test("an audit reports a total over the ceiling, and coming under it resolves that", async () => {
  const base = { "CLAUDE.md": text(10_500) };
  expect(await audited("token-budget", base)).toMatchObject([{ severity: "warning", path: "CLAUDE.md" }]);
  expect((await reviewChange(base, { "CLAUDE.md": text(9000) })).resolved).toMatchObject([{ check: "token-budget" }]);
  expect((await reviewChange(base, { "CLAUDE.md": text(10_400) })).resolved).toEqual([]);
});

const rule = (glob, tokens) => `---\npaths: "${glob}"\n---\n${text(tokens)}`;
const shop = { "CLAUDE.md": text(10), "src/a.ts": "", "api/a.py": "", "web/a.ts": "" };
const grown = async (base, changes) =>
  (await introduced("token-budget", { ...shop, ...base }, changes)).map(({ path, severity }) => `${path} ${severity}`);

describe("a rule that matches nearly every file", () => {
  const sources = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`src/${n}.ts`, ""]));

  test.each([
    ["**/*", {}, true],
    ["**/*.*", {}, true],
    ["src/**", sources, true],
    ["**/*.ts", {}, false],
    ["api/**", sources, false],
  ])("%s counts as always loaded, or not", async (glob, files, counts) => {
    const findings = await grown(files, { ".claude/rules/a.md": rule(glob, 1500) });
    expect(findings).toEqual(counts ? [".claude/rules/a.md warning"] : []);
  });

  test("counts towards the ceiling, and grows by having its globs widened", async () => {
    const base = { ".claude/rules/a.md": rule("api/**", 11_000) };
    const widened = { ".claude/rules/a.md": rule("**/*", 11_000) };
    expect(await grown(base, widened)).toEqual([".claude/rules/a.md error"]);
    expect(await audited("token-budget", { ...shop, ...widened })).toHaveLength(1);
  });

  test("is no growth when other files come and go", async () => {
    expect(await grown({ ".claude/rules/a.md": rule("src/**", 1500) }, { ...sources, "CLAUDE.md": text(11) })).toEqual(
      [],
    );
  });
});

test.each([
  ["twice the budget", {}, { "api/CLAUDE.md": text(2000) }, []],
  ["more", {}, { "api/CLAUDE.md": text(2001) }, ["api/CLAUDE.md warning"]],
  ["more for Codex", { "AGENTS.md": text(9) }, { "api/AGENTS.md": text(2001) }, ["api/AGENTS.md warning"]],
  [
    "a new import",
    { "api/CLAUDE.md": "Hi.\n", "a.md": text(2001) },
    { "api/CLAUDE.md": "@../a.md\n".repeat(2) },
    ["api/CLAUDE.md warning"],
  ],
  ["files that never meet", {}, { "api/CLAUDE.md": text(1500), "web/CLAUDE.md": text(1500) }, []],
  [
    "files that arrive together",
    {},
    { "api/CLAUDE.md": text(1600), ".claude/rules/a.md": rule("**/*.py", 1500) },
    ["api/CLAUDE.md warning"],
  ],
  ["a move from the root", { "CLAUDE.md": text(5000) }, { "CLAUDE.md": text(10), "api/CLAUDE.md": text(5500) }, []],
  [
    "a move between folders",
    { "web/CLAUDE.md": text(5000) },
    { "web/CLAUDE.md": text(10), "api/CLAUDE.md": text(5000) },
    [],
  ],
  [
    "far more than moved",
    { "CLAUDE.md": text(500) },
    { "CLAUDE.md": text(10), "api/CLAUDE.md": text(5000) },
    ["api/CLAUDE.md warning"],
  ],
])("scoped growth: %s", async (_, base, changes, findings) => {
  expect(await grown(base, changes)).toEqual(findings);
});

test("the policy's ignore hides no growth", async () => {
  expect(await grown({ [POLICY]: "ignore: ['*.md']" }, { "CLAUDE.md": text(2000) })).toEqual(["CLAUDE.md warning"]);
});

test.each([
  ["trimming", { "big.md": text(12_000) }],
  ["replacing", { "CLAUDE.md": "@short.md\n", "big.md": null, "short.md": text(12_000) }],
])("%s a file that was too large to read is not growth", async (_, changes) => {
  const { findings, agents } = await reviewChange({ "CLAUDE.md": "@big.md\n", "big.md": text(220_000) }, changes);
  expect(findings).toEqual([]);
  expect(agents[0].alwaysLoaded.head).toBeLessThan(agents[0].alwaysLoaded.base);
});

describe("a folder's ceiling", () => {
  const base = { [POLICY]: "budget: { paths: { api: { ceiling: 500 } } }", "api/CLAUDE.md": text(400) };

  test.each([
    ["its own file within it", { "api/CLAUDE.md": text(490) }, []],
    ["its own file", { "api/CLAUDE.md": text(491) }, ["api/CLAUDE.md error"]],
    ["the root's file", { "CLAUDE.md": text(200) }, ["CLAUDE.md error"]],
    ["a rule for its files", { ".claude/rules/a.md": rule("**/*.py", 200) }, [".claude/rules/a.md error"]],
    ["a rule for others", { ".claude/rules/a.md": rule("**/*.ts", 200) }, []],
    ["another folder", { "web/CLAUDE.md": text(900) }, []],
    ["an agent started there", { "api/AGENTS.md": text(501) }, ["api/AGENTS.md error"]],
  ])("and %s", async (_, changes, findings) => {
    expect(await grown(base, changes)).toEqual(findings);
  });

  test("holds for each folder of a pattern, with one finding for one cause", async () => {
    const files = { ...shop, [POLICY]: "budget: { paths: { '*': { ceiling: 100 } } }", "web/CLAUDE.md": text(50) };
    const [finding, ...others] = await introduced("token-budget", files, { "CLAUDE.md": text(110) });
    expect(others).toEqual([]);
    expect(finding.message).toContain(
      "100 tokens to the work of Claude Code in `web/`. That makes 160, over the ceiling of 100",
    );
  });

  test("is in an audit, and lets an excess shrink", async () => {
    const over = { ...shop, ...base, "api/CLAUDE.md": text(900) };
    expect(await audited("token-budget", over)).toMatchObject([{ path: "api/CLAUDE.md", severity: "error" }]);
    expect(await grown(over, { "api/CLAUDE.md": text(800) })).toEqual([]);
  });
});
