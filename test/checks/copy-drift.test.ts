import { describe, expect, test } from "vitest";
import { introduced, reviewChange } from "../support/review.js";

const rules =
  "- Store money as integer cents.\n- Retry twice.\n- Keep every timestamp in UTC.\n- A refund is a new entry.\n";
const copies = { "AGENTS.md": rules, "CLAUDE.md": rules };
const edited = rules.replace("twice", "once");
const skill = (body) => `---\nname: refund\ndescription: Explains refunds. Use for a refund.\n---\n${body}`;

describe("an edit to one copy", () => {
  test.each([
    { name: "one word of a short rule", text: edited, line: 2, verb: "rewords" },
    { name: "an added rule", text: `${rules}- Invoices are immutable.\n`, line: 5, verb: "adds" },
    { name: "a removed rule", text: rules.replace("- Retry twice.\n", ""), line: 2, verb: "removes" },
  ])("is found for $name", async ({ text, line, verb }) => {
    expect(await introduced("copy-drift", copies, { "CLAUDE.md": text })).toMatchObject([
      {
        path: "CLAUDE.md",
        line,
        agents: ["codex"],
        related: [{ path: "AGENTS.md" }],
        message: expect.stringContaining(verb),
      },
    ]);
  });

  test("is one finding for all stale copies", async () => {
    const findings = await introduced("copy-drift", { ...copies, "GEMINI.md": rules }, { "AGENTS.md": edited });
    expect(findings).toMatchObject([{ agents: ["claude-code", "gemini-cli"] }]);
  });

  test("is found in mirrored skills, and in one shared rule of otherwise different files", async () => {
    const skills = { ".claude/skills/refund/SKILL.md": skill(rules), ".agents/skills/refund/SKILL.md": skill(rules) };
    expect(await introduced("copy-drift", skills, { ".agents/skills/refund/SKILL.md": skill(edited) })).toHaveLength(1);
    const base = { "AGENTS.md": rules, "CLAUDE.md": "- Be brief.\n- Plan first.\n- Keep every timestamp in UTC.\n" };
    expect(await introduced("copy-drift", base, { "AGENTS.md": rules.replace("UTC", "CET") })).toHaveLength(1);
  });

  test.each([
    { name: "both change", head: { "AGENTS.md": edited, "CLAUDE.md": edited } },
    { name: "the other becomes a symlink", head: { "AGENTS.md": edited, "CLAUDE.md": { symlink: "AGENTS.md" } } },
    { name: "the other becomes a bridge", head: { "AGENTS.md": edited, "CLAUDE.md": "@AGENTS.md\n" } },
    {
      name: "the added line is about one agent",
      head: { "CLAUDE.md": `${rules}- In Claude Code, start in plan mode.\n` },
    },
    { name: "a line is only wrapped anew", head: { "CLAUDE.md": rules.replace("as integer", "as\n  integer") } },
    {
      name: "the text moves into an import",
      head: { "CLAUDE.md": "@docs/rules.md\n", "docs/rules.md": "- Amounts are cents; times are UTC.\n" },
    },
  ])("is fine when $name", async ({ head }) => {
    expect(await introduced("copy-drift", copies, head)).toEqual([]);
  });
});

describe("a new copy", () => {
  const fixOf = async (base, head) => (await introduced("copy-drift", base, head)).map(({ edits }) => edits);

  test("becomes a bridge that keeps its own lines", async () => {
    expect(
      await fixOf({ "AGENTS.md": rules }, { "CLAUDE.md": `${rules}\n## Tools\n\n- Start in plan mode.\n` }),
    ).toMatchObject([
      [{ kind: "replace", path: "CLAUDE.md", lines: ["@AGENTS.md", "", "## Tools", "", "- Start in plan mode."] }],
    ]);
  });

  test("is reported on the new file, though the old one is edited too", async () => {
    const head = { "CLAUDE.md": `# Shop\n${rules}`, "GEMINI.md": rules };
    expect(await introduced("copy-drift", { "CLAUDE.md": rules }, head)).toMatchObject([{ path: "GEMINI.md" }]);
  });

  test("gets an AGENTS.md where there is none", async () => {
    expect(await fixOf({ "CLAUDE.md": rules }, { "GEMINI.md": rules })).toMatchObject([
      [
        { kind: "create", path: "AGENTS.md" },
        { path: "GEMINI.md", lines: ["@AGENTS.md"] },
        { path: "CLAUDE.md", lines: ["@AGENTS.md"] },
      ],
    ]);
  });

  test("has no edit when a person must choose between two wordings", async () => {
    expect(await fixOf({ "AGENTS.md": rules }, { "CLAUDE.md": edited })).toEqual([undefined]);
  });

  test.each([
    { name: "a symlink", head: { "CLAUDE.md": { symlink: "AGENTS.md" } } },
    { name: "generated", head: { "CLAUDE.md": rules, ".ruler/AGENTS.md": rules } },
    { name: "in another package", head: { "api/CLAUDE.md": rules } },
  ])("is fine when it is $name", async ({ head }) => {
    expect(await introduced("copy-drift", { "AGENTS.md": rules }, head)).toEqual([]);
  });

  test("is resolved by a symlink", async () => {
    const { resolved } = await reviewChange(copies, { "CLAUDE.md": { symlink: "AGENTS.md" } });
    expect(resolved).toMatchObject([{ check: "copy-drift" }]);
  });
});
