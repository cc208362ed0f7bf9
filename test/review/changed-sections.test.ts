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
const textOf = (indexes) => `# Shop\n\n${indexes.map((index) => `## Rules\n\n${BODIES[index]}\n`).join("\n")}`;
const treeOf = (indexes) => memoryTree({ ...project, "AGENTS.md": textOf(indexes) });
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
