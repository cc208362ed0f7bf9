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
    ).toMatchObject([[{ kind: "replace", path: "CLAUDE.md", line: 1, endLine: 4, lines: ["@AGENTS.md"] }]]);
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

  test.each([
    { name: "another wording", head: { "CLAUDE.md": edited } },
    { name: "another order", head: { "CLAUDE.md": `${rules.trim().split("\n").reverse().join("\n")}\n` } },
    { name: "a heading above the shared text", head: { "CLAUDE.md": `## Never do this\n\n${rules}` } },
    { name: "a lead-in above it", head: { "CLAUDE.md": `Only in the ledger:\n\n${rules}` } },
    { name: "a list that goes on", head: { "CLAUDE.md": `${rules}- 5432\n` } },
    { name: "a comment within", head: { "CLAUDE.md": rules.replace("- Keep", "<!-- Ask Ana. -->\n- Keep") } },
    { name: "an agent that cannot import", head: { ".github/copilot-instructions.md": rules } },
  ])("has no edit with $name", async ({ head }) => {
    expect(await fixOf({ "AGENTS.md": rules }, head)).toEqual([undefined]);
  });

  test.each([
    { name: "a symlink", head: { "CLAUDE.md": { symlink: "AGENTS.md" } } },
    { name: "generated", head: { "CLAUDE.md": rules, ".ruler/AGENTS.md": rules } },
    {
      name: "a mirror that CI checks",
      head: { "CLAUDE.md": `<!-- Mirrors AGENTS.md; CI compares them. -->\n${rules}` },
    },
    { name: "in another package", head: { "api/CLAUDE.md": rules } },
  ])("is fine when it is $name", async ({ head }) => {
    expect(await introduced("copy-drift", { "AGENTS.md": rules }, head)).toEqual([]);
  });

  test("is resolved by a symlink", async () => {
    const { resolved } = await reviewChange(copies, { "CLAUDE.md": { symlink: "AGENTS.md" } });
    expect(resolved).toMatchObject([{ check: "copy-drift" }]);
  });
});

describe("a generator's source", () => {
  const [source, output] = [".rulesync/rules/money.md", ".claude/rules/money.md"];
  const header = (glob) => `---\ntargets: ["*"]\nglobs: ["${glob}"]\n---\n`;
  const scoped = (text) => `---\npaths: ["src/**"]\n---\n${text}`;
  const base = { [source]: header("src/**") + rules, [output]: scoped(rules), "src/a.ts": "" };
  const added = ".rulesync/rules/mail.md";
  const mail = "- Send mail through the outbox.\n";

  test.each([
    { name: "reworded", head: { [source]: header("src/**") + edited }, path: source, line: 6 },
    { name: "shortened", head: { [source]: header("src/**") + rules.replace("- Retry twice.\n", "") }, path: source },
    { name: "given other globs", head: { [source]: header("lib/**") + rules }, path: source },
    { name: "added", head: { [added]: mail }, path: added },
    { name: "removed", head: { [source]: null }, path: output },
  ])("is found when it alone is $name", async ({ name, head, ...place }) => {
    expect(await introduced("copy-drift", base, head)).toMatchObject([
      { ...place, agents: ["claude-code"], fix: "Run `rulesync generate` and commit the result." },
    ]);
  });

  test("gives one finding for all of Ruler's outputs", async () => {
    const generated = `<!-- Source: .ruler/money.md -->\n\n${rules}`;
    const files = { ".ruler/money.md": rules, "AGENTS.md": generated, "CLAUDE.md": generated };
    expect(await introduced("copy-drift", files, { ".ruler/money.md": edited })).toMatchObject([
      { path: ".ruler/money.md", line: 2, agents: ["claude-code", "codex"] },
    ]);
  });

  test.each([
    { name: "the output follows", head: { [source]: header("src/**") + edited, [output]: scoped(edited) } },
    { name: "a new one comes with its output", head: { [added]: mail, ".claude/rules/mail.md": mail } },
    { name: "a new one is for another agent", head: { [added]: `---\ntargets: [cursor]\n---\n${mail}` } },
    { name: "it is only renamed", head: { [source]: null, [added]: base[source] } },
    { name: "outputs are not committed", from: { [output]: null }, head: { [source]: edited, [added]: mail } },
  ])("is fine when $name", async ({ from, head }) => {
    expect(await introduced("copy-drift", { ...base, ...from }, head)).toEqual([]);
  });
});
