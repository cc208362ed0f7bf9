import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../src/fix/draft.js";
import { planFixes } from "../../src/fix/plan-fixes.js";
import { audit, review } from "../../src/index.js";
import { applyEdits } from "../support/apply-edits.js";
import { contentsOf } from "../support/checkout.js";
import { treeOf } from "../support/review.js";
import { lossesBetween } from "./oracle.js";

// Pieces that look alike and say different things, among some that have a fault.
const PIECES = [
  "- Register every new endpoint in `src/routes.ts` before you use it.",
  "- Keep data\u200bbase migrations reversible and apart from other work.",
  "- Store all amounts of money as whole cents in the ledger tables.",
  "- Never edit a posted journal entry.",
  "- Always read [the guide](./guide.md) before you change a page.",
  "- Never run `git branch -d` on a shared branch.",
  "- Never run `git branch -D` on a shared branch.",
  "- 5432",
  "<!-- Ask Ana before you change this. -->",
  "\n1. Back up the orders table to the vault.\n2. Drop the orders table from the schema.\n",
  "\n1. Drop the orders table from the schema.\n2. Back up the orders table to the vault.\n",
  "\nA refund needs all of:\n- Never edit a posted journal entry.\n- A second signature from the finance team.\n",
];
const HEADINGS = [
  "",
  "",
  "## Money",
  "## Allowed in staging",
  "## Forbidden in production",
  "## Never do this\n### Money",
];
const PLACES = [
  "AGENTS.md",
  "CLAUDE.md",
  "GEMINI.md",
  "web/AGENTS.md",
  "web/CLAUDE.md",
  ".claude/rules/a.md",
  ".cursor/rules/a.md",
];

const sections = fc.array(
  fc.tuple(fc.constantFrom(...HEADINGS), fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })),
  { maxLength: 2 },
);
const repositories = fc.record({
  shared: sections,
  places: fc.uniqueArray(
    fc.record({
      path: fc.constantFrom(...PLACES),
      isCopy: fc.boolean(),
      isNew: fc.boolean(),
      own: sections,
      ending: fc.constantFrom("\n", "\r\n"),
    }),
    { minLength: 2, maxLength: 4, selector: ({ path }) => path },
  ),
  isAudit: fc.boolean(),
});

function filesOf(places, shared) {
  const textOf = ({ path, isCopy, own, ending }) => {
    const body = [...(isCopy ? shared : []), ...own].map(
      ([heading, pieces]) => `${heading}\n\n${pieces.join("\n")}\n\n`,
    );
    const frontMatter = path.startsWith(".cursor") ? "---\nalwaysApply: true\n---\n" : "";
    return `${frontMatter}# Rules\n\n${body.join("")}`.replace(/\n{3,}/g, "\n\n").replaceAll("\n", ending);
  };
  return {
    "guide.md": "a",
    "web/guide.md": "b",
    ...Object.fromEntries(places.map((place) => [place.path, textOf(place)])),
  };
}

const mend = (line) => line.replace("\u200b", "").replace("routes.ts", "router.ts");

test("no edit loses text, alone or with the others, and `fix` brings no warning", async () => {
  const exercised = new Set();
  const holds = async ({ shared, places, isAudit }) => {
    const old = places.filter(({ isNew }) => !isNew);
    const base = treeOf({ ...filesOf(old, shared), "src/routes.ts": "routes" });
    const files = { ...filesOf(places, shared), "src/router.ts": "routes" };
    const findingsOf = async (tree) => (await (isAudit ? audit(tree) : review(base, tree))).findings;

    const found = await findingsOf(treeOf(files));
    for (const { check, edits } of found.filter(({ edits }) => edits)) {
      exercised.add(check);
      expect(lossesBetween(files, applyEdits(files, edits), mend)).toEqual([]);
    }
    if (!found.some(({ edits }) => edits)) return;

    const draft = new Draft(treeOf(files), (path) => Buffer.from(files[path]));
    const { remaining } = await planFixes(draft, findingsOf);
    expect(lossesBetween(files, await contentsOf(await draft.tree()), mend)).toEqual([]);
    expect(remaining.filter(({ edits }) => edits)).toEqual([]);
    const serious = (findings) => findings.filter(({ severity }) => severity !== "notice").map(({ check }) => check);
    expect(serious(found)).toEqual(expect.arrayContaining(serious(remaining)));
  };
  const copy = (path) => ({ path, isCopy: true, isNew: true, own: [], ending: "\r\n" });
  const copies = { shared: [["## Money", PIECES.slice(2, 9)]], places: PLACES.slice(0, 3).map(copy), isAudit: true };
  await fc.assert(fc.asyncProperty(repositories, holds), { seed: 1, numRuns: 80, examples: [[copies]] });
  expect([...exercised].sort()).toEqual(["copy-drift", "duplicate-rule", "hidden-text", "not-loaded", "stale-path"]);
}, 120_000);

test.each([
  ["a dropped heading", "## Never do this\n### Money\n- Round up.\n", "### Money\n- Round up.\n"],
  ["a dropped number", "- Ports\n- 5432\n", "- Ports\n"],
  ["another order", "Back up.\n\nDrop.\n", "Drop.\n\nBack up.\n"],
  ["a gutted list", "Both of:\n- a\n- b\n\n- a\n", "Both of:\n- b\n\n- a\n"],
])("the oracle sees %s", (_, before, after) => {
  expect(lossesBetween({ "AGENTS.md": before }, { "AGENTS.md": after }, mend)).not.toEqual([]);
});
