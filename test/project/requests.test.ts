import { expect, test } from "vitest";
import { review } from "../../src/index.js";
import { treeOf } from "../support/review.js";

const files = {
  "AGENTS.md": "Use React 19 and `npm test`. The entry is `src/main.ts`. See .claude/docs/tides.md.\n",
  ".claude/docs/tides.md": "Run `cargo test --test tides`.\n",
  "package.json": JSON.stringify({ scripts: { test: "vitest" }, dependencies: { react: "19.0.0" } }),
  "Cargo.toml": '[package]\nname = "tides"\n',
  "tests/tides.rs": "fn a() {}\n",
  "src/main.ts": "export const a = 1;\n",
};

async function blobsRead(severity) {
  const policy = `checks: { stale-command: ${severity}, repo-mismatch: ${severity} }\n`;
  const base = { ...files, ".github/context-review.yml": policy };
  const head = { ...base, "src/main.ts": "export const a = 2;\n", "tests/tides.rs": "fn a() { }\n" };
  const ids = new Set();
  const counting = (tree) => {
    const read = (entries) => {
      for (const { id } of entries) ids.add(id);
      return tree.blobs.read(entries);
    };
    return { ...tree, blobs: { read } };
  };
  await review(counting(treeOf(base)), counting(treeOf(head)));
  return ids.size;
}

test("a change to code alone makes the command and setting checks read nothing more", async () => {
  const without = await blobsRead("off");
  expect(without).toBeGreaterThan(0);
  expect(await blobsRead("warning")).toBe(without);
});
