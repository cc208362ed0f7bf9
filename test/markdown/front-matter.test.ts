import fc from "fast-check";
import { expect, test } from "vitest";
import { frontMatterOf } from "../../src/markdown/front-matter.js";
import { cursorFrontMatterOf } from "../../src/markdown/front-matter-cursor.js";
import { TextBlob } from "../../src/snapshot/text-blob.js";

const blobOf = (text) => new TextBlob("", Buffer.from(text));
const valuesOf = ({ fields }) => Object.fromEntries([...fields].map(([key, { value }]) => [key, value]));

test.each([
  ["Text.", "absent", {}],
  ["Title\n---\nText.\n---\n", "absent", {}],
  ["---\n---\nText.", "valid", {}],
  ["---\nname: a\ntools: [x, y]\nok: true\n---", "valid", { name: "a", tools: ["x", "y"], ok: true }],
  ["---\ndescription: Use when: due\ntools: [x]\n---", "loose", { description: "Use when: due", tools: ["x"] }],
  ["---\npaths: **/*.ts\n---", "loose", { paths: "**/*.ts" }],
  ["---\npaths:\n  - **/*.ts\n---", "invalid", { paths: ["**/*.ts"] }],
  ["---\nname: a\n\nText.", "unclosed", { name: "a" }],
  ["\n---\nname: a\n---", "displaced", { name: "a" }],
])("reads %j as %s", (text, status, values) => {
  const frontMatter = frontMatterOf(blobOf(text));
  expect([frontMatter.status, valuesOf(frontMatter)]).toEqual([status, values]);
});

test("gives each field its lines", () => {
  const { fields, body } = frontMatterOf(
    blobOf("---\ntools:\n  - x\n  - y\ndescription: >\n  One\n  two.\nname: a\n---\nText.\n"),
  );
  expect([...fields.values()].map(({ line, endLine }) => [line, endLine])).toEqual([
    [2, 4],
    [5, 7],
    [8, 8],
  ]);
  expect(body).toBe("Text.");
});

test.each([
  ["globs: **/*.ts, *.tsx # typed", { globs: "**/*.ts, *.tsx" }],
  ["description: Issue #1: a # b\n# globs: x", { description: "Issue #1: a # b" }],
  ['alwaysApply: "true"\nother: false', { alwaysApply: "true", other: false }],
  ['globs:\n  - "a"\n  - b', { globs: ["a", "b"] }],
  ["globs:\n- a", { globs: "" }],
  ["description: a --- b\nglobs: c", { description: "a" }],
])("reads %j as Cursor does", (block, values) => {
  expect(valuesOf(cursorFrontMatterOf(blobOf(`\n---\n${block}\n---\nText.`)))).toEqual(values);
});

test("keeps every line number inside the file, whatever the text", () => {
  const piece = fc.constantFrom(
    "---\n",
    "\n",
    "name: ",
    "paths:",
    "  - ",
    "*a",
    "&a ",
    "[",
    "{",
    '"',
    "'",
    "|",
    ">",
    "\t",
    "? ",
    "!!",
    "<<: ",
    "#",
    "x",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      const blob = blobOf(`---\n${pieces.join("")}\n---\n`);
      const { fields, line } = frontMatterOf(blob);
      const all = [...fields.values(), ...cursorFrontMatterOf(blob).fields.values()];
      for (const at of [line, ...all.flatMap((field) => [field.line, field.endLine])])
        expect(blob.lines[at - 1]).toBeDefined();
    }),
    { seed: 3, numRuns: 1000 },
  );
});
