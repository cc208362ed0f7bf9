import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const RULES = "# Shop\n\nPrices are integer cents.\n\n";
const FILES = { "gen/api.ts": "", "src/cart.ts": "cart" };
const adding = (text, files = {}, path = "CLAUDE.md") =>
  introduced("needs-hook", { ...FILES, ...files, [path]: RULES }, { [path]: `${RULES}${text}\n` });
const settings = (value) => ({ ".claude/settings.json": JSON.stringify(value) });
const deny = (...rules) => ({ permissions: { deny: rules } });
const hook = (event, command) => ({
  hooks: { [event]: [{ matcher: "Edit|Write", hooks: [{ type: "command", command }] }] },
});
const afterEdit = (command) => hook("PostToolUse", `${command} >&2 || exit 2`);

const ENFORCEABLE = [
  ["- Never run `terraform apply`.", deny("Bash(terraform apply *)")],
  ["**IMPORTANT:** do not use `npm install` or `yarn`; use pnpm.", deny("Bash(npm install *)", "Bash(yarn *)")],
  ["Never force-push.", deny("Bash(git push --force *)")],
  ["Never run these commands:\n\n- `make nuke`\n- `git clean`", deny("Bash(make nuke *)", "Bash(git clean *)")],
  ["Don't run `git push` without asking.", { permissions: { ask: ["Bash(git push *)"] } }],
  ["Never edit files in `gen/` by hand.", deny("Edit(/gen/**)")],
  ["Never read `.env`.", deny("Read(.env)")],
  ["Always run `gofmt -w` after every edit to a Go file.", afterEdit("gofmt -w .")],
  ["After editing any Python file, run `ruff format <file>`.", afterEdit("ruff format .")],
  ["Run `make fmt` after making changes.", afterEdit("make fmt")],
  ["Run `make fmt` each time you edit a file.", afterEdit("make fmt")],
  ["Never run terraform apply.", deny("Bash(terraform apply *)")],
  ["Never push directly to `main`.", deny("Bash(git push origin main *)")],
  ["Never use --no-verify.", deny("Bash(git commit --no-verify *)")],
  ["Do not edit gen/api.ts by hand.", deny("Edit(/gen/api.ts)")],
  ["Always run Prettier after editing a file.", afterEdit("prettier .")],
  ["Always format after an edit.", afterEdit("your-format-command")],
  ["After every change, run the formatter.", afterEdit("your-format-command")],
];

test.each(ENFORCEABLE)("shows the setting for %j", async (text, setting) => {
  const [finding, ...others] = await adding(text);
  expect(others).toEqual([]);
  expect(finding.message).toContain("`.claude/settings.json`");
  expect(JSON.parse(finding.snippet.text)).toEqual(setting);
});

test.each(ENFORCEABLE)("is silent on %j once that setting is there", async (text, setting) => {
  expect(await adding(text, settings(setting))).toEqual([]);
});

test.each([
  "Never use `any`.",
  "Never run terraform apply against production.",
  "Never push to main without a review.",
  "Do not edit e.g. the prices.",
  "Check the date format after every edit.",
  "Never use `await import()`.",
  "Never run `terraform apply` against production.",
  "Never run `make reset`, unless the database is empty.",
  "Never run `pnpm test`; use `pnpm test --filter x`.",
  "Do not modify `Invoice`.",
  "Do not edit generated files under `src`.",
  "Run `make docs` after editing `schema.json`.",
  "Run `make lint` after changing the public API.",
  "Run `make test` before you commit.",
  "A hook will run `prettier --write` after every edit.",
  "## When reviewing\n\n- Never run `git commit`.",
  "> Never run `git commit`.",
])("accepts %j", async (text) => {
  expect(await adding(text)).toEqual([]);
});

test.each([
  ["a wider rule", deny("Bash(terraform:*)"), 0],
  ["a script that may do it", hook("PreToolUse", ".claude/hooks/guard.sh"), 0],
  ["a rule for something else", deny("Bash(terraform destroy *)"), 1],
])("takes %s into account", async (_, setting, count) => {
  expect(await adding("Never run `terraform apply`.", settings(setting))).toHaveLength(count);
});

test("shows Codex its own kind of rule, and knows it again", async () => {
  const text = "Never run `terraform apply`.";
  const [{ snippet }] = await adding(text, {}, "AGENTS.md");
  expect(snippet.text).toBe('prefix_rule(pattern = ["terraform", "apply"], decision = "forbidden")');
  expect(await adding(text, { ".codex/rules/team.rules": snippet.text }, "AGENTS.md")).toEqual([]);
});

test("is silent where no agent in use has such a setting", async () => {
  expect(await adding("Never edit `gen/`.", {}, "AGENTS.md")).toEqual([]);
  expect(await adding("Never run `terraform apply`.", {}, ".github/copilot-instructions.md")).toEqual([]);
});

test("does not turn a ban for one folder into one for all", async () => {
  expect(await adding("Never run `npm install`.", { "CLAUDE.md": "Hello.\n" }, "src/CLAUDE.md")).toEqual([]);
});

test("says nothing when an old rule is reworded", async () => {
  const [before, after] = ["Never", "Do not"].map((ban) => ({ "CLAUDE.md": `${ban} run \`terraform apply\`.\n` }));
  expect(await introduced("needs-hook", before, after)).toEqual([]);
});

test("takes any formatter's hook for the one that a rule leaves unnamed", async () => {
  expect(await adding("Always format after an edit.", settings(afterEdit("prettier -w .")))).toEqual([]);
});
