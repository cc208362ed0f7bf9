import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { Checkout, GIT_ENV } from "../support/checkout.js";

test("the bundle gives the sources' findings for each format whose parser it loads on first use", async () => {
  const checkout = Checkout.of({
    "AGENTS.md": "# Shop\n\nUse Spring Boot 2. Run `npm run deploy` to ship.\n",
    "package.json": "{}\n",
    "pom.xml":
      "<project><parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.2.0</version></parent></project>\n",
    ".cursor/rules/web.mdc": "---\nglobs: web/**/*.{ts,tsx}\n---\nExport only types.\n",
    ".claude/skills/ship/SKILL.md": "---\nname: ship\ndescription: [open\n---\nTag it.\n",
    ".codex/config.toml": "model =\n",
    ".codex/rules/git.rules": "prefix_rule(pattern = [\n",
  });
  const args = [resolve("dist/cli/bin.js"), "audit", "--format", "json"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: checkout.dir, env: GIT_ENV, encoding: "utf8" });
  expect(stderr).toBe("");
  const { findings } = JSON.parse(stdout);
  expect(findings).toEqual((await checkout.json(["audit"])).findings);
  expect(findings.map(({ check, path }) => `${check} ${path}`)).toEqual(
    expect.arrayContaining([
      "repo-mismatch AGENTS.md",
      "stale-command AGENTS.md",
      "dead-glob .cursor/rules/web.mdc",
      "broken-setup .codex/config.toml",
      "broken-setup .codex/rules/git.rules",
    ]),
  );
});
