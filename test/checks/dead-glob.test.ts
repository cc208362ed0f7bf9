import { expect, test } from "vitest";
import { mended } from "../support/apply-edits.js";
import { audited, introduced } from "../support/review.js";

const CHECK = "dead-glob";
const rule = (front) => `---\n${front}\n---\nVersion every route.\n`;
const CLAUDE = ".claude/rules/api.md";
const CURSOR = ".cursor/rules/api.mdc";
const COPILOT = ".github/instructions/api.instructions.md";
const code = {
  "src/api/a.ts": "a",
  "src/app/[id]/page.tsx": "b",
  "App.xcodeproj/project.pbxproj": "c",
  ".gitignore": "dist/\n*.gen.go\n",
};

test.each([
  [CLAUDE, 'paths: "lib/**"'],
  [CLAUDE, 'paths: "src/*.ts"'],
  [CLAUDE, 'paths: "src/app/[id]/*.tsx"'],
  [CURSOR, "globs: **/*.py, **/*.rb"],
  [COPILOT, 'applyTo: "test/**"'],
  [".windsurf/rules/api.md", "globs: lib/**\ntrigger: glob"],
  [".claude/skills/api/SKILL.md", "paths: lib/**\ndescription: Routes."],
])("reports %s with %s", async (path, front) => {
  expect(await audited(CHECK, { ...code, [path]: rule(front) })).toMatchObject([
    { path, line: 2, severity: "warning" },
  ]);
});

test.each([
  [CLAUDE, 'paths: "*.ts"'],
  [CLAUDE, 'paths: "API/**"'],
  [CLAUDE, 'paths: "*.xcodeproj"'],
  [CLAUDE, 'paths: "src/app/\\\\[id\\\\]/*.tsx"'],
  [CLAUDE, 'paths: ["lib/**", "src/**/*.{js,ts}"]'],
  [CLAUDE, 'paths: "dist/**/*.js"'],
  [CLAUDE, 'paths: "**/*.gen.go"'],
  [CURSOR, 'globs: ["lib/**", "src/**/*.ts"]'],
  [CURSOR, "globs: /src/api/*.ts"],
  [CURSOR, "globs: src/api"],
  [CURSOR, "globs: src/**/*.@(js|ts)"],
  [CURSOR, "globs: lib/**\nalwaysApply: true"],
  [CURSOR, "globs: []"],
  [`src/${CURSOR}`, "globs: api/*.ts"],
  [`src/${CURSOR}`, "globs: src/api/*.ts"],
])("leaves %s with %s alone", async (path, front) => {
  expect(await audited(CHECK, { ...code, [path]: rule(front) })).toEqual([]);
});

test("leaves a rule alone that matches through one of its links", async () => {
  const files = { ...code, [CLAUDE]: rule('paths: "**/*.ts"'), "tools/.claude": { symlink: "../.claude" } };
  expect(await audited(CHECK, files)).toEqual([]);
});

test.each([
  [CLAUDE, 'paths:\n  - "./src/**"', '"src/**"'],
  [CURSOR, "globs: *.ts", "globs: **/*.ts"],
])("mends %s with %s", async (path, front, fixed) => {
  const files = { ...code, [path]: rule(front) };
  const [finding] = await audited(CHECK, files);
  expect((await mended(files, finding))[path]).toContain(fixed);
});

test("follows a renamed folder, and blames the rename", async () => {
  const base = { ...code, [CLAUDE]: rule('paths:\n  - "src/api/**/*.{ts,tsx}"') };
  const changes = { "src/api/a.ts": null, "server/routes/a.ts": "a" };
  const [finding] = await introduced(CHECK, base, changes);
  expect(finding.cause).toEqual({ path: "src/api/a.ts", side: "base" });
  expect((await mended({ ...base, ...changes }, finding))[CLAUDE]).toContain('"server/routes/**/*.{ts,tsx}"');
});

test("does not report an old dead rule again", async () => {
  const base = { ...code, [CLAUDE]: rule('paths: "lib/**"') };
  expect(await introduced(CHECK, base, { "src/api/a.ts": null })).toEqual([]);
  expect(await introduced(CHECK, base, { [CLAUDE]: `${base[CLAUDE]}More.\n` })).toEqual([]);
});
