import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const lines = (count) => Array.from({ length: count }, (_, index) => `- Region ${index} is open.\n`).join("");

test.each([
  { name: "passes 200 lines", base: lines(200), head: lines(201), want: [{ line: 201 }] },
  { name: "reaches 200 lines", base: lines(100), head: lines(200), want: [] },
  { name: "was long before", base: lines(250), head: lines(300), want: [] },
  {
    name: "is long only by a stripped comment",
    base: lines(150),
    head: `<!--\n${lines(90)}-->\n\n${lines(150)}`,
    want: [],
  },
])("a file that $name", async ({ base, head, want }) => {
  expect(await introduced("long-file", { "CLAUDE.md": base }, { "CLAUDE.md": head })).toMatchObject(want);
});
