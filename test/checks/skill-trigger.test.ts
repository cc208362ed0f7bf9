import { expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const CLAUDE = ".claude/skills/job/SKILL.md";
const CODEX = ".agents/skills/job/SKILL.md";
const skill = (keys, body = "Count the stock.") => `---\nname: job\n${keys}\n---\n\n${body}\n`;
const adding = (text, path = CLAUDE) => introduced("skill-trigger", {}, { [path]: text });
const RELEASE = "description: Releases the package.";

test.each([
  [CLAUDE, skill("license: MIT"), "only its opening, `Count the stock.`"],
  [CLAUDE, "Count the stock.\n", "only its opening"],
  [CODEX, skill('description: ""'), "never loads in Codex"],
])("reports no description in %s", async (path, text, words) => {
  expect(await adding(text, path)).toMatchObject([{ path, message: expect.stringContaining(words) }]);
});

test("does not repeat an old finding", async () => {
  const [before, after] = ["One", "Two"].map((body) => ({ [CODEX]: skill("license: MIT", body) }));
  expect(await introduced("skill-trigger", before, after)).toEqual([]);
});

test("reports a skill that nobody can invoke", async () => {
  const findings = await adding(skill("description: Counts.\nuser-invocable: false\ndisable-model-invocation: true"));
  expect(findings).toMatchObject([{ line: 5, message: expect.stringContaining("Nobody can run it") }]);
});

test.each([
  skill(RELEASE, "```sh\nnpm test && npm publish\n```"),
  skill("description: Commits and pushes the work.", "Run `git push origin HEAD`."),
  skill("description: Deploys the API.\ndisable-model-invocation: false", "1. Run `./scripts/deploy.sh prod`."),
  skill("description: Deploy the application to production"),
  skill("description: Deploys the application."),
  skill("description: Commit the work.", "Run `git commit`, then `git push`."),
  skill("description: Bumps the version.", "Run `git push origin main`."),
])("reports %j, and its edit settles it", async (text) => {
  const [{ edits }] = await adding(text);
  const [{ line, lines }] = edits;
  const fixed = text.split("\n").toSpliced(line - 1, 1, ...lines);
  expect(await audited("skill-trigger", { [CLAUDE]: fixed.join("\n") })).toEqual([]);
});

test("does not offer a key that the agent ignores", async () => {
  const [finding] = await adding(skill(RELEASE, "Run `npm publish`."), CODEX);
  expect(finding.message).toContain("Have it ask the user");
  expect(finding.edits).toBeUndefined();
});

test.each([
  ["a skill for people only", skill("disable-model-invocation: true")],
  ["when_to_use in place of a description", skill("when_to_use: When stock is low.")],
  ["a skill for the model only", skill("description: Counts.\nuser-invocable: false")],
  ["broken front matter", "---\nname: job\n\nCount.\n"],
  ["a release that only a person starts", skill(`${RELEASE}\ndisable-model-invocation: true`, "Run `npm publish`.")],
  ["a release that asks first", skill(RELEASE, "Ask the user, then run `npm publish`.")],
  ["a ban", skill(RELEASE, "Never run `npm publish`.")],
  ["a side step to a branch", skill("description: Fixes a typo.", "Run `git push origin main-fix`.")],
  ["a push by the user", skill("description: Writes a commit.", "The user will `git push` later.")],
  ["a dry run", skill(RELEASE, "Run `npm publish --dry-run`.")],
  ["a step for someone else", skill(RELEASE, "CI runs `npm publish`.")],
  ["a guide", skill("description: Explains how we deploy.", "We use `kubectl apply -f k8s`.")],
  ["release notes", skill("description: Writes release notes.", "Run `git log`.")],
])("accepts %s", async (_, text) => {
  expect(await adding(text)).toEqual([]);
});

test("accepts a command without a description", async () => {
  expect(await adding("Count the stock.\n", ".claude/commands/count.md")).toEqual([]);
});

test("offers no edit that would drop a comment", async () => {
  const front = "name: release\ndescription: Releases the package.\ndisable-model-invocation: false # for the bot";
  const files = { ".claude/skills/release/SKILL.md": `---\n${front}\n---\n\nRun \`npm publish\`.\n` };
  const findings = await audited("skill-trigger", files);
  expect(findings.map(({ edits }) => edits)).toEqual([undefined]);
});
