import { chmodSync, linkSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DiskWorkspace } from "../../src/cli/disk-workspace.js";
import { planFixes } from "../../src/fix/plan-fixes.js";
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

  test("skips the one fix that would bring a new warning, and says which", async () => {
    const checkout = afterRename().write({ ".cursor/rules/x.md": "---\nalwaysApply: true\n---\nSee `src/gone.ts`.\n" });
    const { stdout } = await checkout.cli(["fix"]);
    expect(stdout).toContain("✔ fixed AGENTS.md:3");
    expect(stdout).toMatch(/skipped .cursor\/rules\/x.md:1 {2}not-loaded\n.*would bring a `stale-path` warning/);
    expect(checkout.read(".cursor/rules/x.md")).toContain("gone");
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

describe("edits", () => {
  const finding = (edits, index) => ({ path: "a.md", severity: "notice", related: [], fingerprint: `${index}`, edits });
  const replace = (path, line, lines) => ({ kind: "replace", path, line, endLine: line, lines });

  /** Each list of edits is a finding that never goes away. */
  async function carryOut(checkout, ...lists) {
    const workspace = new DiskWorkspace(checkout.dir);
    const tree = await workTree(await GitRepository.open(checkout.dir, GIT_ENV));
    const plan = await planFixes(tree, workspace, async () => lists.map(finding));
    workspace.carryOut(plan.draft.steps);
    return plan.refused.map(({ reason }) => reason);
  }

  test("rename, create and delete, each once", async () => {
    const checkout = Checkout.of({ "a.md": "one\r\n", "b.md": "two\n" });
    const edits = [
      { kind: "rename", path: "a.md", to: "new/c.md" },
      replace("a.md", 1, ["one", "more"]),
      { kind: "create", path: "a.md", lines: ["@new/c.md"] },
      { kind: "delete", path: "b.md" },
    ];
    expect(await carryOut(checkout, edits)).toEqual([]);
    expect([checkout.read("new/c.md"), checkout.read("a.md")]).toEqual(["one\r\nmore\r\n", "@new/c.md\r\n"]);
    expect(checkout.git("status", "--short")).toBe("M a.md\n D b.md\n?? new/");
  });

  test.each([
    ["b.md", "already exists"],
    ["ignored.md", "already exists"],
    ["docs", "already exists"],
    ["ignored-link/x.md", "already exists"],
    ["link/x.md", "not a place"],
    ["b.md/x.md", "not a place"],
    ["../x.md", "not a place"],
    ["/x.md", "not a place"],
    [".git/x.md", "not a place"],
    ["docs/.GIT/x.md", "not a place"],
  ])("that lead to %s are refused whole", async (to, reason) => {
    const outside = Checkout.of({ kept: "1" });
    const link = { symlink: outside.dir };
    const files = { "a.md": "1\n", "b.md": "2\n", "docs/d.md": "", ".gitignore": "ignored*", "ignored.md": "3\n" };
    const checkout = Checkout.of({ ...files, link, "ignored-link": link });
    const lists = [
      [replace("a.md", 1, ["x"]), { kind: "rename", path: "a.md", to }],
      [{ kind: "create", path: to, lines: ["x"] }],
    ];
    expect(await carryOut(checkout, ...lists)).toEqual(lists.map(() => expect.stringContaining(reason)));
    expect([checkout, outside].map((each) => each.git("status", "--short"))).toEqual(["", ""]);
    expect(checkout.read("ignored.md")).toBe("3\n");
  });

  test("never go through a linked file", async () => {
    const outside = Checkout.of({ "x.md": "1\n" });
    const checkout = Checkout.of({ "a.md": { symlink: join(outside.dir, "x.md") } });
    expect(await carryOut(checkout, [replace("a.md", 1, ["x"])])).toHaveLength(1);
    expect(outside.read("x.md")).toBe("1\n");
  });
});
