import fc from "fast-check";
import { expect, test } from "vitest";
import { credentials, inTags, noise } from "../support/credentials.js";
import { audited, introduced, reviewChange } from "../support/review.js";

const token = (seed) => `ghp_${noise(36, seed)}`;
const found = (base, changes) => introduced("secret", base, changes);

test("reports a credential at its line, once however often it stands", async () => {
  const findings = await found({}, { "AGENTS.md": `# Setup\n\nLog in with ${token(1)}.\nAgain: ${token(1)}\n` });
  expect(findings).toMatchObject([{ severity: "error", line: 3, agents: ["codex"] }]);
  expect(findings[0].message).toMatch(/^This line holds a GitHub token, which is in 1 other place of the file too\./);
});

test.each([
  ["front matter", { "CLAUDE.md": `---\nkey: ${token(1)}\n---\nText\n` }],
  ["a comment", { "CLAUDE.md": `Text\n<!-- ${token(1)} -->\n` }],
  ["an imported file", { "CLAUDE.md": "@notes.md\n", "notes.md": token(1) }],
  ["an example that an agent loads", { "CLAUDE.md": "Text\n", "examples/a/CLAUDE.md": token(1) }],
])("looks in %s", async (_, files) => {
  expect(await audited("secret", files)).toHaveLength(1);
});

const plugin = {
  "CLAUDE.md": "Read .claude/notes.md and .claude/hosts.txt.\n",
  "kit/.claude-plugin/plugin.json": '{ "name": "kit" }',
};

test.each([
  [".mcp.json", "error"],
  [".vscode/mcp.json", "error"],
  [".claude/settings.local.json", "error"],
  [".codex/config.toml", "error"],
  [".roo/mcp.json", "error"],
  [".aider.conf.yml", "error"],
  [".claude/hooks/notify.sh", "error"],
  [".cursor/rules/deploy.md", "error"],
  [".github/instructions/deploy.md", "error"],
  ["AGENTS.md.txt", "error"],
  ["skills/deploy/SKILL.md", "error"],
  ["kit/commands/deploy.md", "error"],
  ["kit/hooks/notify.py", "error"],
  [".claude/notes.md", "warning"],
  [".claude/hosts.txt", "warning"],
  ["docs/a.md", undefined],
  ["src/hooks/use-login.ts", undefined],
  ["config.json", undefined],
  ["test/fixtures/.mcp.json", undefined],
  [".claude/hooks/notify.test.sh", undefined],
])("one in %s is graded %s", async (path, severity) => {
  const files = { [path]: `{ "env": { "GH_TOKEN": "${token(1)}" } }` };
  const want = severity ? [{ path, severity }] : [];
  expect(await found(plugin, files)).toMatchObject(want);
  expect(await audited("secret", { ...plugin, ...files })).toMatchObject(want);
});

test("warns about one in a skill's other documents", async () => {
  const base = { ".claude/skills/a/SKILL.md": "Read the reference.\n", ".claude/skills/a/old.md": token(1) };
  const changes = { ".claude/skills/a/references/api.md": token(2), ".claude/skills/a/old.md": `Key: ${token(1)}` };
  expect(await found(base, changes)).toMatchObject([
    { path: ".claude/skills/a/references/api.md", severity: "warning" },
  ]);
  expect(await audited("secret", base)).toHaveLength(1);
});

test("reports only the new one beside an old one", async () => {
  const findings = await found({ "AGENTS.md": token(1) }, { "AGENTS.md": `${token(1)}\n${token(2)}` });
  expect(findings).toMatchObject([{ line: 2 }]);
});

test("finds a new one behind a flood of old ones", async () => {
  const flood = Array.from({ length: 60 }, (_, seed) => `${token(seed)}\n`).join("");
  expect(await found({ "AGENTS.md": flood }, { "AGENTS.md": flood + token("new") })).toMatchObject([{ line: 61 }]);
  expect(await audited("secret", { "AGENTS.md": flood })).toHaveLength(20);
});

test("does not call a moved credential new", async () => {
  const base = { "AGENTS.md": `One\n${token(1)}\n`, "CLAUDE.md": "Two\n" };
  expect(await found(base, { "AGENTS.md": "One\n", "CLAUDE.md": `Two\n${token(1)}\n` })).toEqual([]);
});

const SETTINGS = [
  (text) => `- Never run \`curl -H '${text}'\`.`,
  (text) => `- Never run \`deploy ${text}\`.\n- Always run \`deploy ${text}\`.`,
  (text) => `- Always run \`prettier ${text}\` after every edit.`,
  (text) => `- Use pnpm with ${text}\n- Use yarn with ${text}`,
  (text) => `- Keep this line exactly as it is written: ${text}\n- Keep this line exactly as it is written: ${text}`,
  (text) => `See \`src/gone.ts\` and run \`npm run gone -- ${text}\`.`,
  (text) => `@docs/missing.md ${text}`,
  (text) => `${text}\u200B\u200B\u200B`,
  (text) => `${text.slice(0, -9)}\u200B${text.slice(-9)}`,
  (text) => `Text${inTags(text)}`,
  (text) => `## Changelog ${text}\n\n- 2026-01-02: fixed ${text}\n- 2026-01-03: added a\n- 2026-01-04: added b`,
  (text) => `<!-- context-review-ignore stale-path: ${text} -->\nText`,
];

test("no finding of any check holds a planted credential, in any field", async () => {
  const planted = fc.nat(20).chain((seed) => fc.constantFrom(...credentials(seed)));
  await fc.assert(
    fc.asyncProperty(planted, fc.subarray(SETTINGS, { minLength: 1, maxLength: 3 }), async (credential, settings) => {
      const body = `${settings.map((setting) => setting(credential.text)).join("\n\n")}\n`;
      const skill = `---\nname: a\ndescription: Deploys with ${credential.text}\nallowed-tools: Bash\n---\n${body}`;
      const files = { "CLAUDE.md": body, "AGENTS.md": `${body}More.\n`, ".claude/skills/deploy/SKILL.md": skill };
      const base = { "package.json": "{}", "src/gone.ts": "", "src/kept.ts": "a" };
      const report = JSON.stringify(await reviewChange(base, { ...files, "src/gone.ts": null }));
      for (const piece of credential.random.match(/.{8}/g)) expect(report).not.toContain(piece);
    }),
    { seed: 1, numRuns: 80 },
  );
}, 60_000);
