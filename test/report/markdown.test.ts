import fc from "fast-check";
import { expect, test } from "vitest";
import { headline } from "../../src/report/headline.js";
import { deservesComment, markdownReport } from "../../src/report/markdown.js";
import { code, fenced } from "../../src/text/quote.js";
import { parseMarkdown } from "../support/markdown.js";
import { reviewChange } from "../support/review.js";

const words = (count) => `word${" word".repeat(count - 1)}\n`;
const base = { "CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "- Always use pnpm.\n", "docs/api.md": words(12_000) };
const links = { headUrl: "https://github.example/acme/shop/blob/0a1b" };

test("the report gives the verdict, the findings, what agents are told and the tokens", async () => {
  const review = await reviewChange(base, { "CLAUDE.md": "@AGENTS.md\n@docs/api.md\n\n- Always use yarn.\n" });
  expect(markdownReport(review, links)).toMatchSnapshot();
});

test.each([
  [{ "src/a.ts": "" }, "No change for any agent", false],
  [{ "AGENTS.md": "* Always use pnpm.\n" }, "No rule changed", false],
  [{ "AGENTS.md": "- Always use yarn.\n" }, "1 rule changed · Claude Code and Codex −1 token", false],
  [{ "AGENTS.md": `- Always use pnpm.\n- ${words(150)}` }, "1 rule added · Claude Code and Codex +151 tokens", false],
  [{ "AGENTS.md": `- Always use pnpm.\n- ${words(200)}` }, "1 rule added · Claude Code and Codex +201 tokens", true],
  [{ "api/CLAUDE.md": words(300) }, "1 rule added · Claude Code +300 tokens with matching files", false],
  [
    { "AGENTS.md": `- Always use pnpm.\n- ${words(1499)}` },
    "Over budget · 1 rule added · Claude Code and Codex +1,500 tokens",
    true,
  ],
  [{ ".claude/settings.json": '{ "permissions": { "allow": ["Bash(ls)"] } }' }, "1 permission added", true],
  [{ ".claude/settings.json": '{ "model": "opus" }' }, "1 file for agents changed", false],
  [{ ".claude/hooks/lib.sh": "true\n" }, "1 file for agents changed", false],
  [{ ".github/context-review.yml": "budget: { ceiling: 9000 }\n" }, "The policy changed", false],
])("the headline and the comment follow the change: %#", async (changes, title, isWorthAComment) => {
  const review = await reviewChange(base, changes);
  expect([headline(review), deservesComment(review)]).toEqual([title, isWorthAComment]);
});

test("text moved into a skill is credited", async () => {
  const skill = `---\nname: banks\ndescription: Lists the banks. Use when adding one.\n---\n${words(900)}`;
  const review = await reviewChange(
    { "CLAUDE.md": words(900) },
    { "CLAUDE.md": "Be brief.\n", ".claude/skills/banks/SKILL.md": skill },
  );
  expect(markdownReport(review)).toMatch(/Moving text into skills saves Claude Code 8\d\d tokens/);
});

test("an overlong report is cut between blocks, and says so", async () => {
  const imports = Array.from({ length: 300 }, (_, n) => `@docs/gone-${n}.md\n`).join("");
  const report = markdownReport(await reviewChange(base, { "CLAUDE.md": imports }), { ...links, maxBytes: 5000 });
  expect(Buffer.byteLength(report)).toBeLessThan(5000);
  expect(report).toMatch(/\n\nLeft out for length: \d+ more entries/);
});

const hostile = fc
  .array(
    fc.constantFrom(
      "`",
      "``",
      "@team",
      "<b>",
      "[a](b)",
      "|",
      "\\",
      "\n",
      " ",
      "*",
      "\u001b[31m",
      "\u202e",
      "#1",
      "-->",
      "a",
    ),
    { minLength: 1, maxLength: 10 },
  )
  .map((parts) => parts.join(""));
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

test("quoted text stays inside its span or fence", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const types = (markdown) => nodesOf(parseMarkdown(markdown).root).map(({ type }) => type);
      expect(types(`a ${code(text)} b`)).toEqual(["root", "paragraph", "text", "inlineCode", "text"]);
      expect(types(`${fenced(text)}\nb`)).toEqual(["root", "code", "paragraph", "text"]);
      expect(code(text) + fenced(text)).not.toMatch(/[^\n\P{C}]/u);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a file's name or text cannot break out of the report", async () => {
  await fc.assert(
    fc.asyncProperty(hostile, async (name) => {
      const review = await reviewChange({}, { [`.claude/rules/${name}.md`]: `@./gone.md\n\nSay ${name}.\n` });
      const nodes = nodesOf(parseMarkdown(markdownReport(review, links)).root);
      const prose = nodes.filter(({ type }) => type === "text" || type === "html").map(({ value }) => value);
      expect(prose.join(" ")).not.toMatch(/@team|<b>|#1|-->|`/);
    }),
    { seed: 1, numRuns: 30 },
  );
});
