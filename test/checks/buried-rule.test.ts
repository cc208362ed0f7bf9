import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const POLICY = { ".github/context-review.yml": "checks: { buried-rule: notice }\n" };
const CRITICAL = "- **CRITICAL:** refunds need a second approval.\n";

function inserting(rule, at, length, policy = POLICY) {
  const lines = Array.from({ length }, (_, index) => `- Region ${index} has an account.\n`);
  const base = { ...policy, "AGENTS.md": lines.join("") };
  return introduced("buried-rule", base, { "AGENTS.md": lines.toSpliced(at, 0, rule).join("") });
}

test("reports a critical rule added in the middle of a long file", async () => {
  expect(await inserting(CRITICAL, 100, 200)).toMatchObject([{ line: 101, severity: "notice" }]);
});

test.each([
  ["at the top", CRITICAL, 3, 200],
  ["at the end", CRITICAL, 195, 200],
  ["in a short file", CRITICAL, 30, 60],
  ["that is not marked", "- Log critical errors.\n", 100, 200],
])("accepts a rule %s", async (_, rule, at, length) => {
  expect(await inserting(rule, at, length)).toEqual([]);
});

test("is off by default", async () => {
  expect(await inserting(CRITICAL, 100, 200, {})).toEqual([]);
});
