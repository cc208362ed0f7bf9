import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

test("a password that starts with another is masked whole, in findings and in what agents are told", async () => {
  const table = "| User | Password |\n|-|-|\n| ann | plum7tree |\n| bob | plum7tree-harbour9 |\n";
  const rules = "\nAlways sign in with `plum7tree-harbour9`.\n\nNever sign in with `plum7tree-harbour9`.\n";
  const result = await reviewChange({ "AGENTS.md": table }, { "AGENTS.md": table + rules });
  expect(result.findings).toMatchObject([{ check: "rule-conflict", message: expect.stringContaining("[secret]") }]);
  expect(result.told).toHaveLength(2);
  expect(JSON.stringify(result)).not.toContain("harbour9");
});

test("a quotation that is cut within a password shows none of it", async () => {
  const table = "| User | Password |\n|-|-|\n| bob | plum7tree-harbour9 |\n";
  const rules = `\nUse pnpm because ${"x".repeat(128)} plum7tree-harbour9 opens it.\n\nUse yarn.\n`;
  const result = await reviewChange({ "AGENTS.md": table }, { "AGENTS.md": table + rules });
  expect(result.findings).toMatchObject([{ message: expect.stringContaining("[secret]…") }]);
  expect(JSON.stringify(result)).not.toContain("plum");
});
