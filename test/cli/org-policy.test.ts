import { expect, test } from "vitest";
import { Checkout } from "../support/checkout.js";

function advisoryRepository() {
  const checkout = Checkout.of({ "CLAUDE.md": "# Shop\n", ".github/context-review.yml": "mode: advisory\n" });
  checkout.write({ "CLAUDE.md": "# Shop\n\n@docs/setup.md\n", "owner.yml": "locked: mode\n" });
  return checkout;
}

test.each(["diff", "audit"])("%s obeys the locks of --org-policy", async (command) => {
  const checkout = advisoryRepository();
  expect((await checkout.cli([command])).status).toBe(0);
  expect(await checkout.cli([command, "--org-policy", "owner.yml"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("locks overrule"),
  });
});

test.each([
  ["missing.yml", "does not exist"],
  [".github", "is a folder"],
])("--org-policy %s stops the review", async (file, reason) => {
  expect(await advisoryRepository().cli(["diff", "--org-policy", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test("fix leaves alone what the owner's policy switches off", async () => {
  const checkout = Checkout.of({ "CLAUDE.md": "See [it](docs/Setup.md).\n", "docs/setup.md": "# Setup\n" });
  checkout.write({ "owner.yml": "checks: { stale-path: off }\n" });
  const fix = async (...flags) => (await checkout.cli(["fix", "--all", "--dry-run", ...flags])).stdout;
  expect(await fix()).toContain("Would fix 1 finding");
  expect(await fix("--org-policy", "owner.yml")).toContain("Nothing to fix");
});

test("slim leaves out an agent that the owner's policy takes out", async () => {
  const checkout = Checkout.of({ "CLAUDE.md": "# Shop\n\n- Store money as cents.\n" });
  checkout.write({ "owner.yml": "agents: { claude-code: off }\n" });
  expect((await checkout.cli(["slim"])).stdout).toContain("CLAUDE.md");
  expect((await checkout.cli(["slim", "--org-policy", "owner.yml"])).stdout).not.toContain("CLAUDE.md");
});
