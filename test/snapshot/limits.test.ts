import { describe, expect, test } from "vitest";
import { review } from "../../src/index.js";
import { reviewChange, treeOf } from "../support/review.js";

const huge = "A rule.\n".repeat(140_000);

describe("a file over 1 MiB", () => {
  test.each([
    ["is added", {}, { "CLAUDE.md": huge }, "failure"],
    ["is edited", { "CLAUDE.md": huge }, { "CLAUDE.md": `${huge}More.\n` }, "failure"],
    ["is newly imported", { "CLAUDE.md": "A.\n", "big.md": huge }, { "CLAUDE.md": "@big.md\n" }, "failure"],
    ["was there before", { "CLAUDE.md": huge }, { "api/CLAUDE.md": "Version every route.\n" }, "success"],
  ])("that %s", async (_, base, changes, conclusion) => {
    expect(await reviewChange(base, changes)).toMatchObject({
      conclusion,
      unread: [{ reason: expect.stringContaining("1 MiB") }],
    });
  });
});

test("a change of over 5,000 context files fails, and few of them are read", async () => {
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`.claude/commands/c${n}.md`, `Task ${n}.`]));
  const { conclusion, unread, findings } = await reviewChange({}, { ...many, "CLAUDE.md": "@docs/gone.md\n" });
  expect(conclusion).toBe("failure");
  expect(unread.filter(({ blocking }) => blocking)).toHaveLength(4902);
  expect(findings).toContainEqual(expect.objectContaining({ check: "broken-import" }));
});

test("past 5,000 context files, old ones go unread and changed ones are still reviewed", async () => {
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`.claude/commands/c${n}.md`, `Task ${n}.`]));
  const { unread, findings } = await reviewChange(many, { "CLAUDE.md": "@docs/gone.md\n" });
  expect(unread).toMatchObject([{ reason: expect.stringContaining("5,000"), blocking: false }]);
  expect(findings).toMatchObject([{ check: "broken-import" }]);
});

test.each([
  ["quotes", `${">".repeat(20_000)} Use tabs. @a.md\n`],
  ["list markers", `${"- ".repeat(15_000)}Use tabs. @a.md\n`],
])("endlessly nested %s are named, and fail the review", async (_, text) => {
  expect(await reviewChange({}, { "CLAUDE.md": text })).toMatchObject({
    conclusion: "failure",
    unread: [{ path: "CLAUDE.md", reason: expect.stringContaining("nested too deeply") }],
  });
});

test.each([
  ["marks in one paragraph", "a_ *b ".repeat(15_000)],
  ["lines in one section", "> a\n\n".repeat(15_000)],
])("too many %s are refused by count, before any parse", async (_, text) => {
  expect(await reviewChange({}, { "CLAUDE.md": `${text}\nUse tabs. @a.md\n` })).toMatchObject({
    conclusion: "failure",
    unread: [{ path: "CLAUDE.md", reason: expect.stringContaining("too long to analyse") }],
  });
});

test.each([
  ["headings", "## A\n".repeat(40_000)],
  ["table cells", `|a|b|\n|-|-|\n${"|".repeat(150_000)}\n`],
])("a file with too many %s is refused by count", async (_, text) => {
  expect(await reviewChange({}, { "CLAUDE.md": `${text}\nUse tabs. @a.md\n` })).toMatchObject({
    conclusion: "failure",
    unread: [{ path: "CLAUDE.md", reason: expect.stringContaining("too many lines") }],
  });
});

test("a failed read rejects the review and is never an absent file", async () => {
  const head = { ...treeOf({ "CLAUDE.md": "Never read before.\n" }), blobs: { read: async () => new Map() } };
  await expect(review(treeOf({}), head)).rejects.toThrow("CLAUDE.md");
});

test.each([
  ["an import through very many folders", { "CLAUDE.md": `@${"a/".repeat(15_000)}b.md\n` }],
  ["a link through very many folders", { "AGENTS.md": { symlink: "a/".repeat(140_000) } }],
])("%s does not overflow the stack", async (_, changes) => {
  expect((await reviewChange({}, changes)).findings).not.toEqual([]);
});
