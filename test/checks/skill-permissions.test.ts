import { expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const skill = (tools, path = ".claude/skills/rates/SKILL.md") => ({
  [path]: `---\nname: rates\ndescription: Compares rates.\nallowed-tools: ${tools}\n---\nCompare them.\n`,
});
const changing = (before, after) => introduced("skill-permissions", skill(before), skill(after));

test.each([
  "Bash",
  "Read, Bash(*)",
  "[Read, Bash]",
  "Read Bash(:*)",
  '"*"',
  "Bash(python3:*)",
  "Bash(sh -c *)",
  "Bash(npx *)",
])("reports a widening to %s", async (tools) => {
  expect(await changing("Read", tools)).toMatchObject([{ severity: "warning", line: 4, agents: ["claude-code"] }]);
});

test("points at the entry of a list", async () => {
  expect(await changing("Read", "\n  - Bash(ls *)\n  - Bash")).toMatchObject([{ line: 6 }]);
});

test("reports a step from one interpreter to the whole shell", async () => {
  expect(await changing("Bash(node *)", "Bash")).toHaveLength(1);
});

test.each([
  ["Read", "Read Grep Edit Bash(git diff *)"],
  ["Read", "Bash(python scripts/rates.py *), Bash(npx prettier *)"],
  ["Read", "BashOutput, Bash(echo Bash *)"],
  ["Read", "Bash\ndisallowed-tools: Bash"],
  ["Bash", "Read, Bash(*)"],
  ["Bash", "Bash(node *)"],
])("accepts %j becoming %j", async (before, after) => {
  expect(await changing(before, after)).toEqual([]);
});

test("covers commands, and only agents that act on the key", async () => {
  expect(await audited("skill-permissions", skill("Bash", ".claude/commands/rates.md"))).toHaveLength(1);
  expect(await audited("skill-permissions", skill("Bash", ".agents/skills/rates/SKILL.md"))).toEqual([]);
});

test.each([
  ["bypassPermissions", 1],
  ["plan", 0],
])("counts a sub-agent in the mode %s as %d", async (mode, count) => {
  const text = `---\nname: a\ndescription: Counts.\npermissionMode: ${mode}\n---\nCount the stock.\n`;
  expect(await introduced("skill-permissions", {}, { ".claude/agents/a.md": text })).toHaveLength(count);
});
