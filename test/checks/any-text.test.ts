import fc from "fast-check";
import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

const FRAGMENTS = [
  ...[
    "\n",
    "\n\n",
    "\n- ",
    "\n1. ",
    "\n## ",
    "\n```\n",
    "---\n",
    " ",
    "`",
    "(",
    ")",
    "*",
    ":",
    ".",
    "├── a/",
    "\u200B",
  ],
  ...[
    "Never run ",
    "never edit ",
    "`git push`",
    " after every edit",
    "2026-01-02 ",
    "Fixed ",
    "Changelog",
    "Releasing",
  ],
  ...["Write clean code.", "Dependencies", "use tabs", "allowed-tools: ", "Bash", "description: ", "Deploys"],
];
const text = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 60, size: "max" }).map((parts) => parts.join(""));
const filesOf = (content) => ({
  "CLAUDE.md": content,
  ".claude/skills/a/SKILL.md": `---\n${content}`,
  ".claude/settings.json": content,
  "README.md": `${content}.`,
});

test("any text gives findings on lines that exist, and none for a change that only appends an empty line", async () => {
  const findingsOf = async (base, head) => (await reviewChange(base, head)).findings;
  await fc.assert(
    fc.asyncProperty(text, async (content) => {
      const files = filesOf(content);
      for (const { path, line } of await findingsOf({}, files))
        expect(line).toBeLessThanOrEqual(files[path].split("\n").length);
      expect(await findingsOf(files, filesOf(`${content}\n`))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
}, 60_000);

test.each(["a", "\\", ":"])("an endless run of %j in a rule is reviewed", async (character) => {
  const rule = `- Never read /home/ with x${character.repeat(200_000)}x here.\n`;
  const { unread, findings } = await reviewChange({}, { "CLAUDE.md": `${rule}- Use tabs.\n- Use spaces.\n` });
  expect(unread).toEqual([]);
  expect(findings).toContainEqual(expect.objectContaining({ check: "rule-conflict" }));
});
