import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

const guide = "Keep totals in cents.\nRound only when printing.";
const tokens = countTokens(guide);
const claude = async (base, changes) =>
  (await reviewChange(base, changes)).agents.find(({ id }) => id === "claude-code");

test("traces growth to the imported file", async () => {
  const { files } = await claude(
    { "CLAUDE.md": "# Shop\n", "guide.md": guide },
    { "CLAUDE.md": "# Shop\n\n@guide.md\n" },
  );
  expect(files[0]).toMatchObject({
    path: "guide.md",
    arrival: { by: "import", from: "CLAUDE.md", line: 3 },
    alwaysLoaded: { base: 0, head: tokens },
  });
});

test("a rename is not growth", async () => {
  const agent = await claude(
    { ".claude/rules/a.md": guide },
    { ".claude/rules/a.md": null, ".claude/rules/b.md": guide },
  );
  expect(agent).toMatchObject({ alwaysLoaded: { base: tokens, head: tokens }, files: [] });
});

test("a rule that loses its scope changes mode", async () => {
  const base = { ".claude/rules/a.md": `---\npaths: ["src/**"]\n---\n${guide}`, "src/a.ts": "" };
  expect(await claude(base, { ".claude/rules/a.md": guide })).toMatchObject({
    alwaysLoaded: { base: 0, head: tokens },
    scoped: { base: tokens, head: 0 },
    files: [{ load: { base: "scoped", head: "always" } }],
  });
});

test("a nested file is scoped growth, and makes its folder the heaviest", async () => {
  const { agents } = await reviewChange({ "AGENTS.md": guide }, { "api/AGENTS.md": "Version every route." });
  const nested = countTokens("Version every route.");
  expect(agents).toMatchObject([
    {
      alwaysLoaded: { base: tokens, head: tokens },
      scoped: { base: 0, head: nested },
      heaviestFolder: { folder: "api", base: tokens, head: tokens + nested },
    },
  ]);
});

test.each([
  ["CRLF", guide.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\uFEFF${guide}`],
  ["a final newline", `${guide}\n`],
])("saving with %s is not growth", async (_, text) => {
  expect((await claude({ "CLAUDE.md": guide }, { "CLAUDE.md": text })).alwaysLoaded).toEqual({
    base: tokens,
    head: tokens,
  });
});
