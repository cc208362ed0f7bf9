import { expect, test } from "vitest";
import { review } from "../../src/index.js";
import { reviewChange, treeOf } from "../support/review.js";

const SKILL = ".claude/skills/ship/SKILL.md";
const SETTINGS = ".claude/settings.json";
const skill = (body, more = "") => `---\nname: ship\ndescription: Explains releases.\n${more}---\n${body}\n`;
const hook = (command) => ({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } });
const json = (value) => JSON.stringify(value, null, 2);
const shared = "# Shop\n\n- Use pnpm to install.\n- Money is whole cents. Round half up.\n";
const base = { "AGENTS.md": shared, "CLAUDE.md": "@AGENTS.md\n", [SKILL]: skill("Tag first."), "src/a.ts": "" };
const told = async (changes, more = {}) => (await reviewChange({ ...base, ...more }, changes)).told;
const both = ["claude-code", "codex"];

test("a rule names each agent that gets it", async () => {
  const changes = { "AGENTS.md": `${shared}- Keep commits small.\n`, "CLAUDE.md": "@AGENTS.md\nPlan first.\n" };
  expect(await told(changes)).toMatchObject([
    { kind: "rule", change: "added", path: "CLAUDE.md", line: 2, agents: ["claude-code"], text: "Plan first." },
    { kind: "rule", change: "added", path: "AGENTS.md", line: 5, agents: both, text: "Keep commits small." },
  ]);
});

test("an edited rule keeps its former words, and a removed one its place in the base", async () => {
  expect(await told({ "AGENTS.md": "- Use yarn to install.\n- Money is whole cents.\n" })).toMatchObject([
    { change: "changed", line: 1, text: "Use yarn to install.", was: "Use pnpm to install." },
    { change: "removed", line: 4, onBase: true, text: "Round half up." },
  ]);
});

test.each([
  ["reordered", { "AGENTS.md": "# Shop\n\n- Money is whole cents. Round half up.\n- Use pnpm to install.\n" }],
  [
    "rewrapped",
    {
      "AGENTS.md":
        "# Our shop\r\n\r\n1. Use **pnpm**\r\n   to install\r\n\r\nMoney is whole\r\ncents.\r\n\r\nRound half up.\r\n",
    },
  ],
  ["copied in place of an import", { "CLAUDE.md": shared }],
  ["linked in place of an import", { "CLAUDE.md": { symlink: "AGENTS.md" } }],
  ["said a second time", { ".claude/rules/tools.md": "Use pnpm to install.\n" }],
  ["a comment that the agent strips", { "CLAUDE.md": "@AGENTS.md\n\n<!-- Ask Finance first. -->\n" }],
  ["a skill's, rewrapped", { [SKILL]: skill("Tag\nfirst.") }],
])("text that is %s is no change", async (_, changes) => {
  expect(await told(changes)).toEqual([]);
});

test("an item that moves under a ban is a change", async () => {
  const lists = (first, second) => ({ "AGENTS.md": `## Do\n\n- Rebase\n${first}\n## Never\n\n- Squash\n${second}` });
  const entries = await told(lists("", "- Push to main\n"), lists("- Push to main\n", ""));
  expect(entries).toMatchObject([{ change: "changed", was: "Push to main", text: "Never: Push to main" }]);
});

test("a file that is newly imported is news, although the diff lacks it", async () => {
  const many = Array.from({ length: 300 }, (_, n) => `- Route ${n} needs a token.\n`).join("");
  const entries = await told({ "CLAUDE.md": "@AGENTS.md\n@docs/api.md\n" }, { "docs/api.md": many });
  expect(entries).toHaveLength(100);
  expect(entries[0]).toMatchObject({
    path: "docs/api.md",
    agents: ["claude-code"],
    more: 200,
    detail: "newly imported by `CLAUDE.md:2`",
  });
});

test("a rule that loses its scope is changed", async () => {
  const rule = (head) => ({ ".claude/rules/api.md": `${head}Version every route.\n` });
  expect(await told(rule(""), rule("---\npaths: src/**\n---\n"))).toMatchObject([
    { change: "changed", load: "always", detail: "now in every request, was only for `src/**`" },
  ]);
});

test("a rule that moves into a skill is lost to the agent that has no such skill", async () => {
  const entries = await told({
    "AGENTS.md": "- Use pnpm to install.\n",
    [SKILL]: skill("Tag first. Money is whole cents. Round half up."),
  });
  expect(entries).toMatchObject([
    { kind: "rule", change: "removed", agents: both, detail: `Claude Code: moved to \`${SKILL}\`` },
    { kind: "skill", change: "changed", detail: "changes in its text" },
  ]);
});

test.each([
  [{ ".claude/commands/fix.md": "Fix the build.\n" }, { kind: "command", change: "added" }],
  [
    { ".claude/agents/critic.md": "---\nname: critic\ndescription: Reads diffs.\n---\n" },
    { kind: "subagent", text: "critic: Reads diffs." },
  ],
  [{ [SKILL]: null }, { kind: "skill", change: "removed" }],
  [{ [SKILL]: skill("Tag first.", "allowed-tools: Bash\n") }, { kind: "skill", detail: "changes in `allowed-tools`" }],
  [
    { ".claude/skills/ship/scripts/tag.sh": "git tag\n" },
    { kind: "skill", path: SKILL, detail: "changes in `tag.sh`" },
  ],
  [
    { [SETTINGS]: json({ permissions: { allow: ["Bash(ls)"] } }) },
    { kind: "permission", line: 4, text: "allow Bash(ls)" },
  ],
  [
    { ".mcp.json": json({ mcpServers: { db: { command: "db" } } }) },
    { kind: "server", detail: expect.stringMatching(/^\D+names of its tools\D+$/) },
  ],
])("%j is listed", async (changes, entry) => {
  expect(await told(changes)).toMatchObject([entry]);
});

test("a hook changes with its command, and with its script", async () => {
  const before = { [SETTINGS]: json(hook("sh tools/check.sh")), "tools/check.sh": "make lint\n" };
  expect(await told({ [SETTINGS]: json(hook("make")) }, before)).toMatchObject([
    { kind: "hook", was: "Stop: sh tools/check.sh" },
  ]);
  expect(await told({ "tools/check.sh": "true\n" }, before)).toMatchObject([
    { kind: "hook", detail: "`tools/check.sh` is edited" },
  ]);
});

test("a rejected file takes its permissions with it", async () => {
  const deny = (end) => ({ [SETTINGS]: `{ "permissions": { "deny": ["Read(.env)"${end}] } }` });
  expect(await told(deny(","), deny(""))).toMatchObject([{ change: "removed", detail: "the file is now rejected" }]);
});

test("no credential is quoted", async () => {
  const [token, password] = [`ghp_${"a1B2c3D4e5F6".repeat(3)}`, "kx83-vnq7-plw2-88"];
  const server = (key) =>
    json({
      mcpServers: {
        db: {
          command: "db",
          args: ["--api-key", key, `postgres://app:${password}@db.internal/app`, "https://db.example/?k=kx83"],
        },
      },
    });
  const table = `| User | Password |\n| --- | --- |\n| admin | ${password} |\n\n${"Long. ".repeat(25)} ${token}\n`;
  const entries = await told(
    { ".mcp.json": server(`9${password}`), "CLAUDE.md": `@AGENTS.md\n\n${table}` },
    { ".mcp.json": server(token) },
  );
  expect(entries).toHaveLength(3);
  expect(JSON.stringify(entries)).not.toMatch(/a1B2|kx83/);
});

test("in a merge, lines are the head's", async () => {
  const [tip, head] = [`Be brief.\n\n${shared}`, `${shared}- Keep commits small.\n`].map((text) =>
    treeOf({ ...base, "AGENTS.md": text }),
  );
  expect((await review(tip, head, { mergeBase: treeOf(base) })).told).toMatchObject([
    { line: 5, text: "Keep commits small." },
  ]);
});

test("a long rule is cut to the place where it changes", async () => {
  const rule = (days) => ({
    "CLAUDE.md": `${"and so on ".repeat(30)}keep logs ${days} days${" and so forth".repeat(30)}\n`,
  });
  expect(await told(rule(7), rule(30))).toMatchObject([
    {
      was: "… and so on keep logs 30 days and so forth and …",
      text: "… and so on keep logs 7 days and so forth and …",
    },
  ]);
});
