import { expect, test } from "vitest";
import { repositoryPath } from "../../src/cli/explain.js";
import { Checkout } from "../support/checkout.js";

const FILES = {
  "CLAUDE.md": "Be brief.\n\n@docs/style.md\n\n@docs/tests.md\n",
  "docs/style.md": "Use tabs.\n\n@names.md\n",
  "docs/names.md": "Name things in full.\n",
  "docs/tests.md": "Test first.\n",
  "web/app/CLAUDE.md": "Use hooks.\n",
};

test("draws imports below their importers", async () => {
  const checkout = Checkout.of(FILES);
  const args = ["explain", "--agent", "claude-code", "--touch", "web\\app\\page.tsx"];
  expect((await checkout.cli(args)).stdout).toMatchInlineSnapshot(`
    "Claude Code: 26 tokens at start-up in the root, then touching web/app/page.tsx

           26  Always loaded
           12  └─ CLAUDE.md  by its name
            6     ├─ docs/style.md  imported by CLAUDE.md:3
            5     │  └─ docs/names.md  imported by docs/style.md:3
            3     └─ docs/tests.md  imported by CLAUDE.md:5

            3  Added by the touched file
            3  └─ web/app/CLAUDE.md  by its name, for files in web/app/
    "
  `);
  expect((await checkout.cli([...args, "-f", "markdown"])).stdout).toMatchInlineSnapshot(`
    "### Claude Code: 26 tokens at start-up in the root, then touching \`web/app/page.tsx\`

    **Always loaded**: 26 tokens

    - \`CLAUDE.md\` · 12 tokens · \`by its name\`
      - \`docs/style.md\` · 6 tokens · \`imported by CLAUDE.md:3\`
        - \`docs/names.md\` · 5 tokens · \`imported by docs/style.md:3\`
      - \`docs/tests.md\` · 3 tokens · \`imported by CLAUDE.md:5\`

    **Added by the touched file**: 3 tokens

    - \`web/app/CLAUDE.md\` · 3 tokens · \`by its name, for files in web/app/\`
    "
  `);
});

test("says where text is cut", async () => {
  const { stdout } = await Checkout.of({ "AGENTS.md": "Keep every rule short.\n".repeat(2000) }).cli(["explain"]);
  expect(stdout).toMatch(/AGENTS.md .*cut off from line 1425/);
});

test("reads a ref, from a folder written as on Windows", async () => {
  const checkout = Checkout.of(FILES).write({ web: null });
  const { agents } = await checkout.json(["explain", "HEAD", "--cwd", ".\\web\\app\\"]);
  expect(agents[0].files.at(-1)).toMatchObject({ path: "web/app/CLAUDE.md", load: "always" });
});

test.each([
  [".", "/repo", ""],
  ["./a//b/", "/repo", "a/b"],
  ["/repo/a", "/repo", "a"],
  ["c:\\Work\\repo\\a\\b.ts", "C:\\work\\repo", "a/b.ts"],
  ["\\\\host\\share\\repo\\a", "\\\\host\\share\\repo", "a"],
])("%s in %s is %j", (typed, root, path) => expect(repositoryPath(typed, root)).toBe(path));

test.each([
  ["..\\a", "/repo"],
  ["/repository/a", "/repo"],
  ["D:\\repo\\a", "C:\\repo"],
])("%s is outside %s", (typed, root) => expect(() => repositoryPath(typed, root)).toThrow("outside the repository"));
