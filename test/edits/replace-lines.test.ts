import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutOverlaps } from "../../src/edits/overlap.js";
import { replaceLines } from "../../src/edits/replace-lines.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";

test.each(["", "\uFEFF"])("keeps each line's ending and the mark %j", (mark) => {
  const result = replaceLines(`${mark}é\r\nb\nc\r\nd`, [
    { line: 4, endLine: 4, lines: ["z"] },
    { line: 1, endLine: 2, lines: ["ü", "x", "y"] },
  ]);
  expect(result).toBe(`${mark}ü\r\nx\ny\nc\r\nz`);
});

test.each([
  ["", 1, 0, ["a"], "a\n"],
  ["b\r\n", 1, 0, ["a"], "a\r\nb\r\n"],
  ["a", 2, 1, ["b"], "a\nb"],
  ["a\nb", 2, 2, [], "a"],
  ["a\n", 1, 1, [], ""],
  ["a\n", 2, 2, ["b"], undefined],
])("%j with lines %i to %i as %j", (text, line, endLine, lines, expected) => {
  expect(replaceLines(text, [{ line, endLine, lines }])).toBe(expected);
});

test("counts lines as a review does, and replacing one by itself changes nothing", () => {
  const texts = fc.array(fc.constantFrom("a", "é", " ", "\n", "\r\n", "\r"), { minLength: 1 });
  fc.assert(
    fc.property(texts, fc.nat(), (parts, pick) => {
      const text = parts.join("");
      const { lines } = blobOfText(text);
      const line = (pick % lines.length) + 1;
      expect(replaceLines(text, [{ line, endLine: line, lines: [lines[line - 1]] }])).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("of two findings that meet, only the first is applied in a round", () => {
  const drop = (path, line, related = []) => ({ related, edits: [{ kind: "replace", path, line, endLine: line }] });
  const first = drop("a", 2, [{ path: "b", line: 5 }]);
  const apart = drop("a", 3, [{ path: "b", line: 5 }]);
  const itsTwin = drop("b", 5, [{ path: "a", line: 2 }]);
  const wholeFile = { related: [], edits: [{ kind: "rename", path: "b", to: "c" }] };
  expect(withoutOverlaps([first, drop("a", 2), itsTwin, wholeFile, apart])).toEqual([first, apart]);
});
