import { expect, test } from "vitest";
import { audit, explain } from "../../src/index.js";
import { treeOf } from "../support/review.js";
import { claudeHook, claudeSettings, fileWith } from "../support/settings.js";

const loaded = async (files, agent = "claude-code") => (await explain(treeOf(files), { agent })).agents[0].files;

test.each([
  ".zed/tasks.json",
  ".warp/workflows/build.yaml",
  ".cursor/extensions.json",
  ".ona/automations.yaml",
  ".devin/wiki.json",
  ".gemini/styleguide.md",
])("%s puts no agent in use", async (path) => {
  expect((await audit(treeOf({ [path]: "{}\n" }))).agents).toEqual([]);
});

test("a marketplace's plugin loads only once the settings switch it on", async () => {
  const catalogue = { name: "tools", owner: { name: "Harbour" }, plugins: [{ name: "kit", source: "./kit" }] };
  const shipped = {
    ...fileWith(".claude-plugin/marketplace.json", catalogue),
    "kit/skills/note/SKILL.md": "---\ndescription: Adds a note.\n---\nAppend a line.\n",
  };
  const settings = claudeSettings({
    extraKnownMarketplaces: { tools: { source: { source: "directory", path: "." } } },
    enabledPlugins: { "kit@tools": true },
  });
  expect(await loaded(shipped)).toEqual([]);
  expect(await loaded({ ...shipped, ...settings })).toMatchObject([
    { path: "kit/skills/note/SKILL.md", load: "listed" },
  ]);
});

test("a hook's output of over 10,000 characters becomes a preview", async () => {
  const printing = async (lines) =>
    (await loaded({ ...claudeHook("SessionStart", "cat a.md"), "a.md": "Use UTC.\n\n".repeat(lines) }))[0].tokens;
  expect(await printing(1_010)).toBeLessThan((await printing(990)) / 4);
});

test("the names in a long list leave less room for descriptions", async () => {
  const listing = async (name) => {
    const command = `---\ndescription: ${"Counts the stock. ".repeat(10)}\n---\nCount.\n`;
    const paths = Array.from({ length: 120 }, (_, index) => `.claude/commands/${name}${index}.md`);
    const files = await loaded(Object.fromEntries(paths.map((path) => [path, command])));
    return files.filter(({ cut }) => cut).length;
  };
  expect(await listing("a")).toBe(0);
  expect(await listing("a".repeat(60))).toBeGreaterThan(20);
});

test.each([
  [".claude/agents/a.md", "---\nname: kit:a\ndescription: Counts.\n---\nCount.\n"],
  [".codex/agents/b.toml", 'name = "b"\ndescription = "Counts."\ndeveloper_instructions = "Count."\ncolor = "red"\n'],
  [".codex/agents/a.toml", 'name = "a"\ndescription = "Counts."\n'],
])("the sub-agent %s is dropped", async (path, text) => {
  expect(await loaded({ [path]: text }, path.endsWith(".toml") ? "codex" : "claude-code")).toEqual([]);
});
