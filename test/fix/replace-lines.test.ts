import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutOverlaps } from "../../src/fix/overlap.js";
import { replaceLines } from "../../src/fix/replace-lines.js";
import { TextBlob } from "../../src/snapshot/text-blob.js";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
};

test.each(Object.entries(ENCODINGS))("keeps %s and each line's ending", (_name, encode) => {
  const result = replaceLines(encode("é\r\nb\nc\r\nd"), [
    { line: 4, endLine: 4, lines: ["z"] },
    { line: 1, endLine: 2, lines: ["ü", "x", "y"] },
  ]);
  expect(result).toEqual(encode("ü\r\nx\ny\nc\r\nz"));
});

test.each([
  ["", 1, 0, ["a"], "a\n"],
  ["b\r\n", 1, 0, ["a"], "a\r\nb\r\n"],
  ["a", 2, 1, ["b"], "a\nb"],
  ["a\nb", 2, 2, [], "a"],
  ["a\n", 1, 1, [], ""],
  ["a\n", 2, 2, ["b"], undefined],
])("%j with lines %i to %i as %j", (text, line, endLine, lines, expected) => {
  expect(replaceLines(Buffer.from(text), [{ line, endLine, lines }])?.toString()).toBe(expected);
});

test("refuses text that Latin-1 cannot hold", () => {
  expect(replaceLines(Buffer.from("é\n", "latin1"), [{ line: 1, endLine: 1, lines: ["日本"] }])).toBeUndefined();
});

test("counts lines as a review does, and replacing one by itself changes no byte", () => {
  const texts = fc.array(fc.constantFrom("a", "é", " ", "\n", "\r\n", "\r"), { minLength: 1 });
  fc.assert(
    fc.property(texts, fc.constantFrom(...Object.values(ENCODINGS)), fc.nat(), (parts, encode, pick) => {
      const bytes = encode(parts.join(""));
      const { lines } = new TextBlob("", bytes);
      const line = (pick % lines.length) + 1;
      expect(replaceLines(bytes, [{ line, endLine: line, lines: [lines[line - 1]] }])).toEqual(bytes);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("of two findings that meet, only the first is applied in a round", () => {
  const drop = (path, line, related = []) => ({ related, edits: [{ kind: "replace", path, line, endLine: line }] });
  const first = drop("a", 2, [{ path: "b", line: 5 }]);
  const apart = drop("a", 3, [{ path: "b", line: 5 }]);
  const itsTwin = drop("b", 5, [{ path: "a", line: 2 }]);
  const wholeFile = { related: [], edits: [{ kind: "delete", path: "b" }] };
  expect(withoutOverlaps([first, drop("a", 2), itsTwin, wholeFile, apart])).toEqual([first, apart]);
});
