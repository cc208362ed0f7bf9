import { describe, expect, test } from "vitest";
import { audit, explain, review } from "../../src/index.js";
import { POLICY_PATH } from "../../src/policy/policy.js";
import { reviewChange, treeOf } from "../support/review.js";

const YAML_PATH = ".github/context-review.yaml";
const base = { "CLAUDE.md": "# Shop\n" };
const broken = { "CLAUDE.md": "# Shop\n\n@docs/setup.md\n" };
const under = (policy, changes = broken, options = {}) =>
  reviewChange({ ...base, [POLICY_PATH]: policy }, changes, options);
const graded = ({ findings }) => findings.map(({ check, severity }) => `${check} ${severity}`);

test("a pull request cannot loosen its own gate", async () => {
  const { conclusion, notes } = await under(null, { ...broken, [POLICY_PATH]: "mode: advisory\n" });
  expect(conclusion).toBe("failure");
  expect(notes).toEqual([expect.stringContaining("adds the policy")]);
});

test.each([
  ["mode: advisory", "neutral", ["broken-import error"]],
  ["checks: { broken-import: warning }", "success", ["broken-import warning"]],
  ["checks: { broken-import: off }", "success", []],
  ["ignore: ['*.md']", "success", []],
  ["ignore: [docs]", "failure", ["broken-import error"]],
  ["agents: { claude-code: off }", "success", []],
])("%s", async (policy, conclusion, findings) => {
  const result = await under(policy);
  expect([result.conclusion, graded(result)]).toEqual([conclusion, findings]);
});

test("policyFrom replaces the base's policy", async () => {
  const policyFrom = treeOf({ [POLICY_PATH]: "mode: advisory" });
  expect((await review(treeOf(base), treeOf(broken), { policyFrom })).conclusion).toBe("neutral");
});

test("listed agents join the detected ones", async () => {
  const { agents } = await under("agents: [copilot-cli]", {});
  expect(agents.map(({ id }) => id)).toEqual(["claude-code", "copilot-cli"]);
});

test(".yaml is read, and .yml wins over it", async () => {
  const files = { ...base, [YAML_PATH]: "mode: advisory" };
  expect((await reviewChange(files, broken)).conclusion).toBe("neutral");
  expect((await reviewChange({ ...files, [POLICY_PATH]: "" }, broken)).conclusion).toBe("failure");
  expect((await under("", { [YAML_PATH]: "" })).notes).toEqual([expect.stringContaining("is not read")]);
});

describe("a policy with a problem", () => {
  test.each([
    ["warns other changes", { "a.txt": "a" }, ["policy warning"]],
    ["warns an edit that leaves it", { [POLICY_PATH]: "judge: false\nmod: enforce" }, ["policy warning"]],
    ["passes its repair", { [POLICY_PATH]: "mode: enforce" }, []],
    ["passes its removal", { [POLICY_PATH]: null }, []],
    ["fails a new problem", { [POLICY_PATH]: "mode: enforced" }, ["policy error"]],
  ])("%s", async (_, changes, findings) => {
    expect(graded(await under("mod: enforce", changes))).toEqual(findings);
  });

  test.each([".github/context_review.yml", ".github/context-review.yml.txt", ".context-review.yml"])(
    "is misnamed as %s",
    async (path) => {
      const files = { [path]: "mode: advisory" };
      expect((await reviewChange(base, files)).findings).toMatchObject([{ path, severity: "error" }]);
      expect(graded(await reviewChange({ ...base, ...files }, {}))).toEqual(["policy warning"]);
    },
  );

  test("names a folder that is not there", async () => {
    const { findings } = await under(null, { [POLICY_PATH]: "budget:\n  paths:\n    webb: { ceiling: 9 }" });
    expect(findings).toMatchObject([{ line: 3, message: expect.stringContaining("`webb` is not in the repository") }]);
  });
});

test.each([
  [null, "mode: advisory\nchecks: { secret: off }", "`mode` and `checks.secret`"],
  [null, "checks: { token-budget: warning }", "`checks.token-budget`"],
  ["checks: { long-file: error }", null, "`checks.long-file`"],
  [null, "budget: { growth: 1001, ceiling: 20k }", "`budget.growth` and `budget.ceiling`"],
  ["budget: { ceiling: 10k }", "", "`budget.ceiling`"],
  [
    "budget: { ceiling: 5k }",
    "budget: { ceiling: 5k, agents: { codex: { ceiling: 6k } } }",
    "`budget.agents.codex.ceiling`",
  ],
  ["budget: { paths: { web: { ceiling: 5k } } }", "", "`budget.paths.web.ceiling`"],
  ["ignore: a", "ignore: a, b", "`ignore`"],
  ["ignore: '*.md'", "ignore: '**/*.md'", "`ignore`"],
  ["own: templates\nlinks: { a: b }", "", "`own` and `links.a`"],
  ["agents: codex", "agents: { zed: off }", "`agents.codex` and `agents.zed`"],
  ["accept: others\njudge: code", "comments: none\njudge: true", "`accept`, `comments` and `judge`"],
  ["locked: checks", "locked: checks.secret", "`locked`"],
  [null, "checks: { secret: error, stale-path: warning }\nbudget: { ceiling: 10k }\njudge: true", undefined],
  ["mode: advisory\nignore: docs\nchecks: { secret: off }", "ignore: docs/old/**", undefined],
])("from %j to %j loosens %s", async (before, after, keys) => {
  const { findings } = await under(before, { [POLICY_PATH]: after });
  const message = expect.stringContaining(`loosens the policy at ${keys}.`);
  expect(findings).toMatchObject(keys ? [{ check: "policy", severity: "warning", message }] : []);
});

describe("under an owner's policy", () => {
  const owned = (content, policy, changes = broken) =>
    under(policy, changes, { orgPolicy: { name: "acme/.github", content } });
  const grown = { "CLAUDE.md": "word ".repeat(300) };

  test.each([
    ["mode: advisory", null, "neutral"],
    ["mode: advisory", "judge: false", "failure"],
    ["mode: advisory", "_extends: .github", "neutral"],
    ["mode: advisory", "_extends: .github\nmode: enforce", "failure"],
    ["ignore: CLAUDE.md", "_extends: .github\nignore: docs", "success"],
    ["mode: advisory\nlocked: mode", "judge: false", "failure"],
    ["locked: mode", "mode: advisory", "failure"],
    ["locked: mode", "_extends: .github\nmode: advisory\nlocked: []", "failure"],
    ["locked: checks", "checks: { broken-import: off }", "failure"],
    ["locked: checks.secret", "checks: { broken-import: off }", "success"],
    ["locked: checks.broken-import", "ignore: '**'", "failure"],
    ["locked: checks.broken-import", "agents: { claude-code: off }", "failure"],
    ["locked: checks\nignore: CLAUDE.md", "_extends: .github", "success"],
    ["locked: ignore", "ignore: CLAUDE.md", "failure"],
  ])("%j and %j give %s", async (owner, own, conclusion) => {
    expect((await owned(owner, own)).conclusion).toBe(conclusion);
  });

  test.each([
    "",
    "budget: { ceiling: 9k }",
    "budget: { agents: { claude-code: { ceiling: 9k } } }",
    "checks: { token-budget: warning }",
  ])("a locked ceiling holds against %j", async (own) => {
    expect(graded(await owned("budget: { ceiling: 200 }\nlocked: budget.ceiling", own, grown))).toEqual([
      "token-budget error",
    ]);
  });

  test("the report says where each deciding setting is set", async () => {
    const owner = "budget: { ceiling: 200 }\ncomments: none\nlocked: mode";
    const own = "_extends: .github\nmode: advisory\nchecks: { secret: off, stale-path: error }";
    expect((await owned(owner, own, grown)).notes).toEqual([
      "From `acme/.github`: `budget.ceiling: 200`.",
      "From `.github/context-review.yml`: `checks.secret: off`.",
      "The owner's locks overrule `mode` in `.github/context-review.yml`.",
    ]);
  });

  test("the note on deciding settings stays short", async () => {
    const checks = ["secret", "inferable", "long-file", "dead-glob", "truncated", "needs-hook"];
    const { notes } = await under(`checks: { ${checks.map((id) => `${id}: off`).join(", ")} }`);
    expect(notes).toEqual([expect.stringMatching(/^From .* and 2 more\.$/)]);
  });

  test("a change is told that a lock overrules it, and that leaving the owner's policy loosens it", async () => {
    const { findings } = await owned("accept: none\nlocked: judge", null, { [POLICY_PATH]: "judge: true" });
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringContaining("loosens the policy at `accept`."),
      expect.stringContaining("locks `judge`"),
    ]);
  });

  test("its problems are warnings that name it", async () => {
    expect((await owned("\nmod: x", "", {})).findings).toMatchObject([
      { severity: "warning", message: expect.stringContaining("In `acme/.github`, line 2") },
    ]);
  });
});

describe("declared links", () => {
  const rule = "---\nalwaysApply: true\n---\nKeep totals in cents.\n";
  const files = { ".agents/rules/money.mdc": rule };
  const loaded = async (tree) => (await explain(tree, { agent: "cursor" })).agents[0].files.map(({ path }) => path);

  test.each([".agents/rules", ".agents/rules/*"])("bring in %s", async (target) => {
    const linked = { ...files, [POLICY_PATH]: `links:\n  .cursor/rules: ${target}` };
    expect(await loaded(treeOf(linked))).toEqual([".agents/rules/money.mdc"]);
    const { findings } = await reviewChange(linked, { ".agents/rules/long.mdc": rule + "word ".repeat(1500) });
    expect(findings).toMatchObject([{ check: "token-budget", path: ".agents/rules/long.mdc", agents: ["cursor"] }]);
  });

  test("join the files that the folder has, and replace none", async () => {
    const policy =
      "links: { .cursor/rules: .agents/rules, .cursor/rules/own.mdc: .agents/rules/money.mdc, ../a: .agents }";
    const tree = treeOf({ ...files, ".cursor/rules/own.mdc": `${rule}Round down.`, [POLICY_PATH]: policy });
    expect(await loaded(tree)).toEqual([".agents/rules/money.mdc", ".cursor/rules/own.mdc"]);
  });
});

describe("folders that are not the repository's own", () => {
  test("own takes settings back in too", async () => {
    const settings = { "examples/a/.claude/settings.json": '{ "permissions": {}, }' };
    expect(graded(await under("", settings))).toEqual([]);
    expect(graded(await under("own: examples", settings))).toEqual([expect.stringContaining("broken-setup")]);
  });

  const nested = (folder) => ({ [`${folder}/CLAUDE.md`]: "@docs/setup.md\n" });

  test.each(["packages/email-templates", "src/audio-samples", "packages/templates", "com/example"])(
    "%s is none",
    async (folder) => {
      expect(graded(await reviewChange(base, nested(folder)))).toEqual(["broken-import error"]);
    },
  );

  test.each([
    ["templates/react", "templates"],
    ["packages/templates/react", "packages/templates"],
    ["e2e/test-fixtures/a", "e2e/test-fixtures"],
  ])("%s is named, and can be taken back in", async (folder, named) => {
    const note = [expect.stringContaining(`vendored files: \`${named}/\`.`)];
    expect(await reviewChange(base, nested(folder))).toMatchObject({ findings: [], notes: note });
    expect(await audit(treeOf(nested(folder)))).toMatchObject({ findings: [], notes: note });
    expect(await under(`own: ${named}`, nested(folder))).toMatchObject({ conclusion: "failure", notes: [] });
  });
});
