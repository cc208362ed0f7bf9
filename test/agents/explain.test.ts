import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startupTokens } from "../../src/agents/agent.js";
import { AGENTS, surveyOf } from "../../src/agents/index.js";
import { ExpectedError } from "../../src/expected-error.js";
import { audit, explain, review } from "../../src/index.js";
import { Reader } from "../../src/snapshot/reader.js";
import { treeOf } from "../support/review.js";

const files = {
  "CLAUDE.md": { symlink: "ai/main.md" },
  "ai/main.md": "# Shop\n\n<!-- A note. -->\n\n@größe.md\n",
  "ai/größe.md": "Sizes are in millimetres.\n",
  "AGENTS.md": "Orders are never deleted.\n",
  ".claude/rules/api.md": "---\npaths:\n  - src/**\n---\nVersion every route.\n",
  ".claude/skills/ship it/SKILL.md": "---\nname: ship\ndescription: Ships an order.\n---\nPack it.\n",
  "src/a.ts": "",
};
const claude = async (contents, options = {}) =>
  (await explain(treeOf(contents), { agent: "claude-code", ...options })).agents[0];

test("says why each file loads, and why another does not", async () => {
  const { files: loaded, skipped } = await claude(files);
  expect(loaded.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([
    "ai/main.md: through the symlink CLAUDE.md",
    "ai/größe.md: imported by ai/main.md:5",
    ".claude/skills/ship it/SKILL.md: skill",
    ".claude/rules/api.md: rule, for src/**",
  ]);
  expect(skipped).toEqual([{ path: "AGENTS.md", reason: "hidden by CLAUDE.md" }]);
});

test("answers for the agents in use", async () => {
  const { agents } = await explain(
    treeOf({ ...files, "docs/gemini.md": "A page.", "examples/.cursorrules": "Theirs." }),
  );
  expect(agents.map(({ id }) => id)).toEqual(["claude-code", "codex"]);
});

test.each([
  [".", ""],
  ["./src/", "src"],
  ["src\\", "src"],
  ["ai/../src", "src"],
])("takes %j as a folder", async (cwd, clean) => {
  expect((await explain(treeOf(files), { cwd })).cwd).toBe(clean);
});

test.each([
  [{ agent: "claude" }, "Did you mean `claude-code`?"],
  [{ cwd: "lib" }, "does not exist"],
  [{ cwd: "src/a.ts" }, "is a file"],
  [{ cwd: ".." }, "relative to the repository root"],
  [{ touch: "/etc/hosts" }, "relative to the repository root"],
])("refuses %j", async (options, words) => {
  const error = await explain(treeOf(files), options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ExpectedError);
  expect(error.message).toContain(words);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\uFEFF${text}`],
  ["no final newline", (text) => text.trimEnd()],
  ["tabs", (text) => text.replaceAll("  - ", "\t- ")],
  ["spaces after the dashes", (text) => text.replaceAll("---\n", "---  \n")],
])("gives the clean result for %s", async (_, save) => {
  const saved = Object.entries(files).map(([path, text]) => [path, text.symlink ? text : save(text)]);
  expect(await claude(Object.fromEntries(saved))).toEqual(await claude(files));
});

test("finds an import whose accents are decomposed", async () => {
  const { files: loaded } = await claude({ ...files, "ai/main.md": files["ai/main.md"].normalize("NFD") });
  expect(loaded[1].path).toBe("ai/größe.md");
});

test("lists a file that is too large to read", async () => {
  const { files: loaded } = await claude({
    "CLAUDE.md": "@a.md",
    "a.md": "a\n".repeat(600_000),
  });
  expect(loaded).toMatchObject([
    { path: "CLAUDE.md" },
    { path: "a.md", tokens: 0, unread: expect.stringContaining("1 MiB") },
  ]);
});

test("ends when every file imports every other", async () => {
  const names = Array.from({ length: 40 }, (_, index) => `f${index}.md`);
  const text = names.map((name) => `@${name}`).join("\n");
  const { agents } = await explain(
    treeOf(Object.fromEntries([...names, "GEMINI.md"].map((name) => [name, `${name}\n${text}`]))),
  );
  expect(agents[0].files).toHaveLength(41);
});

test("surveys many folders without repeating the root's rules in each", async () => {
  const many = Array.from({ length: 50 }, (_, index) => [
    [`.claude/rules/${index}.md`, `Rule ${index}.`],
    [`p${index}/CLAUDE.md`, `Package ${index}.`],
  ]);
  const reader = new Reader();
  const snapshot = await reader.open(treeOf(Object.fromEntries(many.flat())));
  const { agent, folders } = await reader.settle(() => surveyOf(AGENTS[0], snapshot));
  expect([...folders.values()].flatMap((loadout) => loadout.files)).toHaveLength(50);
  expect(startupTokens(folders.get("p7"))).toBe(startupTokens(agent.load(snapshot, "p7")));
});

test("every agent copes with any tangle of files and links, and an unchanged tree brings nothing new", async () => {
  const path = fc.constantFrom(
    "CLAUDE.md",
    "AGENTS.md",
    "GEMINI.md",
    "a/AGENTS.md",
    "a/.claude",
    ".claude/rules/a.md",
    ".claude/skills/a",
    ".agents/skills/a/SKILL.md",
    ".cursor/rules/a.mdc",
    ".kiro/steering/a.md",
    ".aider.conf.yml",
    "opencode.json",
    "x.md",
  );
  const piece = fc.constantFrom(
    "---\n",
    "\n",
    "paths: ",
    "globs: ",
    "description: ",
    "**",
    "{",
    "@x.md ",
    "@../AGENTS.md ",
    "@a ",
    "@. ",
    "@/ ",
    "<!--",
    "-->",
    "`",
    "read: ",
    ".",
    '{"instructions":["**","..",""]}',
    "#[[file:..]]",
    "\0",
  );
  const content = fc.oneof(
    fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join("")),
    fc.record({ symlink: fc.constantFrom(".", "..", "../..", "/", "x.md", "CLAUDE.md", "../.claude", "a") }),
  );
  const policy = { ".github/context-review.yml": `agents: [${AGENTS.map(({ id }) => id)}]` };
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, content), async (contents) => {
      const tree = treeOf({ ...contents, ...policy });
      for (const { line } of (await audit(tree)).findings) expect(line).toBeGreaterThan(0);
      expect(await review(tree, tree)).toMatchObject({ findings: [], resolved: [] });
    }),
    { seed: 3, numRuns: 30 },
  );
});

test.each(AGENTS)("the manual has the row of $id", ({ id, basis }) => {
  const manual = readFileSync(new URL("../../docs/agents.md", import.meta.url), "utf8");
  const row = manual.split("\n").find((line) => line.includes(`\`${id}\``) && line.includes(basis.url));
  expect(row).toContain(`${basis.evidence}, ${basis.version}`);
});
