import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parseNodes } from "../../src/markdown/document.js";
import { parseBySection } from "../../src/markdown/sections.js";

test("only the edited section is parsed again", () => {
  const parse = vi.fn(parseNodes);
  parseBySection("# A\none\n# B\ntwo\n# C\nthree\n", parse);
  parseBySection("# A\none\n# B\ntwo\nmore\n# C\nthree\n", parse);
  expect(parse).toHaveBeenLastCalledWith("# B\ntwo\nmore\n# next");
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
          expect(parseBySection(text, parseNodes)).toEqual(parseNodes(text));
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
