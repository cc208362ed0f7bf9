import { expect, test } from "vitest";
import { expandBraces, splitGlobs } from "../../src/text/braces.js";
import { globMatcher } from "../../src/text/glob.js";

test.each([
  ["rooted", "src/**/*.ts", "src/a.ts", true],
  ["rooted", "**/*.md", ".claude/rules/a.md", true],
  ["rooted", "*.ts", "src/a.ts", false],
  ["rooted", "./src/*.{js,ts}", "src/a.ts", true],
  ["rooted", "v[0-9]/?.ts", "v2/a.ts", true],
  ["rooted", "v[!0-9]/*", "v2/a.ts", false],
  ["rooted", "app/(shop)/*", "app/(shop)/a.ts", true],
  ["rooted", "*.test.ts?(x)", "a.test.tsx", true],
  ["rooted", "cafe\u0301/*", "café/a", true],
  ["basename", "*.ts", "src/a.ts", true],
  ["gitignore", "SRC/", "app/src/a.ts", true],
  ["gitignore", "*.{js, ts}", "../a.ts", false],
  ["gitignore", "*.{js, ts}", "src/a.ts", true],
  ["rooted", "*.{ts}", "a.ts", true],
  ["basename", "src", "src/a.ts", false],
])("%s: %s against %s", (style, glob, path, expected) => {
  expect(globMatcher([glob], style)(path)).toBe(expected);
});

test("answers for patterns that make a regular expression run away", () => {
  expect(globMatcher([`${"*a".repeat(200)}b`], "rooted")("a".repeat(250))).toBe(false);
  expect(globMatcher([`${"**/a/".repeat(50)}b`], "gitignore")(`${"a/".repeat(80)}c`)).toBe(false);
  for (const style of ["rooted", "gitignore"]) {
    expect(globMatcher([`${"*a".repeat(15)}*b`], style)("a".repeat(250))).toBe(false);
    expect(globMatcher([`${"**/a/".repeat(4)}b`], style)(`${"a/".repeat(60)}c`)).toBe(false);
  }
  expect(expandBraces("{a,b}".repeat(60)).length).toBeLessThan(3000);
});

test("splits only outside braces", () => {
  expect(splitGlobs("*.{ts,tsx}, lib/**,,")).toEqual(["*.{ts,tsx}", "lib/**"]);
  expect(expandBraces("{a,b{1,2}}.x").sort()).toEqual(["a.x", "b1.x", "b2.x"]);
});
