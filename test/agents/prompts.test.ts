import { expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

const skill = (body) => ({
  ".claude/skills/ship/SKILL.md": `---\nname: ship\ndescription: Explains releases.\n---\n${body}\n`,
  ".claude/skills/ship/references/tags.md": "Tags start with v.\n",
  ".claude/skills/ship/scripts/last.sh": "git describe\n",
  "docs/release.md": "Release on Mondays.\n",
  ".gitignore": "dist\n",
});
const inSkill = (path) => `\${CLAUDE_SKILL_DIR}/${path}`;

test.each([
  [skill("Read @references/tags.md."), `Write \`@${inSkill("references/tags.md")}\`.`],
  [skill("Last tag: !`bash scripts/last.sh`"), `Write \`${inSkill("scripts/last.sh")}\`.`],
  [{ ".claude/commands/ship.md": "State: !`./tools/state.sh --short`\n" }, "Correct the path, or commit the script."],
])("what a prompt pulls in must be found: %#", async (files, fix) => {
  expect(await audited("broken-setup", files)).toMatchObject([{ severity: "warning", fix }]);
});

test.each([
  "Read @docs/release.md, and ask @ops.team.",
  `Read @${inSkill("references/tags.md")}, or \`@references/tags.md\`.`,
  `!\`bash ${inSkill("scripts/last.sh")}\` and !\`git status\``,
  "!`./gone.sh || true` and !`node dist/cli.js` and !`sh $ARGUMENTS/a.sh`",
  "```\n!`./example.sh`\n```",
])("a skill may say %s", async (body) => {
  expect(await audited("broken-setup", skill(body))).toEqual([]);
});

const config = (text, rest) => ({
  ".codex/config.toml": `# See docs/old.md\ndeveloper_instructions = """\n${text}\n"""\n${rest}\n`,
});

test("of Codex's settings, only the instructions are prose", async () => {
  const base = {
    ...config("Read `docs/api.md` first.", "# See `docs/old.md`"),
    "docs/old.md": "",
    "docs/api.md": "",
    "docs/a.md": "",
  };
  expect(await introduced("stale-path", base, { "docs/old.md": null })).toEqual([]);
  expect(await introduced("stale-path", base, { "docs/api.md": null })).toMatchObject([{ line: 3 }]);
});

test("the rest of them is still reviewed", async () => {
  const token = `token = "ghp_${"a1B2c3D4e5F6".repeat(3)}"`;
  const { findings, otherFiles } = await reviewChange(config("Be brief.", ""), config("Be brief.", token));
  expect(findings).toMatchObject([{ check: "secret", line: 5 }]);
  expect(otherFiles).toEqual([".codex/config.toml"]);
});
