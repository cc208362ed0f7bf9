import fc from "fast-check";
import { expect, test } from "vitest";
import { planFixes } from "../../src/fix/plan-fixes.js";
import { audit, explain, review } from "../../src/index.js";
import { contentsOf } from "../support/checkout.js";
import { treeOf } from "../support/review.js";

/** Each rule with the words that must still reach an agent afterwards. */
const RULES = {
  "Register every new endpoint in `src/routes.ts` before you use it.": "every new endpoint",
  "Run `npm run check` before you open a pull request for review.": "before you open",
  "Keep data\u200bbase migrations reversible and apart from other work.": "migrations reversible",
  "Store all amounts of money as whole cents in the ledger tables.": "whole cents",
  "Wrap calls to the payment provider in the shared retry helper.": "retry helper",
  "Name feature flags after the team that owns and removes them.": "feature flags",
  "Give every background job a timeout and an idempotency key.": "idempotency key",
};
const WORDS = Object.values(RULES);
const PLACES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md", "web/AGENTS.md", "web/CLAUDE.md", ".cursor/rules/team.md"];
const scripts = (name) => JSON.stringify({ scripts: { [name]: "tsc --noEmit" } }, null, 2);

const repositories = fc.record({
  shared: fc.shuffledSubarray(Object.keys(RULES), { minLength: 2 }),
  places: fc.uniqueArray(
    fc.record({
      path: fc.constantFrom(...PLACES),
      isCopy: fc.boolean(),
      isNew: fc.boolean(),
      own: fc.array(fc.constantFrom(...Object.keys(RULES)), { maxLength: 3 }),
      ending: fc.constantFrom("\n", "\r\n"),
    }),
    { minLength: 1, maxLength: 4, selector: ({ path }) => path },
  ),
  all: fc.boolean(),
});

/** The rules that each agent can get, started in the root or below it. */
async function rulesReaching(tree, agents) {
  const texts = await contentsOf(tree);
  const reached = [];
  for (const [agent, cwd] of agents.flatMap((id) => ["", "web"].map((folder) => [id, folder]))) {
    const [{ files, skipped }] = (await explain(tree, { agent, cwd })).agents;
    // Claude Code asks once before it follows an import from above the folder that it starts in.
    const onApproval = skipped.filter(({ reason }) => reason.includes("approval"));
    const text = [...files, ...onApproval].map(({ path }) => texts[path]).join();
    reached.push(...WORDS.flatMap((words) => (text.includes(words) ? `${agent} ${cwd} ${words}` : [])));
  }
  return reached;
}

test("after a fix the finding is gone, no new one appears and no rule is lost", async () => {
  const exercised = new Set();
  const holds = async ({ shared, places, all }) => {
    const filesOf = (chosen) =>
      Object.fromEntries(
        chosen.map(({ path, isCopy, own, ending }) => {
          const rules = [...(isCopy ? shared : []), ...own].map((rule) => `- ${rule}`);
          const frontMatter = path.startsWith(".cursor") ? ["---", "alwaysApply: true", "---"] : [];
          return [path, [...frontMatter, "# Rules", "", ...rules, ""].join(ending)];
        }),
      );
    const old = filesOf(places.filter(({ isNew }) => !isNew));
    const base = treeOf({ ...old, "web/a.ts": "", "src/routes.ts": "routes", "package.json": scripts("check") });
    const files = { ...filesOf(places), "web/a.ts": "", "src/router.ts": "routes", "package.json": scripts("verify") };
    const head = treeOf(files);
    const workspace = { read: (path) => Buffer.from(files[path]), isTaken: (path) => path in files };
    const findingsOf = async (tree) => (await (all ? audit(tree) : review(base, tree))).findings;

    const plan = await planFixes(head, workspace, findingsOf);
    const fixed = await plan.draft.tree();
    for (const { check } of plan.fixed) exercised.add(check);
    const [before, after] = [await findingsOf(head), await findingsOf(fixed)];
    const prints = (findings) => findings.map(({ fingerprint }) => fingerprint);
    expect(prints(after.filter(({ edits }) => edits))).toEqual(prints(plan.refused.map(({ finding }) => finding)));
    expect(prints(after).filter((print) => prints(plan.fixed).includes(print))).toEqual([]);
    const serious = (findings) => findings.filter(({ severity }) => severity !== "notice").map(({ check }) => check);
    expect(serious(before)).toEqual(expect.arrayContaining(serious(after)));
    expect(serious(after).length).toBeLessThanOrEqual(serious(before).length - Math.min(1, serious(plan.fixed).length));
    const inUse = (await audit(head)).agents.map(({ id }) => id);
    expect(await rulesReaching(fixed, inUse)).toEqual(expect.arrayContaining(await rulesReaching(head, inUse)));
  };
  const copy = (path) => ({ path, isCopy: true, isNew: path !== "AGENTS.md", own: [], ending: "\r\n" });
  const copies = { shared: Object.keys(RULES), places: ["AGENTS.md", "CLAUDE.md", "GEMINI.md"].map(copy), all: true };
  await fc.assert(fc.asyncProperty(repositories, holds), { seed: 1, numRuns: 40, examples: [[copies]] });
  expect([...exercised]).toEqual(
    expect.arrayContaining([
      "stale-path",
      "stale-command",
      "hidden-text",
      "duplicate-rule",
      "copy-drift",
      "not-loaded",
    ]),
  );
}, 180_000);
