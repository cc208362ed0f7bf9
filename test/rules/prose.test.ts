import { expect, test } from "vitest";
import { isNegatedAt, polarityOf } from "../../src/rules/prose/clauses.js";
import { sentenceAt, sentencesOf } from "../../src/rules/prose/sentences.js";
import { termsOf, wordsOf } from "../../src/rules/prose/words.js";

test("a full stop in code, brackets or an abbreviation ends no sentence", () => {
  const text = "Run `a. b` (once. only), e.g. now. Then\nstop.";
  expect(sentencesOf(text).map((sentence) => sentence.text)).toEqual([
    "Run `a. b` (once. only), e.g. now.",
    "Then stop.",
  ]);
  expect(sentenceAt(text, text.indexOf("stop")).text).toBe("Then stop.");
});

test.each([
  ["Run the tests.", "orders"],
  ["Never skip the tests.", "orders"],
  ["If it does not build, run `make clean`.", "orders"],
  ["Don’t push to main.", "forbids"],
  ["Note: in tests, never sleep.", "forbids"],
  ["Lombok is forbidden.", "forbids"],
  ["The parser lives in `src/`.", undefined],
  ["Nunca uses `var`.", "forbids"],
  ["Use pnpm no projeto, com cuidado.", "orders"],
  ["N'utilisez pas `var`.", "forbids"],
  ["Verwende immer `const`.", "orders"],
  ["`var` は使用しないこと。", "forbids"],
  ["`var`를 사용하지 않는다.", "forbids"],
  ["必须使用 `const`。", "orders"],
])("%s %s", (sentence, polarity) => {
  expect(polarityOf(sentence)).toBe(polarity);
});

test.each([
  "Use `good`, not `bad`.",
  "Use `good` instead of `bad`.",
  "Prefer `good` over `bad`.",
  "Don't use `bad`, use `good`.",
  "Use `good` (never `bad`).",
  "`bad` ではなく `good` を使う。",
  "使用 `good`，不要使用 `bad`。",
])("%s is against only one of the two", (sentence) => {
  expect(["`good`", "`bad`"].map((span) => isNegatedAt(sentence, sentence.indexOf(span)))).toEqual([false, true]);
});

test("terms are the same for synonyms and inflections, and words are as written", () => {
  expect(termsOf("Always modify the pull requests")).toEqual(termsOf("Edit a PR"));
  expect(wordsOf("Run `npm-ci` 测试用例")).toEqual(["run", "npm", "ci", "测试", "用例"]);
});
