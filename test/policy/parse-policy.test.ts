import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { policyJsonSchema } from "../../scripts/policy-json-schema.js";
import { parsePolicy } from "../../src/policy/parse-policy.js";
import { DEFAULT_POLICY, pathMatcher, policyOf } from "../../src/policy/policy.js";
import { KNOWN_IDS } from "../../src/review/read-policy.js";

function parse(content) {
  const { settings, problems } = parsePolicy(Buffer.from(content), KNOWN_IDS);
  return { policy: policyOf(settings), problems };
}
const clean = (values) => ({ policy: { ...DEFAULT_POLICY, ...values }, problems: [] });
const docs = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

// What release 0.1.0 made of each text. Add rows, and never change one.
test.each([
  ["", {}],
  ["# nothing yet\n", {}],
  ["checks:\n  # inferable: off\nignore:\n", {}],
  ["---\nmode: advisory\n...\n", { mode: "advisory" }],
  ['{"mode": "advisory", "judge": true}', { mode: "advisory", judge: true }],
  ["comments: none\naccept: others\n", { comments: "none", accept: "others" }],
  ["agents: [copilot-cli, zed]", { agents: { "copilot-cli": true, zed: true } }],
  ["agents: []\nignore: []", {}],
  ["budget: { growth: 0, ceiling: 1e4 }", { budget: { growth: 0, ceiling: 10_000 } }],
  ["budget: { growth: 0x10, ceiling: 8000.0 }", { budget: { growth: 16, ceiling: 8000 } }],
  [
    "budget:\n  agents:\n    codex: &small { ceiling: 800 }\n    cursor: *small",
    { budget: { agents: { codex: { ceiling: 800 }, cursor: { ceiling: 800 } } } },
  ],
  ["checks: { inferable: off, stale-path: error }", { checks: { inferable: "off", "stale-path": "error" } }],
  ['ignore: ["a/**", "*.{md,mdc}", "b, c", ./d/]', { ignore: ["a/**", "*.{md,mdc}", "b, c", "./d/"] }],
  [Buffer.from("# r\xe9glages\nmode: advisory\n", "latin1"), { mode: "advisory" }],
  [Buffer.from("\uFEFFmode: advisory\r\n"), { mode: "advisory" }],
  [Buffer.from("\uFEFFmode: advisory\r\n", "utf16le"), { mode: "advisory" }],
  [Buffer.from("\uFEFFmode: advisory\r\n", "utf16le").swap16(), { mode: "advisory" }],
])("a stored policy keeps its meaning: %j", (content, values) => {
  expect(parse(content)).toEqual(clean(values));
});

test.each([
  ["docs", "docs/a/b.md", true],
  ["./docs/", "docs/a.md", true],
  ["/docs", "docs/.a.md", true],
  ["docs", "web/docs/a.md", false],
  ["*.md", "web/a.md", false],
  ["**/*.{md,mdc}", ".cursor/rules/a.mdc", true],
  ["Docs", "docs/a.md", false],
  ["!docs", "a.md", false],
  ["#old", "#old/a.md", true],
])("a stored glob keeps its meaning: %s and %s", (glob, path, matches) => {
  expect(pathMatcher([glob])(path)).toBe(matches);
});

test.each(["10,000", '"10000"', "10k", "10K", "10_000", "10 000", "10'000", "10\u202F000", "10000 tokens"])(
  "%s is ten thousand",
  (number) => {
    const want = clean({ budget: { ceiling: 10_000, growth: 500 } });
    expect(parse(`budget:\n  ceiling: ${number}\n  growth: 500`)).toEqual(want);
    expect(parse(`budget: { ceiling: ${number}, growth: 500 }`)).toEqual(want);
  },
);

test.each([
  ["budget: { ceiling: 1,000,000, growth: 1.5k }", { budget: { ceiling: 1_000_000, growth: 1500 } }],
  ["mode: Advisory\naccept: NONE", { mode: "advisory", accept: "none" }],
  ["mode: “advisory”", { mode: "advisory" }],
  ["checks: { secret: false, long-file: Warn }", { checks: { secret: "off", "long-file": "warning" } }],
  ["comments: off\njudge: yes", { comments: "none", judge: true }],
  ["judge: code", { judge: "code" }],
  ["ignore: archive", { ignore: ["archive"] }],
  ["ignore: archive, docs/*.{md,txt}", { ignore: ["archive", "docs/*.{md,txt}"] }],
  ["ignore:\n  - **/old\n  - *.mdc\n  - 2024\n  -\n", { ignore: ["**/old", "*.mdc", "2024"] }],
  ["agents: Claude Code, codex", { agents: { "claude-code": true, codex: true } }],
  ["agents: { zed: off, codex: true }", { agents: { zed: false, codex: true } }],
  ["budget:\n\u00A0\u00A0growth:\u00A0200", { budget: { growth: 200 } }],
  ["budget:\n  paths:\n    web.v2: { ceiling: 4k }", { budget: { paths: { "web.v2": { ceiling: 4000 } } } }],
])("reads %j", (text, values) => {
  expect(parse(text)).toEqual(clean(values));
});

test.each([
  ["budget:\n  ceiling: 10.000", 2, "`budget.ceiling` cannot be `10.000`. Its separator can mean"],
  ["budget: { ceiling: 1,5k }", 1, "`1,5k`. Its separator can mean"],
  ["budget: { ceiling: 10, 000 }", 1, "`10, 000`"],
  ["budget: { ceiling: -1 }", 1, "`budget.ceiling` cannot be `-1`"],
  ["budget: {ceiling:1500}", 1, "a colon and a space"],
  ["budget: {ceiling:10,000}", 1, "a colon and a space"],
  ["budget: {ceiling 1500}", 1, "`ceiling 1500` is not a known key"],
  ["budget:\n  ceiling:1500", 1, "a colon and a space"],
  ["budget: 1500", 1, "It takes keys with values"],
  ["mode = advisory", 1, "a colon and a space"],
  ["budget:\nceiling: 1500", 2, "Indent it under `budget`"],
  ["budget.ceiling: 1500", 1, "Write each part as a key"],
  ["\nbugdet: {}", 2, "`bugdet` is not a known key. The nearest is `budget`."],
  ["checks:\n  token-budgets: off", 2, "not a known check. The nearest is `token-budget`."],
  ["checks: { secret }", 1, "`checks.secret` cannot be"],
  ["checks: { secret: true }", 1, "It takes `off`, `notice`, `warning` or `error`."],
  ["checks: [secret]", 1, "It takes keys with values"],
  ["budget:\n  agents:\n    claude: { ceiling: 1 }", 3, "not a known agent. The nearest is `claude-code`."],
  ["budget:\n  paths:\n    web: { celing: 1 }", 3, "The nearest is `ceiling`."],
  ["agents:\n  - cursr", 2, "The nearest is `cursor`."],
  ["agents: cursr", 1, "The nearest is `cursor`."],
  ["locked: secret", 1, "The nearest valid value is `checks.secret`."],
  ["_extends: acme/settings", 1, "It takes `.github`."],
  ["\nmode: strict", 2, "It takes `enforce` or `advisory`."],
  ["mode: enforce\nchecks: {\n", 3, "not valid YAML"],
  ["- mode", 1, "The policy cannot be"],
  ["ignore: &a [*a]", 1, "not valid YAML"],
  [Buffer.from("mode: advisory", "utf16le"), 1, "Save it as UTF-8"],
])("%j has a problem in line %i, and changes nothing", (text, line, words) => {
  const { policy, problems } = parse(text);
  expect(problems).toEqual([{ line, what: expect.stringContaining(words) }]);
  expect(policy).toEqual(DEFAULT_POLICY);
});

test("sound values count beside an unsound one", () => {
  const text = "budget: { growth: 5, ceiling: 1.000 }\nagents: [cursr, zed]\nlocked: [mod, mode]\ncomments: loud";
  expect(parse(text).policy).toEqual({
    ...DEFAULT_POLICY,
    budget: { growth: 5 },
    agents: { zed: true },
    locked: ["mode"],
  });
});

test("any text gives settings that read the same when written out", () => {
  const keys = "mode budget checks ignore agents links paths ceiling constructor __proto__ off 1 000".split(" ");
  const marks = [": ", ": ", "\n", "  ", "- ", ",", "{", "}", "[", "]", "*a", "&a ", "? ", "<<", "!!set ", "~"];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...keys, ...marks), { maxLength: 14 }), (parts) => {
      const { policy } = parse(parts.join(""));
      expect(parse(JSON.stringify(policy))).toEqual({ policy, problems: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the manual's examples are valid", () => {
  const examples = [...docs("policy.md").matchAll(/```yaml\n([^`]*)/g)];
  expect(examples.length).toBeGreaterThan(0);
  for (const [, text] of examples) expect(parse(text).problems).toEqual([]);
});

test("the published schema is current (npm run schema)", () => {
  expect(JSON.parse(docs("policy.schema.json"))).toEqual(policyJsonSchema());
});

test.each([
  "mode: {toString: 1}",
  "mode: &a [*a]",
  "agents: [{toString: 1}]",
  "budget: {growth: {toString: 1}}",
  "budget: {growth: [5]}",
])("%s is a problem, and keeps the default", (text) => {
  expect(parse(text)).toMatchObject({ policy: DEFAULT_POLICY, problems: [{ line: 1 }] });
});
