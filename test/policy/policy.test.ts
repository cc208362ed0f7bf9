import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { review } from "../../src/index.js";
import { parsePolicy } from "../../src/policy/parse-policy.js";
import { DEFAULT_POLICY, POLICY_PATH } from "../../src/policy/policy.js";
import { policySchema } from "../../src/policy/schema.js";
import { KNOWN_IDS } from "../../src/review/read-policy.js";
import { reviewChange, treeOf } from "../support/review.js";

const parse = (text) => parsePolicy(text, KNOWN_IDS);
const docs = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

describe("parsing", () => {
  test.each(["", "# nothing yet\n", "checks:\n  # inferable: off\nignore:\n"])("%j means the defaults", (text) => {
    expect(parse(text)).toEqual({ policy: DEFAULT_POLICY, problems: [] });
  });

  test("the manual's example is valid", () => {
    const { policy, problems } = parse(/```yaml\n([^`]*)/.exec(docs("policy.md"))[1]);
    expect(problems).toEqual([]);
    expect(policy.checks).toEqual({ inferable: "off", "stale-path": "error" });
  });

  test.each([
    ["mode: enforce\nbugdet: {}\n", 2, "`bugdet` is not a known key. The nearest is `budget`."],
    ["checks:\n  long-file: off\n  token-budgets: off\n", 3, "The nearest is `token-budget`."],
    ["budget:\n  agents:\n    claude: { ceiling: 1 }\n", 3, "not a known agent. The nearest is `claude-code`."],
    ["budget:\n  agents:\n    codex: { celing: 1 }\n", 3, "The nearest is `ceiling`."],
    ["agents:\n  - codex\n  - cursr\n", 3, "The nearest valid value is `cursor`."],
    ["\nmode: strict\n", 2, "It takes `enforce` or `advisory`."],
    ["budget:\n  ceiling: 10,000\n", 2, "written without separators"],
    ["ignore:\n  - **/old\n", 2, "needs quotes"],
    ["mode: enforce\nchecks: {\n", 3, "not valid YAML"],
    ["- mode\n", 1, "The policy cannot be"],
    ["ignore: &a [*a]\n", 1, "not valid YAML"],
  ])("%j names line %i", (text, line, words) => {
    expect(parse(text).problems).toEqual([{ line, what: expect.stringContaining(words) }]);
  });

  test("sound keys count beside an unsound one", () => {
    expect(parse("mode: advisory\ncomments: loud\n").policy).toEqual({ ...DEFAULT_POLICY, mode: "advisory" });
  });

  test("any text gives a usable policy", () => {
    const pieces = [
      "mode",
      "budget",
      "checks",
      "ignore",
      "__proto__",
      ": ",
      "\n",
      "  ",
      "- ",
      "{",
      "}",
      "[",
      "]",
      "*a",
      "&a ",
      "1",
      "off",
      "? ",
      "<<",
      "!!set ",
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
        expect(policySchema(KNOWN_IDS).safeParse(parse(parts.join("")).policy).success).toBe(true);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test("the published schema is current (npm run schema)", () => {
    const schema = z.toJSONSchema(policySchema(KNOWN_IDS), { io: "input", reused: "ref" });
    expect(JSON.parse(docs("policy.schema.json"))).toEqual(schema);
  });
});

describe("in a review", () => {
  const base = { "CLAUDE.md": "# Shop\n" };
  const broken = { "CLAUDE.md": "# Shop\n\n@docs/setup.md\n" };
  const under = (policy, changes = broken) => reviewChange({ ...base, [POLICY_PATH]: policy }, changes);

  test("a pull request cannot loosen its own gate", async () => {
    const { conclusion, notes } = await reviewChange(base, { ...broken, [POLICY_PATH]: "mode: advisory\n" });
    expect(conclusion).toBe("failure");
    expect(notes).toEqual([expect.stringContaining("adds the policy")]);
  });

  test.each([
    ["mode: advisory", "neutral", ["error"]],
    ["checks: { broken-import: warning }", "success", ["warning"]],
    ["checks: { broken-import: off }", "success", []],
    ["ignore: ['*.md']", "success", []],
    ["ignore: [docs]", "failure", ["error"]],
  ])("%s", async (policy, conclusion, severities) => {
    const result = await under(policy);
    expect(result.conclusion).toBe(conclusion);
    expect(result.findings.map(({ severity }) => severity)).toEqual(severities);
  });

  test("policyFrom replaces the base's policy", async () => {
    const policyFrom = treeOf({ [POLICY_PATH]: "mode: advisory" });
    expect((await review(treeOf(base), treeOf(broken), { policyFrom })).conclusion).toBe("neutral");
  });

  test("listed agents join the detected ones", async () => {
    const { agents } = await under("agents: [copilot-cli]", {});
    expect(agents.map(({ id }) => id)).toEqual(["claude-code", "copilot-cli"]);
  });

  test.each([
    ["fails other changes", { "a.txt": "a" }, "failure"],
    ["passes its repair", { [POLICY_PATH]: "mode: enforce" }, "success"],
    ["passes its removal", { [POLICY_PATH]: null }, "success"],
    ["fails a repair that is still invalid", { [POLICY_PATH]: "mode: enforced" }, "failure"],
  ])("an invalid policy on the base %s", async (_, changes, conclusion) => {
    expect((await under("mod: enforce", changes)).conclusion).toBe(conclusion);
  });
});
