import fc from "fast-check";
import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

const CHECKS = ["stale-path", "stale-command", "repo-mismatch"];
const manifest = (scripts) => JSON.stringify({ scripts: { "check:all": "all", ...scripts } });
const files = {
  "src/tax/rate.ts": "rate",
  "src/taxes.ts": "taxes",
  "package.json": manifest({ check: "c", test: "t" }),
  "package-lock.json": "{}",
};
const mention = fc.constantFrom(
  "`src/tax/rate.ts`",
  "[rates](./src/tax/rate.ts#L2)",
  "src/tax/",
  "`tax/rate.ts`",
  "`src/tax/*.ts`",
  "`rate.ts`",
  "`src/tax/rate`",
  "`src/taxes.ts`",
  "`cd src/tax && npm run check`",
  "`npm test`",
  "`npm run check:all`",
  "`npm install`",
);
const rows = fc.array(fc.array(mention, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });
const change = fc.constantFrom(
  ...["src/tax/vat.ts", "lib/levy/rate.ts", "src/tax/eu/rate.ts", "src/tax/rate.tsx", "app/src/tax/rate.ts"].map(
    (to) => ({ "src/tax/rate.ts": null, [to]: "rate" }),
  ),
  { "package.json": manifest({ verify: "c", test: "t" }) },
  { "package.json": manifest({ check: "c", unit: "t" }) },
  { "package-lock.json": null, "yarn.lock": "" },
);

async function findingsOf(base, changes) {
  return (await reviewChange(base, changes)).findings.filter(({ check }) => CHECKS.includes(check));
}

test("after a fix the finding is gone, and no new one appears", async () => {
  let fixes = 0;
  await fc.assert(
    fc.asyncProperty(rows, change, async (mentions, changes) => {
      const lines = mentions.map((row) => `- See ${row.join(" and ")} here.`);
      const base = { ...files, "AGENTS.md": lines.join("\n") };
      const found = await findingsOf(base, changes);
      for (const finding of found.filter(({ edits }) => edits)) {
        const fixed = lines.map(
          (line, index) => finding.edits.find((edit) => edit.line === index + 1)?.lines[0] ?? line,
        );
        const left = await findingsOf(base, { ...changes, "AGENTS.md": fixed.join("\n") });
        const others = found.filter((other) => other !== finding).map(({ fingerprint }) => fingerprint);
        expect(others).toEqual(expect.arrayContaining(left.map(({ fingerprint }) => fingerprint)));
        fixes += 1;
      }
    }),
    { seed: 5, numRuns: 60 },
  );
  expect(fixes).toBeGreaterThan(20);
}, 60_000);
