import fc from "fast-check";
import { expect, test } from "vitest";
import { documentOf, parseMarkdown, parseNodes } from "../../src/markdown/document.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";

test("two versions of a file share the parse of a section", () => {
  const before = blobOfText("# A\none\n# B\ntwo\n");
  const after = before.withText("# A\none\n# B\ntwo\nmore\n");
  expect(documentOf(after).root.children[1]).toBe(documentOf(before).root.children[1]);
});

test("any run of edits gives the nodes of a whole parse", () => {
  const lines = [
    "# A",
    "## B",
    "",
    "",
    "text *x*",
    "- item",
    "  - deep",
    "1. step",
    "> quote",
    "```",
    "  ```",
    "````",
    "~~~",
    "<!--",
    "-->",
    "<div>",
    "<pre>",
    "| a | b |",
    "| - | - |",
    "===",
    "    code",
    "[x]",
    "[x]: y",
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...lines), { maxLength: 12 }),
      fc.constantFrom(...lines),
      fc.nat(12),
      (before, line, at) => {
        for (const text of [before, before.toSpliced(at, 0, line), before.toSpliced(at, 1)].map((all) =>
          all.join("\n"),
        )) {
          expect(parseMarkdown(text).root.children).toEqual(parseNodes(parseMarkdown(text).body));
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
