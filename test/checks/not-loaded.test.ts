import { describe, expect, test } from "vitest";
import { mended } from "../support/apply-edits.js";
import { audited, introduced, reviewChange } from "../support/review.js";

const CHECK = "not-loaded";
const shared = "# Shop\n\n- Prices are integer cents.\n- Orders are never deleted.\n";
const own = "Ask before adding a dependency.\n";
const numbered = (count) => Array.from({ length: count }, (_, n) => `- Topic${n} has owner${n}.\n`).join("");
const skill = "---\nname: ship\ndescription: Ships an order.\n---\nPack it.\n";
const rule = "---\nalwaysApply: true\n---\nPrices are integer cents.\n";

describe("a wrong name or place", () => {
  test.each([
    ["Claude.md", shared, "CLAUDE.md"],
    ["agents.md", shared, "AGENTS.md"],
    ["api/Claude.md", shared, "api/CLAUDE.md"],
    [".gemini/GEMINI.md", shared, "GEMINI.md"],
    [".codex/AGENTS.md", shared, "AGENTS.md"],
    [".cursor/rules/money.md", rule, ".cursor/rules/money.mdc"],
    [".cursor/money.mdc", rule, ".cursor/rules/money.mdc"],
    [".claude/rules/money.mdc", shared, ".claude/rules/money.md"],
    [
      ".github/instructions/money.md",
      '---\napplyTo: "**"\n---\nCents.\n',
      ".github/instructions/money.instructions.md",
    ],
    [".claude/skills/ship.md", skill, ".claude/skills/ship/SKILL.md"],
    [".claude/skills/ship/skill.md", skill, ".claude/skills/ship/SKILL.md"],
  ])("moves %s", async (path, text, to) => {
    const findings = await audited(CHECK, { [path]: text });
    expect(findings).toMatchObject([{ path, severity: "warning", edits: [{ kind: "rename", path, to }] }]);
    await mended({ [path]: text }, findings[0]);
  });

  test.each([
    [".claude/skills/orders/ship/SKILL.md", skill, {}],
    [".claude/skill/ship/SKILL.md", skill, {}],
    [".cursor/rules/money.md", shared, {}],
    ["AGENT.md", shared, { ".codex/config.toml": "" }],
    [".github/copilot_instructions.md", shared, {}],
    ["copilot-instructions.md", shared, {}],
    ["CLAUDE.md.txt", shared, {}],
    [".cursorrules.md", shared, {}],
    ["api/claude.md", shared, {}],
    [".claude/ship/SKILL.md", skill, {}],
    [".cursorrules/money.mdc", rule, {}],
    [".cursor/rules", shared, {}],
    [".claude/rules.md", shared, {}],
    [".gemini/commands/plan.md", own, {}],
  ])("reports %s", async (path, text, others) => {
    expect(await audited(CHECK, { [path]: text, ...others })).toMatchObject([{ path }]);
  });

  test.each([
    [
      "a page about a product",
      { "CLAUDE.md": own, "docs/claude.md": shared, "providers/Gemini.md": shared, "providers/Mistral.md": shared },
    ],
    ["a page where no agent is in use", { "docs/gemini.md": shared }],
    ["a page beside its module", { "llm/gemini.md": shared, "llm/gemini.ts": "" }],
    ["a script", { ".claude/settings.json": "{}", claude: "#!/bin/sh\n" }],
    ["a README among rules", { ".cursor/rules/README.md": shared }],
    [
      "a note that a rule points to",
      { ".cursor/rules/a.mdc": `${rule}See notes.md.`, ".cursor/rules/notes.md": shared },
    ],
    ["a twin of a rule", { ".cursor/rules/a.mdc": rule, ".cursor/rules/a.md": rule }],
    [
      "a skill's own files",
      {
        ".claude/skills/ship/SKILL.md": skill,
        ".claude/skills/ship/notes.md": shared,
        ".claude/skills/ship/sub/SKILL.md": skill,
      },
    ],
    ["a grouped skill where groups work", { ".agents/skills/orders/ship/SKILL.md": skill }],
    ["an imported file", { "CLAUDE.md": "@agents.md", "agents.md": shared }],
    ["a shipped skill", { "CLAUDE.md": own, "skills/ship/skill.md": skill }],
    ["a fixture", { "CLAUDE.md": own, "test/fixtures/a/Claude.md": shared }],
  ])("leaves %s alone", async (_, files) => {
    expect(await audited(CHECK, files)).toEqual([]);
  });
});

describe("hidden files", () => {
  test("gives one finding for all that a new CLAUDE.md hides, and bridges each", async () => {
    const base = { "AGENTS.md": shared, "api/AGENTS.md": "Version every route.\n" };
    const findings = await introduced(CHECK, base, { "CLAUDE.md": own });
    expect(findings).toMatchObject([{ path: "CLAUDE.md", agents: ["claude-code"] }]);
    const files = await mended({ ...base, "CLAUDE.md": own }, findings[0]);
    expect(files).toMatchObject({ "CLAUDE.md": `@AGENTS.md\n\n${own}`, "api/CLAUDE.md": "@AGENTS.md\n" });
  });

  test.each([
    ["repeat much of what loads", { "AGENTS.md": shared + numbered(3), "CLAUDE.md": shared }],
    ["load the code that it names", { "AGENTS.md": `${shared}- @src/app.ts starts it.\n`, "src/app.ts": "run();\n" }],
    ["pass the budget", { "AGENTS.md": numbered(200) }],
  ])("gives no bridge that would %s", async (_, files) => {
    const [finding] = await audited(CHECK, { "CLAUDE.md": own, ...files });
    expect(finding).not.toHaveProperty("edits");
  });

  test("bridges above a title", async () => {
    const files = { "AGENTS.md": shared, "CLAUDE.md": `# Claude\n\n## Tools\n\n${own}` };
    const [finding] = await audited(CHECK, files);
    expect((await mended(files, finding))["CLAUDE.md"]).toBe(`@AGENTS.md\n\n${files["CLAUDE.md"]}`);
  });

  test("bridges from .claude", async () => {
    const files = { "AGENTS.md": shared, ".claude/CLAUDE.md": own };
    const [finding] = await audited(CHECK, files);
    expect((await mended(files, finding))[".claude/CLAUDE.md"]).toMatch(/^@\.\.\/AGENTS\.md\n/);
  });

  test("reports only the file that is newly hidden", async () => {
    const base = { "AGENTS.md": shared, "CLAUDE.md": "@AGENTS.md\n", "api/AGENTS.md": "Version every route.\n" };
    expect(await introduced(CHECK, base, { "web/AGENTS.md": "Use the design tokens.\n" })).toMatchObject([
      { path: "web/AGENTS.md", amount: 1 },
    ]);
    expect(await introduced(CHECK, base, { "api/AGENTS.md": "Version all routes.\n" })).toEqual([]);
    expect((await reviewChange(base, { "CLAUDE.md": null })).resolved).toMatchObject([{ check: CHECK }]);
  });

  test.each([
    ["AGENTS.override.md", "", "codex"],
    ["CLAUDE.local.md", own, "claude-code"],
    ["api/CLAUDE.md", own, "claude-code"],
    ["WARP.md", own, "warp"],
    [".rules", own, "zed"],
  ])("reports %s", async (path, text, agent) => {
    expect(await introduced(CHECK, { "AGENTS.md": shared }, { [path]: text })).toMatchObject([
      { path, agents: [agent] },
    ]);
  });

  test("reports an agent's own file behind a new AGENTS.md", async () => {
    expect(await introduced(CHECK, { ".junie/guidelines.md": own }, { "AGENTS.md": shared })).toMatchObject([
      { agents: ["junie"] },
    ]);
  });

  test.each([
    ["an import", { "CLAUDE.md": `@AGENTS.md\n${own}`, "AGENTS.md": shared }],
    ["a symlink", { "CLAUDE.md": { symlink: "AGENTS.md" }, "AGENTS.md": shared }],
    ["a copy", { "CLAUDE.md": shared + own, "AGENTS.md": shared }],
    ["a rewording", { "CLAUDE.md": shared, "AGENTS.md": "Keep prices as integer cents.\n\nNever delete orders.\n" }],
    [
      "a declared summary",
      { "CLAUDE.md": own, "AGENTS.md": `A summary of CLAUDE.md for other agents.\n${numbered(9)}` },
    ],
    ["a pointer back", { "CLAUDE.md": shared, "AGENTS.md": "Read CLAUDE.md first.\n" }],
    ["a file for another agent", { "CLAUDE.md": own, "AGENTS.md": "# Notes for Codex\n\nKeep a plan.\n" }],
    ["an empty CLAUDE.md", { "CLAUDE.md": "<!-- none -->\n", "AGENTS.md": shared }],
    ["part of a skill", { "CLAUDE.md": own, ".agents/skills/a/AGENTS.md": shared }],
    ["another agent's fallback", { "opencode.json": "{}", "AGENTS.md": shared, "CLAUDE.md": `@AGENTS.md\n${own}` }],
  ])("leaves %s alone", async (_, files) => {
    expect(await audited(CHECK, files)).toEqual([]);
  });
});

describe("links", () => {
  test("blames the removal that breaks a link", async () => {
    const base = { "CLAUDE.md": { symlink: "docs/ai.md" }, "docs/ai.md": shared };
    expect(await introduced(CHECK, base, { "docs/ai.md": null, "docs/rules.md": shared })).toMatchObject([
      {
        path: "CLAUDE.md",
        cause: { path: "docs/ai.md" },
        message: expect.stringContaining("Point it at `docs/rules.md`"),
      },
    ]);
  });

  test.each([
    ["CLAUDE.md", "/home/ana/CLAUDE.md"],
    ["CLAUDE.md", "CLAUDE.md"],
    [".claude/skills", "../.agents/skills"],
    [".claude/skills/ship", "../../../ship"],
  ])("reports %s linked to %s", async (path, symlink) => {
    expect(await audited(CHECK, { [path]: { symlink } })).toMatchObject([{ path }]);
  });

  test("leaves a link to an installed package alone", async () => {
    expect(
      await audited(CHECK, {
        ".gitignore": "node_modules/\n",
        ".claude/skills/a": { symlink: "../../node_modules/a/skill" },
      }),
    ).toEqual([]);
  });

  test("turns a link committed as text into an import", async () => {
    const files = { "CLAUDE.md": "AGENTS.md", "AGENTS.md": shared };
    const findings = await audited(CHECK, files);
    expect(findings).toHaveLength(1);
    expect((await mended(files, findings[0]))["CLAUDE.md"]).toBe("@AGENTS.md");
  });

  test("reports a folder's link committed as text", async () => {
    expect(
      await audited(CHECK, { ".claude/skills": "../.agents/skills", ".agents/skills/ship/SKILL.md": skill }),
    ).toMatchObject([{ path: ".claude/skills" }]);
  });
});

describe("renames", () => {
  test.each([
    ["GEMINI.md", "AGENTS.md", shared, {}, "gemini-cli"],
    [".claude/skills/ship/SKILL.md", ".agents/skills/ship/SKILL.md", skill, { "CLAUDE.md": own }, "claude-code"],
    [".aider.conf.yml", ".aider.conf.yaml", "read: RULES.md\n", { "RULES.md": shared }, "aider"],
    ["AGENTS.md", "docs/guide.md", shared, {}, "codex"],
  ])("reports %s to %s", async (from, to, text, others, agent) => {
    expect(await introduced(CHECK, { [from]: text, ...others }, { [from]: null, [to]: text })).toMatchObject([
      { path: to, agents: [agent] },
    ]);
  });

  test.each([
    ["CLAUDE.md", "AGENTS.md", {}],
    ["CLAUDE.md", ".claude/CLAUDE.md", {}],
    [".claude/rules/a.md", "docs/a.md", { "CLAUDE.md": own }],
    [".cursorrules", "CLAUDE.md", {}],
  ])("leaves %s to %s alone", async (from, to, others) => {
    expect(await introduced(CHECK, { [from]: shared, ...others }, { [from]: null, [to]: shared })).toEqual([]);
  });

  test("gives one finding for a rename to a near miss", async () => {
    expect(await introduced(CHECK, { "CLAUDE.md": shared }, { "CLAUDE.md": null, "Claude.md": shared })).toHaveLength(
      1,
    );
  });
});

test.each([
  [Buffer.from(`\uFEFF${shared}`, "utf16le"), "warning", 1, "UTF-16"],
  [Buffer.from(shared, "utf16le"), "warning", 1, "UTF-16"],
  [Buffer.from("# Shop\nPrix en centimes, arrondis à 5.\n", "latin1"), "notice", 2, "Latin-1"],
])("names an encoding that agents misread", async (bytes, severity, line, words) => {
  expect(await audited(CHECK, { "AGENTS.md": bytes })).toMatchObject([
    { severity, line, message: expect.stringContaining(words) },
  ]);
});

test("a skill file directly in the skills folder is left for its author to name", async () => {
  const skill = { ".claude/skills/skill.md": "---\nname: deploy\ndescription: Deploys the shop.\n---\nRun it.\n" };
  const [finding] = await introduced("not-loaded", { "CLAUDE.md": "Use tabs.\n" }, skill);
  expect(finding.message).toContain("Move it to `.claude/skills/<name>/SKILL.md`.");
  expect(finding.edits).toBeUndefined();
});
