import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const RULES = "# Shop\n\nPrices are integer cents.\n\n";
const LOG = "- 2026-03-01: fixed the rounding of refunds.\n- 2026-03-04: moved mail to a queue.\n";
const adding = (text) => introduced("history-in-rules", { "CLAUDE.md": RULES }, { "CLAUDE.md": RULES + text });

test.each([
  ["dated items", LOG],
  ["dates in words", "On March 3, 2026 we replaced the cache.\n\nOn 9 April 2026 we dropped the old importer.\n"],
  ["dates at the end", "- Fixed refunds (2026-03-01)\n- Added coupons (2026-03-02)\n"],
  ["undated items of a log", "## Recent changes\n\n- Added coupons.\n- Enhanced the search.\n"],
  ["dated sections", "## Session 2026-03-01\n\n- Fixed refunds.\n\n## Session 2026-03-02\n\n- Added coupons.\n"],
  ["a table", "## History\n\n| Date | Change |\n|-|-|\n| 2026-03-01 | Refunds |\n| 2026-03-02 | Coupons |\n"],
  ["pull requests", "- Pull request #12 fixed refunds.\n- Pull request #14 added coupons.\n"],
  ["a Chinese log", "## 变更记录\n\n- 2026-03-01 退款\n- 2026-03-02 优惠券\n"],
])("reports %s", async (_, text) => {
  expect(await adding(text)).toMatchObject([{ message: expect.stringMatching(/^2 log entries .* \d+ tokens/) }]);
});

test.each([
  ["one dated reason", "- 2026-03-01: the gateway switched to cents.\n"],
  ["dated rules", "- 2026-03-01: never retry refunds, we found.\n- 2026-03-02: we moved mail, so use the queue.\n"],
  ["deadlines", "- 2027-01-31: v1 is removed.\n- 2027-06-30: support for v2 ends.\n"],
  ["API versions", "- `2025-01-01` added refunds.\n- Send `2026-01-01` as the version.\n"],
  ["rules for a changelog", "## Changelog\n\n- Add an entry.\n- Fixed: for bugs\n- Internal: `Fixed a bug`\n"],
  ["an example", `Entries look like this example:\n\n${LOG}\n\`\`\`\n${LOG}\`\`\`\n`],
  ["notes that open with an adjective", "## Development notes\n\n- Shared cache for all stores\n"],
  ["a date stamp", "Last updated: 2026-03-01\n"],
])("accepts %s", async (_, text) => {
  expect(await adding(text)).toEqual([]);
});

test("accepts MEMORY.md", async () => {
  expect(await introduced("history-in-rules", {}, { "CLAUDE.md": "@MEMORY.md\n", "MEMORY.md": LOG })).toEqual([]);
});

test("reports an entry added to an old log, and not one that is edited", async () => {
  const change = (text) => introduced("history-in-rules", { "CLAUDE.md": LOG }, { "CLAUDE.md": text });
  expect(await change(`${LOG}- 2026-03-09: added coupons.\n`)).toMatchObject([{ line: 3 }]);
  expect(await change(LOG.replace("mail", "e-mail and texts"))).toEqual([]);
});

test("reports a first entry that has the form of a log", async () => {
  const head = { "AGENTS.md": "# Shop\n\n- 2026-03-01: Moved the orders to Postgres.\n" };
  expect(await introduced("history-in-rules", { "AGENTS.md": "# Shop\n" }, head)).toMatchObject([{ line: 3 }]);
});
