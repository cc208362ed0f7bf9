import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

const ignore = (check) => `<!-- context-review-ignore ${check}: on purpose -->`;
const rule = "- Never edit a posted journal entry.";
const checksOf = async (before, after) => {
  const { findings } = await reviewChange({ "CLAUDE.md": before }, { "CLAUDE.md": after });
  return findings.map(({ check }) => check);
};

test.each([
  ["the next block", `${rule}\n\n${ignore("duplicate-rule")}\n${rule}\n`, []],
  ["its own list item", `${rule}\n- Keep cents. ${ignore("long-file")}\n${rule} ${ignore("duplicate-rule")}\n`, []],
  ["several checks", `${rule}\n\n${ignore("long-file, duplicate-rule")}\n${rule}\n`, []],
  ["no later block", `${rule}\n\n${ignore("duplicate-rule")}\nKeep cents.\n\n${rule}\n`, ["duplicate-rule"]],
  ["no other check", `${rule}\n\n${ignore("long-file")}\n${rule}\n`, ["duplicate-rule"]],
  ["nothing from a fence", `${rule}\n\n\`\`\`\n${ignore("duplicate-rule")}\n\`\`\`\n${rule}\n`, ["duplicate-rule"]],
])("an ignore silences %s", async (_, text, checks) => {
  expect(await checksOf(`${rule}\n`, text)).toEqual(checks);
});

test("no change waves its own error through", async () => {
  expect(await checksOf("# Shop\n", `${ignore("broken-import")}\n@docs/setup.md\n`)).toEqual(["broken-import"]);
});

test("an ignore covers the faults that the base has, through any rewording, and no new one", async () => {
  const errors = `${ignore("broken-import")}\n- @docs/setup.md\n`;
  expect(await checksOf(errors, errors.replace("on purpose", "generated").replace("- @", "- See @"))).toEqual([]);
  expect(await checksOf(errors, `${errors}- @docs/deploy.md\n`)).toEqual(["broken-import"]);
  expect(await checksOf(errors, errors.replace("setup", "deploy"))).toEqual(["broken-import"]);

  const other = "- Always round refunds down to a cent.";
  const warnings = `${rule}\n${other}\n\n${ignore("duplicate-rule")}\n${rule}\n`;
  expect(await checksOf(warnings, warnings.replaceAll("posted", "closed"))).toEqual([]);
  expect(await checksOf(warnings, `${warnings}- Keep cents.\n${other}\n`)).toEqual(["duplicate-rule"]);
});

test("removing an ignore brings its finding back", async () => {
  expect(await checksOf(`${ignore("broken-import")}\n@docs/setup.md\n`, "@docs/setup.md\n")).toEqual(["broken-import"]);
});

test("the report lists added ignores, and corrects a misspelt one", async () => {
  const text = `${ignore("long-file")}\nA.\n\n${ignore("long-files")}\nB.\n`;
  const { notes, resolved } = await reviewChange({ "CLAUDE.md": "A.\n" }, { "CLAUDE.md": text });
  expect(notes).toEqual([
    "`CLAUDE.md:1` adds an ignore for `long-file`: `on purpose`.",
    "`CLAUDE.md:4` ignores the unknown check `long-files`. The nearest is `long-file`.",
  ]);
  expect(resolved).toEqual([]);
});

test.each([
  ["stale-path", "- Read `/Users/dana/work/shop/notes.md`.", "- Read `/Users/milo/work/shop/plan.md`."],
  ["stale-name", "- See [mail](docs/a.md#mail).", "- See [tax](docs/a.md#tax)."],
  ["repo-mismatch", "- Use Yarn.", "- Use Node 18."],
  ["stale-command", "- Run `bash scripts/one`.", "- Run `bash scripts/two`."],
])("an old ignore of %s covers its own line, and not a new one in its list", async (check, old, added) => {
  const base = {
    "CLAUDE.md": `${ignore(check)}\n${old}\n`,
    "docs/a.md": "# Money\n",
    "package.json": "{}",
    "pnpm-lock.yaml": "",
    ".nvmrc": "22\n",
    "scripts/one/a.sh": "",
    "scripts/two/a.sh": "",
  };
  const adding = async (line) => (await reviewChange(base, { "CLAUDE.md": `${base["CLAUDE.md"]}${line}\n` })).findings;
  expect(await adding("- Round refunds down.")).toEqual([]);
  expect(await adding(added)).toMatchObject([{ check, line: 3 }]);
});
