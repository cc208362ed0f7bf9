import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHECKS } from "../src/checks/index.js";
import { parseMarkdown } from "./support/markdown.js";
import { introduced } from "./support/review.js";

const page = readFileSync(new URL("../docs/checks.md", import.meta.url), "utf8");

/** The fences of each check's section, under the label that precedes them. */
function examplesIn(markdown) {
  const sections = new Map();
  let section;
  let label;
  let file;
  for (const node of parseMarkdown(markdown).root.children) {
    const [first] = node.children ?? [];
    if (node.type === "heading") {
      section = { Bad: [], Good: [], "Silence it": undefined };
      sections.set(first.value, section);
      label = undefined;
    } else if (first?.type === "strong") {
      label = first.children[0].value;
      section[label] ??= [];
    } else if (node.type === "code" && file) section[label].push({ ...file, text: node.value });
    const side = node.children?.length === 2 && /^(?:, (before|after))?:$/.exec(node.children[1].value);
    file = side && first.type === "inlineCode" ? { path: first.value, side: side[1] ?? "file" } : undefined;
  }
  return sections;
}

function expand(text) {
  return `${text}\n`.replace(/^(.*\n)… ×([\d,]+)\n/gm, (_, line, times) =>
    Array.from({ length: Number(times.replaceAll(",", "")) }, (_, index) => line.replaceAll("{n}", index + 1)).join(""),
  );
}

function run(check, fences) {
  const files = { file: {}, before: {}, after: {} };
  for (const { side, path, text } of fences) files[side][path] = expand(text);
  const addsAll = fences.every(({ side }) => side === "file");
  const isOff = CHECKS.find(({ id }) => id === check)?.severity === "off";
  const policy = isOff ? { ".github/context-review.yml": `checks: { ${check}: notice }` } : {};
  const removed = Object.fromEntries(Object.keys(files.before).map((path) => [path, null]));
  const base = addsAll ? policy : { ...policy, ...files.file, ...files.before };
  return introduced(check, base, { ...removed, ...files.file, ...files.after });
}

const sections = examplesIn(page);

// A check that only the judge reports has no example that runs without a model.
const ids = CHECKS.map(({ id }) => id).filter((id) => id !== "stale-claim");

describe.each([...ids, "policy"])("the manual on %s", (check) => {
  const section = sections.get(check);

  test("has a bad example that is reported", async () => {
    expect(await run(check, section.Bad)).not.toEqual([]);
  });

  test("has a good example that is not, and says how to silence it", async () => {
    expect(section.Good).not.toEqual([]);
    expect(await run(check, section.Good)).toEqual([]);
    expect(section["Silence it"]).toBeDefined();
  });
});
