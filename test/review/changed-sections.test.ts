// A review reads only the sections that a change can bear on. An audit reads whole files, and so tells what it must find.
import fc from "fast-check";
import { expect, test } from "vitest";
import { audit, memoryTree, review } from "../../src/index.js";

const CHECKS = ["rule-conflict", "stale-path", "stale-command", "repo-mismatch", "duplicate-rule"];
const project = {
  "package.json": JSON.stringify({ scripts: { test: "vitest" }, packageManager: "pnpm@9.0.0" }),
  "pnpm-lock.yaml": "lockfileVersion: 9\n",
  ".nvmrc": "22\n",
  "docs/setup.md": "# Setup\n",
};
const BODIES = [
  "- Always squash fixups.",
  "- Never squash\n  fixups.",
  "- Indent with **tabs**.",
  "| Topic | Rule |\n| --- | --- |\n| Indentation | Use spaces |",
  "Never use:\n\n- `console.log`",
  "Always use `console.log`.",
  "```sh\n# the only way to reset the database\nmake reset\n```",
  "Reset the database only with `bin/reset --all`.",
  "Read [the guide](docs/guide.md) first.",
  "Run `pnpm run deploy` to ship.",
  "Use Node 18.",
  "There are three steps:\n\n1. Plan\n2. Build\n3. Test\n4. Ship",
  "- Weigh all fruit in grams.\n- Weigh all fruit in grams.",
  "The shop sells fruit.",
];
const sections = (...bodies) => `# Shop\n\n${bodies.map((body) => `## Rules\n\n${body}\n`).join("\n")}`;
const treeOf = (indexes) => memoryTree({ ...project, "AGENTS.md": sections(...indexes.map((index) => BODIES[index])) });
const keysOf = (findings) =>
  findings.flatMap(({ check, fingerprint }) => (CHECKS.includes(check) ? check + fingerprint : []));
const without = (keys, others) => keys.filter((key) => !others.includes(key)).sort();

test("the samples hold a fault for each check", async () => {
  const { findings } = await audit(treeOf([...BODIES.keys()]));
  expect(findings.map(({ check }) => check)).toEqual(expect.arrayContaining(CHECKS));
});

test("a review finds what the audits of its two sides differ in", async () => {
  const order = fc.shuffledSubarray([...BODIES.keys()], { minLength: 6 });
  await fc.assert(
    fc.asyncProperty(order, fc.nat(5), fc.nat(5), async (indexes, added, removed) => {
      const [base, head] = [treeOf(indexes.toSpliced(added, 1)), treeOf(indexes.toSpliced(removed, 1))];
      const [before, after] = [keysOf((await audit(base)).findings), keysOf((await audit(head)).findings)];
      const { findings, resolved } = await review(base, head);
      expect(keysOf(findings).sort()).toEqual(without(after, before));
      expect(keysOf(resolved).sort()).toEqual(without(before, after));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a sentence that another section still has is neither added nor removed", async () => {
  const [once, twice] = [treeOf([0, 13, 10]), treeOf([0, 13, 10, 0])];
  expect((await review(once, twice)).told).toEqual([]);
  expect((await review(twice, once)).told).toEqual([]);
});

const reviewOf = (base, head) => review(memoryTree(base), memoryTree({ ...base, ...head }));
const checksOf = (findings) => findings.map(({ check }) => check);
const [MISCOUNT, RULE] = [BODIES[11], "Weigh all fruit in grams."];

test.each([
  ["an underlined heading", `Shipping\n---\n\n${MISCOUNT}`],
  ["a tag that it leaves open", `${MISCOUNT}\n\n<rules>`],
])("an old fault in a section with %s is neither new nor resolved", async (_, body) => {
  const [short, long] = [{ "AGENTS.md": sections(body) }, { "AGENTS.md": sections(body, RULE) }];
  expect(checksOf((await audit(memoryTree(short))).findings)).toEqual(["rule-conflict"]);
  expect((await reviewOf(short, long)).findings).toEqual([]);
  expect((await reviewOf(long, short)).resolved).toEqual([]);
});

test("a sentence that moves to another file is not removed while its first file still has it", async () => {
  const base = { "AGENTS.md": sections(RULE, RULE), "web/AGENTS.md": "# Web\n" };
  const { told } = await reviewOf(base, { "AGENTS.md": sections(RULE), "web/AGENTS.md": sections(RULE) });
  expect(told.map(({ change, path }) => [change, path])).toEqual([["added", "web/AGENTS.md"]]);
});

test.each([
  ["markup", "Ask about each `Order`s total.", "Ask about each `Order`s total."],
  ["wrapping", "コメントは必ず日本語で書きます。", "コメントは\n必ず日本語で書きます。"],
])("a sentence is known although %s splits its words", async (_, added, old) => {
  const { told } = await reviewOf({ "AGENTS.md": sections(old) }, { "AGENTS.md": sections(old, added) });
  expect(told).toEqual([]);
});

test("a README that links to the edited file is not copied by it", async () => {
  const pitch = "The shop sells fruit to the people of the town, and brings it to their doors by bicycle. ".repeat(3);
  const base = { "AGENTS.md": sections(RULE), "README.md": { symlink: "AGENTS.md" } };
  expect((await reviewOf(base, { "AGENTS.md": sections(RULE, pitch) })).findings).toEqual([]);
});

test("a new heading can make a repeat of a line that stays", async () => {
  const under = (title) => ({ "AGENTS.md": `${sections(BODIES[0])}\n## ${title}\n\n${BODIES[0]}\n` });
  expect(checksOf((await reviewOf(under("Examples"), under("Notes"))).findings)).toEqual(["duplicate-rule"]);
});

test("items that end in a semicolon can be repeats", async () => {
  const items = (count) => ({ "AGENTS.md": sections("- weigh all fruit in grams;\n".repeat(count)) });
  expect(checksOf((await reviewOf(items(1), items(2))).findings)).toEqual(["duplicate-rule"]);
});

test.each([
  ["between tags", "<rules>\nNever mind the rain\n**Reset the database:** `make reset`\n</rules>"],
  ["right after a long fence", "````md\n# Title\n```sh\nls\n```\n````\nNever use:\n\n- `console.log`", BODIES[5]],
  ["after a tab", "-\tNever mind the rain\n-\t**Reset the database:** `make reset`"],
])("a new rule meets its rival %s", async (_, body, added = BODIES[7]) => {
  const { findings } = await reviewOf({ "AGENTS.md": sections(body) }, { "AGENTS.md": sections(body, added) });
  expect(checksOf(findings)).toEqual(["rule-conflict"]);
});

test("a heading counts for later sections although a fence in a list item hides it from the first guess", async () => {
  const fence = "- ```sh\n  ls\n  ```\n";
  const text = `${sections(BODIES[0], `${fence}\n## Examples\n\n${fence}`)}\n### One\n\n`;
  expect((await reviewOf({ "AGENTS.md": text }, { "AGENTS.md": text + BODIES[1] })).findings).toEqual([]);
});
