import { expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

const CHECK = "truncated";
/** Lines of 32 bytes each, so that 1,024 fill Codex's limit. */
const lines = (count, ending = "\n") =>
  Array.from({ length: count }, (_, index) => `Rule ${index + 1}`.padEnd(31, ".") + ending).join("");
const skill = (description) => `---\nname: a\ndescription: ${description}\n---\nBody.\n`;

test("fails a change that takes the root past the limit, and names the first line lost", async () => {
  const [finding] = await introduced(CHECK, { "AGENTS.md": lines(1024) }, { "AGENTS.md": lines(1026) });
  expect(finding).toMatchObject({ severity: "error", path: "AGENTS.md", line: 1025, agents: ["codex"], amount: 64 });
  expect(finding.message).toContain("32,832 bytes, 64 over the 32,768 that Codex reads");
  expect(finding.message).toContain("`Rule 1025.");
});

test("warns again only when a cut file loses much more", async () => {
  const base = { "AGENTS.md": lines(1030) };
  expect(await introduced(CHECK, base, { "AGENTS.md": lines(1140) })).toMatchObject([{ severity: "warning" }]);
  expect(await introduced(CHECK, base, { "AGENTS.md": lines(1060) })).toEqual([]);
  expect((await reviewChange(base, { "AGENTS.md": lines(1029) })).resolved.map(({ check }) => check)).not.toContain(
    CHECK,
  );
});

test("counts real bytes", async () => {
  expect(await audited(CHECK, { "AGENTS.md": lines(1000, "\r\n") })).toMatchObject([{ line: 994 }]);
  expect(await audited(CHECK, { "AGENTS.md": "規則。\n".repeat(3300) })).toMatchObject([{ line: 3277 }]);
});

test("warns for a nested folder, and blames the root file that grew", async () => {
  const base = { "AGENTS.md": lines(500), "api/AGENTS.md": lines(500), "api/v1/AGENTS.md": "Keep v1 frozen.\n" };
  expect(await introduced(CHECK, base, { "AGENTS.md": lines(600) })).toMatchObject([
    {
      severity: "warning",
      path: "api/AGENTS.md",
      line: 425,
      cause: { path: "AGENTS.md", line: 501 },
      message: expect.stringContaining("all of `api/v1/AGENTS.md`"),
    },
  ]);
});

test("gives one finding when the root takes the nested files with it, and another for a file added later", async () => {
  const files = { "AGENTS.md": lines(1030), "a/AGENTS.md": "One.\n" };
  expect(await audited(CHECK, files)).toMatchObject([{ path: "AGENTS.md" }]);
  expect(await introduced(CHECK, files, { "b/AGENTS.md": "Two.\n" })).toMatchObject([
    { path: "b/AGENTS.md", severity: "warning" },
  ]);
});

test("follows the repository's own limit", async () => {
  const base = { "AGENTS.md": lines(1100), ".codex/config.toml": "project_doc_max_bytes = 65536" };
  expect(await audited(CHECK, base)).toEqual([]);
  expect(await introduced(CHECK, base, { ".codex/config.toml": null })).toMatchObject([{ severity: "error" }]);
});

test.each([
  [
    "a second-hand limit",
    { ".windsurf/rules/a.md": `---\ntrigger: always_on\n---\n${lines(400)}` },
    379,
    "is reported to read",
  ],
  [
    "a nested file on a smaller model",
    { "api/CLAUDE.md": `<!--\nA note.\n-->\n${lines(1300)}` },
    1254,
    "200,000-token window",
  ],
  ["a nested file on every model", { "api/CLAUDE.md": lines(5000) }, 4688, "150,000"],
  ["a description", { ".claude/skills/a/SKILL.md": skill("word ".repeat(400)) }, 3, "first 1,536"],
])("warns of %s", async (_, files, line, words) => {
  expect(await audited(CHECK, files)).toMatchObject([
    { severity: "warning", line, message: expect.stringContaining(words) },
  ]);
});

test("reports a full list of skills once", async () => {
  const skills = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `.claude/skills/s${100 - index}/SKILL.md`,
        skill("word ".repeat(200)),
      ]),
    );
  expect(await introduced(CHECK, skills(20), skills(30))).toHaveLength(1);
  expect(await introduced(CHECK, skills(30), skills(31))).toEqual([]);
});

test("reports a file that is dropped for its size", async () => {
  expect(await audited(CHECK, { "CLAUDE.md": "a\n".repeat(2_200_000) })).toMatchObject([
    { severity: "error", message: expect.stringContaining("whole file") },
  ]);
});

test.each([
  ["a file exactly at the limit", { "AGENTS.md": lines(1024) }],
  ["a long root file of an agent without that limit", { "CLAUDE.md": lines(2000) }],
  ["siblings, which never load together", { "a/AGENTS.md": lines(900), "b/AGENTS.md": lines(900) }],
  ["a fixture", { "AGENTS.md": "Rule.\n", "test/fixtures/AGENTS.md": lines(2000) }],
])("leaves %s alone", async (_, files) => {
  expect(await audited(CHECK, files)).toEqual([]);
});
