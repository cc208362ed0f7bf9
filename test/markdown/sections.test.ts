import fc from "fast-check";
import { expect, test } from "vitest";
import { documentOf } from "../../src/markdown/document.js";
import { differsFrom, excerptOf } from "../../src/markdown/excerpt.js";
import { parseNodes, sectionsOf } from "../../src/markdown/sections.js";
import { statementsOf } from "../../src/rules/prose/statements.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";
import { parseMarkdown } from "../support/markdown.js";

const PLAIN = [
  "# A",
  "## B",
  "## C",
  "### D",
  "",
  "",
  "text *x*",
  "Never:",
  "- item",
  "  - deep",
  "1. step",
  "> quote",
];
const FENCES = ["```", "  ```", "````", "~~~", "- ```", "```sh\n# comment\n```", "    code"];
const HTML = ["<!--", "-->", "<!-- note -->", "<div>", "<pre>", "<web>", "</web>", "So. <web>"];
const OTHERS = ["| a | b |", "| - | - |", "===", "---", " ## E", "- # F", "#", "[x]", "[x]: y"];
const line = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...PLAIN) },
  { weight: 1, arbitrary: fc.constantFrom(...FENCES, ...HTML, ...OTHERS) },
);
const lines = fc.array(line, { maxLength: 16, size: "max" });
const blobOf = (all) => blobOfText(`${all.join("\n")}\nend\n`);
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 400 });

/** All that the checks learn of a section, with lines counted from its start. */
function readingOf(blob, { line: first, text }) {
  const own = ({ line }) => line >= first && line < first + text.trimEnd().split("\n").length;
  const textsOf = (blocks) => blocks.map(({ text }) => text);
  return {
    blocks: documentOf(blob)
      .blocks.filter(own)
      .map(({ kind, text, line, headings, leadIns }) => [
        kind,
        text.trimEnd(),
        line - first,
        textsOf(headings),
        textsOf(leadIns),
      ]),
    statements: statementsOf(blob)
      .filter(own)
      .map(({ text, titles, frame }) => [text, titles, frame]),
  };
}

test("two versions of a file share what is known of a block, wherever it stands", () => {
  const before = blobOfText("# A\none\n# B\ntwo\n");
  const after = before.withText("# A\none\nmore\n# B\ntwo\n");
  const [old, now] = [before, after].map((blob) => documentOf(blob).blocks.at(-1));
  expect([old.line, now.line]).toEqual([4, 5]);
  expect(now.memo).toBe(old.memo);
});

test("the sections together give the nodes of a whole parse", () => {
  holds(
    fc.property(lines, (all) => {
      const { root, body } = parseMarkdown(blobOf(all).text.replace(/\n{3,}/g, "\n\n"));
      expect(root.children).toEqual(parseNodes(body));
    }),
  );
});

test("an excerpt has the wanted sections under their headings, at their lines", () => {
  const blob = blobOfText("# Shop\nintro\n## Web\nreact\n### Forms\nzod\n### Tests\nvitest\n## Api\ngo\n");
  expect(excerptOf(blob, (text) => text.includes("vitest")).text).toBe(
    "# Shop\n\n## Web\n\n\n\n### Tests\nvitest\n\n\n",
  );
});

test("a section reads in an excerpt as it does in its file", () => {
  holds(
    fc.property(lines, fc.nat(), (all, pick) => {
      const blob = blobOf(all);
      const wanted = sectionsOf(blob)[pick % sectionsOf(blob).length];
      const excerpt = excerptOf(blob, (_, section) => section === wanted);
      expect(readingOf(excerpt, wanted)).toEqual(readingOf(blob, wanted));
    }),
  );
});

test("a section that does not count as changed reads as one of the other version", () => {
  holds(
    fc.property(lines, line, fc.nat(16), fc.nat(1), (all, added, at, removed) => {
      const [before, after] = [blobOf(all), blobOf(all.toSpliced(at, removed, added))];
      const isChanged = differsFrom(after, before);
      const old = sectionsOf(before).map((section) => readingOf(before, section));
      const kept = sectionsOf(after).filter((section) => !isChanged(section.text, section));
      expect(old).toEqual(expect.arrayContaining(kept.map((section) => readingOf(after, section))));
    }),
  );
});
