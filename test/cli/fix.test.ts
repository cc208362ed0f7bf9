import { chmodSync, linkSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DiskWorkspace } from "../../src/cli/disk-workspace.js";
import { Draft } from "../../src/fix/draft.js";
import { GitRepository } from "../../src/tree/git-repository.js";
import { workTree } from "../../src/tree/work-tree.js";
import { Checkout, GIT_ENV } from "../support/checkout.js";
import { noise } from "../support/credentials.js";

const rule = (path) => `# Rules\r\n\r\nThe routes are in \`${path}\`.\r\n`;

function afterRename(text = rule("src/routes.ts")) {
  const checkout = Checkout.of({ "AGENTS.md": text, "src/routes.ts": "routes" });
  checkout.git("mv", "src/routes.ts", "src/router.ts");
  return checkout;
}

describe("the command", () => {
  test("fixes a change's finding and keeps the file's form and mode", async () => {
    const checkout = afterRename(`\uFEFF${rule("src/routes.ts")}`);
    chmodSync(join(checkout.dir, "AGENTS.md"), 0o751);
    expect((await checkout.cli([])).stdout).toContain("`context-review fix` applies the fix for 1 finding.");
    const stdout = "✔ fixed AGENTS.md:3  stale-path\n\nFixed 1 finding.\n";
    expect(await checkout.cli(["fix"])).toMatchObject({ status: 0, stdout });
    expect(checkout.read("AGENTS.md")).toBe(`\uFEFF${rule("src/router.ts")}`);
    expect(statSync(join(checkout.dir, "AGENTS.md")).mode & 0o777).toBe(0o751);
    expect((await checkout.cli(["fix"])).stdout).toMatch(/^Nothing to fix/);
  });

  test("keeps CRLF on disk where git stores LF", async () => {
    const origin = Checkout.of({ "AGENTS.md": rule("src/routes.ts").replaceAll("\r", ""), "src/routes.ts": "routes" });
    const checkout = origin.clone("-c", "core.autocrlf=true");
    checkout.git("mv", "src/routes.ts", "src/router.ts");
    await checkout.cli(["fix"]);
    expect(checkout.read("AGENTS.md")).toBe(rule("src/router.ts"));
  });

  test("--dry-run shows a diff without secrets and writes nothing", async () => {
    const text = `${rule("src/routes.ts")}\r\nUse ghp_${noise(36)}\r\n`;
    const checkout = afterRename(text);
    const { stdout } = await checkout.cli(["fix", "--dry-run"]);
    expect(stdout).toContain("--- a/AGENTS.md\n+++ b/AGENTS.md\n@@ -1,5 +1,5 @@\n");
    expect(stdout).toContain("-The routes are in `src/routes.ts`.\n+The routes are in `src/router.ts`.\n");
    expect(stdout).not.toContain(noise(36));
    expect(checkout.read("AGENTS.md")).toBe(text);
  });

  test("leaves old findings alone without --all", async () => {
    const checkout = Checkout.of({ "AGENTS.md": "Run the te\u200bsts.\n" });
    await checkout.cli(["fix"]);
    expect(checkout.read("AGENTS.md")).toBe("Run the te\u200bsts.\n");
    await checkout.cli(["fix", "--all"]);
    expect(checkout.read("AGENTS.md")).toBe("Run the tests.\n");
  });

  test.each([
    [".gitignore", "*.mdc\n"],
    [".git/info/exclude", "*.mdc\n"],
  ])("neither offers nor makes a rename to a name that %s covers", async (list, patterns) => {
    const checkout = Checkout.of({ ".cursor/rules/x.md": "---\nalwaysApply: true\n---\nPrices are cents.\n" });
    const offered = async () => JSON.parse((await checkout.cli(["audit", "-f", "json"])).stdout).findings[0].edits;
    expect(await offered()).toHaveLength(1);
    mkdirSync(join(checkout.dir, ".git/info"), { recursive: true });
    writeFileSync(join(checkout.dir, list), patterns);
    expect(await offered()).toBeUndefined();
    expect((await checkout.cli(["fix", "--all"])).stdout).toMatch(/^Nothing to fix/);
  });

  test("offers no edit to a file that a sparse checkout leaves out", async () => {
    const checkout = Checkout.of({ "web/AGENTS.md": "Run the te\u200bsts.\n", "api/a.ts": "" });
    checkout.git("sparse-checkout", "set", "api");
    expect(await checkout.cli(["fix", "--all"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Nothing/),
    });
  });

  test("does not write through a hard link", async () => {
    const [checkout, outside] = [afterRename(), Checkout.of()];
    linkSync(join(checkout.dir, "AGENTS.md"), join(outside.dir, "twin.md"));
    await checkout.cli(["fix"]);
    expect([checkout.read("AGENTS.md"), outside.read("twin.md")]).toEqual([
      rule("src/router.ts"),
      rule("src/routes.ts"),
    ]);
  });
});

describe("writing a draft", () => {
  const replace = (path, lines) => ({ kind: "replace", path, line: 1, endLine: 1, lines });

  async function draftOf(checkout, edits) {
    const workspace = new DiskWorkspace(checkout.dir);
    const draft = new Draft(await workTree(await GitRepository.open(checkout.dir, GIT_ENV)), (path) =>
      workspace.read(path),
    );
    await draft.apply(edits);
    return () => workspace.carryOut(draft.steps);
  }

  test("replaces, renames and creates, with the edited file's line endings", async () => {
    const checkout = Checkout.of({ "a.md": "one\r\n" });
    const write = await draftOf(checkout, [
      { kind: "rename", path: "a.md", to: "new/c.md" },
      replace("a.md", ["one", "more"]),
      { kind: "create", path: "a.md", lines: ["@new/c.md"] },
    ]);
    write();
    expect([checkout.read("new/c.md"), checkout.read("a.md")]).toEqual(["one\r\nmore\r\n", "@new/c.md\r\n"]);
  });

  test.each(["ignored.md", "docs", "ignored-link/x.md"])("undoes every step when %s is in the way", async (to) => {
    const outside = Checkout.of({ kept: "1" });
    const files = { "a.md": "1\n", "docs/d.md": "", ".gitignore": "ignored*", "ignored.md": "3\n" };
    const checkout = Checkout.of({ ...files, "ignored-link": { symlink: outside.dir } });
    const write = await draftOf(checkout, [
      { kind: "create", path: "new/b.md", lines: ["x"] },
      replace("a.md", ["x"]),
      { kind: "rename", path: "a.md", to },
    ]);
    expect(write).toThrow("already exists");
    expect([checkout, outside].map((each) => each.git("status", "--short"))).toEqual(["", ""]);
    expect(checkout.read("ignored.md")).toBe("3\n");
  });

  test("keeps what was typed while the review ran", async () => {
    const checkout = Checkout.of({ "a.md": "1\n" });
    const write = await draftOf(checkout, [replace("a.md", ["x"])]);
    checkout.write({ "a.md": "1\n2\n" });
    expect(write).toThrow("changed during the review");
    expect(checkout.read("a.md")).toBe("1\n2\n");
  });
});
