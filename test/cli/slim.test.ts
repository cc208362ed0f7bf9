import { describe, expect, test } from "vitest";
import { Draft } from "../../src/fix/draft.js";
import { slim } from "../../src/review/slim.js";
import { Checkout, contentsOf } from "../support/checkout.js";
import { audited, treeOf } from "../support/review.js";

const numbered = (count, line) => Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join("");
const pages = numbered(16, (n) => `- \`web/src/page${n}.ts\` draws screen number ${n} of the shop.`);
const steps = numbered(16, (n) => `${n}. Run the release task number ${n} and wait for its green result.`);
const schema = numbered(16, (n) => `- Table \`t${n}\` holds the rows of the ledger's part number ${n}.`);
const ban = "- Never edit a posted journal entry.\n";
const code = Object.fromEntries([
  ["web/package.json", "{}"],
  ...Array.from({ length: 16 }, (_, n) => [`web/src/page${n + 1}.ts`, ""]),
  ...Array.from({ length: 16 }, (_, n) => [`api/route${n}.ts`, ""]),
]);

async function slimmed(instructions) {
  const files = { ...code, ...instructions };
  const edited = async (edits) => {
    const draft = new Draft(treeOf(files), (path) => Buffer.from(files[path]));
    await draft.apply(edits);
    return draft.tree();
  };
  const plan = await slim(treeOf(files), { edited });
  return { ...plan, files: await contentsOf(await edited(plan.edits)) };
}

describe("a move", () => {
  test("takes a folder's section there, with a bridge, and leaves its prohibition", async () => {
    const { files } = await slimmed({
      "AGENTS.md": `# Shop\n\n## Screens\n\n${pages}${ban}`,
      "CLAUDE.md": "@AGENTS.md\n",
    });
    expect(files).toMatchObject({
      "AGENTS.md": `# Shop\n\n## Screens\n\nRead \`web/AGENTS.md\` before you work in \`web/\`.\n\n${ban}`,
      "web/AGENTS.md": `## Screens\n\n${pages}`,
      "web/CLAUDE.md": "@AGENTS.md\n",
    });
  });

  test("suits an agent that reads the file through a declared link", async () => {
    const { agents, files } = await slimmed({
      "AGENTS.md": `# Shop\n\n## Screens\n\n${pages}`,
      ".github/context-review.yml": "links: { CLAUDE.md: AGENTS.md }\n",
    });
    expect(agents.filter(({ before, after }) => after < before).map(({ id }) => id)).toEqual(["claude-code", "codex"]);
    expect(files["web/CLAUDE.md"]).toBe("@AGENTS.md\n");
  });

  test.each([
    [".clinerules/web.md", "", '---\npaths:\n  - "web/**"\n---\n\n'],
    [
      ".cursor/rules/web.mdc",
      "---\ndescription: Web\nalwaysApply: true\n---\n",
      "---\ndescription: Web\nglobs: web/**\nalwaysApply: false\n---\n",
    ],
    [".github/instructions/web.instructions.md", '---\napplyTo: "**"\n---\n', '---\napplyTo: "web/**"\n---\n'],
  ])("scopes %s in its agent's own form", async (path, before, after) => {
    const { files } = await slimmed({ [path]: `${before}# Screens\n\n${pages}` });
    expect(files[path]).toBe(`${after}# Screens\n\n${pages}`);
  });

  test("keeps a scoped file's prohibition in a rule that always loads", async () => {
    const { files } = await slimmed({ ".claude/rules/web.md": `# Screens\n\n${ban}${pages}` });
    expect(files[".claude/rules/web.md"]).toBe(`---\npaths:\n  - "web/**"\n---\n\n# Screens\n\n${pages}`);
    expect(files[".claude/rules/web-always.md"]).toBe(`# Screens\n\n${ban}`);
  });

  test("makes a skill of a whole procedure, and repeats its prohibition", async () => {
    const warning = "17. Do not push the tag twice.\n";
    const { files } = await slimmed({ "CLAUDE.md": `## Releasing\n\n${steps}${warning}` });
    expect(files[".claude/skills/releasing/SKILL.md"]).toContain(`---\n\n## Releasing\n\n${steps}${warning}`);
    expect(files["CLAUDE.md"]).toBe(
      `## Releasing\n\nFollow \`.claude/skills/releasing/SKILL.md\` when a task involves this.\n\n${warning}`,
    );
  });

  test("takes reference to a document whose links still work, and leaves its orders", async () => {
    const text = `## Schema\n\nThe [notes](docs/db.md) and \`[a](b)\` have more.\n\n${schema}\nUse a migration for each new column.\n`;
    const { files } = await slimmed({ "AGENTS.md": text, "docs/db.md": "Notes.\n" });
    expect(files["agent-docs/schema.md"]).toBe(
      `## Schema\n\nThe [notes](../docs/db.md) and \`[a](b)\` have more.\n\n${schema}`,
    );
    expect(files["AGENTS.md"]).toContain("Use a migration");
  });

  test.each([
    ["[a](<docs/a b.md>)", "[a](<../docs/a b.md>)"],
    ["[a]( docs/db.md#rows )", "[a]( ../docs/db.md#rows )"],
    ['<a href="docs/db.md">a</a>', '<a href="../docs/db.md">a</a>'],
    ["[a](s3://bucket/key)", "[a](s3://bucket/key)"],
  ])("writes the link %s as %s", async (before, after) => {
    const targets = { "docs/db.md": "Notes.\n", "docs/a b.md": "More.\n" };
    const { files } = await slimmed({ "AGENTS.md": `## Schema\n\n${schema}\nMore is in ${before}.\n`, ...targets });
    expect(files["agent-docs/schema.md"]).toContain(`More is in ${after}.`);
  });

  test.each([
    ["CLAUDE.md", "More is in @docs/RULES"],
    [".kiro/steering/shop.md", "More is in #[[file:docs/RULES]]"],
    ["AGENTS.md", "More is in [The Guide]."],
    ["AGENTS.md", "There are more.[^1]"],
  ])("leaves in %s the line %j, which works only there", async (path, line) => {
    const definitions = "## Other\n\n[the guide]: docs/RULES\n[^1]: In the old ledger.\n";
    const { files } = await slimmed({ [path]: `## Schema\n\n${schema}\n${line}\n\n${definitions}`, "docs/RULES": ban });
    expect(files["agent-docs/schema.md"]).toBe(`## Schema\n\n${schema}`);
    expect(files[path]).toContain(line);
  });

  test("names an imported document instead", async () => {
    const { files } = await slimmed({ "CLAUDE.md": "See @docs/db.md for the tables.\n", "docs/db.md": schema });
    expect(files["CLAUDE.md"]).toBe("See `docs/db.md` for the tables.\n");
  });

  test("sends two copies of a section to one place", async () => {
    const text = `## Schema\n\n${schema}`;
    const { files } = await slimmed({ "AGENTS.md": text, "GEMINI.md": text });
    expect([files["agent-docs/schema.md"], files["GEMINI.md"]]).toEqual([text, files["AGENTS.md"]]);
  });
});

test.each([
  ["general rules", { "AGENTS.md": `## Conventions\n\n${schema}` }],
  ["what is marked as important", { "AGENTS.md": `## Important\n\n### Schema\n\n${schema}` }],
  ["a generated file", { "AGENTS.md": `<!-- Generated by make docs. -->\n\n## Schema\n\n${schema}` }],
  [
    "a section with a generated block",
    { "AGENTS.md": `## Schema\n\n<!-- BEGIN generated -->\n\nTables.\n\n${schema}\n<!-- END -->\n` },
  ],
  ["text that git would then ignore", { "AGENTS.md": `## Schema\n\n${schema}`, ".gitignore": "agent-docs\n" }],
  ["an import with a prohibition", { "CLAUDE.md": "@README.md\n", "README.md": schema + ban }],
  ["a text file with a prohibition", { "CLAUDE.md": "@docs/notes.txt\n", "docs/notes.txt": schema + ban }],
])("nothing is applied to %s", async (_, files) => {
  expect((await slimmed(files)).edits).toEqual([]);
});

test("lays out what differs between copies", async () => {
  const { moves } = await slimmed({ "AGENTS.md": schema + ban, "CLAUDE.md": `${schema}- Plan first.\n` });
  const differences = [
    { path: "CLAUDE.md", line: 17, text: "- Plan first." },
    { path: "AGENTS.md", line: 17 },
  ];
  expect(moves).toMatchObject([{ kind: "one source", differences }]);
});

test("the token-budget finding names the best move", async () => {
  const files = { "AGENTS.md": `## Schema\n\n${schema}`, ".github/context-review.yml": "budget: { ceiling: 100 }" };
  const [{ fix }] = await audited("token-budget", files);
  expect(fix).toMatch(/^Move `Schema` into the document `agent-docs\/schema.md` to save about \d+ tokens/);
});

test("the command shows the plan, and changes files only with --apply", async () => {
  const checkout = Checkout.of({ "AGENTS.md": `## Schema\n\n${schema}`.replaceAll("\n", "\r\n") });
  expect((await checkout.cli(["slim"])).stdout).toMatch(/Schema +AGENTS.md:1[\s\S]*--apply.* makes 1 move/);
  expect(checkout.git("status", "--short")).toBe("");
  expect((await checkout.cli(["slim", "--agent", "codx"])).stderr).toContain("Did you mean");
  await checkout.cli(["slim", "--apply"]);
  expect(checkout.read("agent-docs/schema.md")).toBe(`## Schema\n\n${schema}`.replaceAll("\n", "\r\n"));
});
