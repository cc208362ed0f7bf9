import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

const rules = "- Store money as cents.\n- Keep times in UTC.\n- Refunds are new entries.\n";
const broken = `${rules}\n@./setup.md\n`;

test.each([
  ["lines move", { "a/CLAUDE.md": `# Notes\n\n${broken}` }],
  ["the file is renamed and edited", { "a/CLAUDE.md": null, "b/CLAUDE.md": `# Notes\n\n${broken}` }],
  ["other files change", { "src/a.ts": "export {};" }],
])("an old finding is neither new nor resolved when %s", async (_, changes) => {
  const { findings, resolved } = await reviewChange({ "a/CLAUDE.md": broken }, changes);
  expect({ findings, resolved }).toEqual({ findings: [], resolved: [] });
});

test("a mended fault is resolved", async () => {
  const { conclusion, resolved } = await reviewChange(
    { "CLAUDE.md": broken },
    { "setup.md": "Run the seed script.\n" },
  );
  expect(conclusion).toBe("success");
  expect(resolved).toMatchObject([{ check: "broken-import", path: "CLAUDE.md", line: 5 }]);
});

test("a fingerprint survives a later push that moves the line", async () => {
  const base = { "CLAUDE.md": rules };
  const [first, second] = await Promise.all(
    [broken, `# Notes\n\n${broken}`].map(async (text) => (await reviewChange(base, { "CLAUDE.md": text })).findings[0]),
  );
  expect([first.line, second.line]).toEqual([5, 7]);
  expect(second.fingerprint).toBe(first.fingerprint);
});

test.each([
  ["test/fixtures/a/CLAUDE.md", 0],
  ["vendor/lib/CLAUDE.md", 0],
  ["src/main/java/com/example/CLAUDE.md", 1],
  [".claude/rules/templates/mail.md", 1],
])("%s gets %i findings", async (path, count) => {
  expect((await reviewChange({ "CLAUDE.md": rules }, { [path]: "@./setup.md\n" })).findings).toHaveLength(count);
});

test("a file in a foreign folder is the repository's own once its instructions import it", async () => {
  const { findings } = await reviewChange(
    { "CLAUDE.md": "@examples/a.md\n", "examples/a.md": "A." },
    { "examples/a.md": broken },
  );
  expect(findings).toMatchObject([{ check: "broken-import", path: "examples/a.md" }]);
});
