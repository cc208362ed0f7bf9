import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Checkout, GIT_ENV, temporaryFolder } from "../support/checkout.js";

const BASE = { "CLAUDE.md": "Routes are in `src/routes.ts`.\n", "src/routes.ts": "one\n", "src/a.ts": "" };
const WARNED = { "src/routes.ts": null };
const BROKEN = { "CLAUDE.md": `${BASE["CLAUDE.md"]}\n@docs/gone.md\n` };
const changed = (files) => Checkout.of(BASE).write(files);

test.each([
  [[], 0],
  [["--fail-on", "error"], 0],
  [["--fail-on", "warning"], 1],
  [["--fail-on", "notice"], 1],
])("a warning with %j gives the status %d", async (flags, status) => {
  const { stdout, ...result } = await changed(WARNED).cli(["diff", "--format", "json", ...flags]);
  expect([result.status, JSON.parse(stdout).conclusion]).toEqual([status, status ? "failure" : "success"]);
});

test("--fail-on holds under an advisory policy too", async () => {
  const checkout = Checkout.of({ ...BASE, ".github/context-review.yml": "mode: advisory\n" }).write(BROKEN);
  expect((await checkout.cli(["audit"])).status).toBe(0);
  expect((await checkout.cli(["audit", "--fail-on", "error"])).status).toBe(1);
});

test("--quiet prints only the findings that fail the run", async () => {
  expect(await changed(WARNED).cli(["diff", "--quiet"])).toEqual({ status: 0, stdout: "", stderr: "" });
  const { status, stdout } = await changed({ ...WARNED, ...BROKEN }).cli(["diff", "--quiet"]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^CLAUDE.md:3: error broken-import: .*\n$/)]);
});

test("--format gitlab gives a Code Quality report", async () => {
  const { stdout } = await changed(BROKEN).cli(["diff", "--format", "gitlab"]);
  expect(JSON.parse(stdout)).toEqual([
    {
      description: expect.stringContaining("docs/gone.md"),
      check_name: "broken-import",
      fingerprint: expect.stringMatching(/^\w{16}$/),
      severity: "major",
      location: { path: "CLAUDE.md", lines: { begin: 3 } },
    },
  ]);
});

test("the pre-commit framework's entry stops a staged error", async () => {
  const [{ entry }] = parse(readFileSync(".pre-commit-hooks.yaml", "utf8"));
  const checkout = changed(BROKEN);
  expect((await checkout.cli(entry.split(" ").slice(1))).status).toBe(0);
  checkout.git("add", "--all");
  expect((await checkout.cli(entry.split(" ").slice(1))).status).toBe(1);
});

describe("the manual's Claude Code hook", () => {
  const [, settings] = /```json\n(.*?)```/s.exec(readFileSync("docs/hooks.md", "utf8"));
  const [{ command }] = JSON.parse(settings).hooks.Stop[0].hooks;

  function stop(cwd, isRepeat) {
    const bin = temporaryFolder();
    const launcher = `#!/bin/sh\nexec node "${resolve("dist/cli/bin.js")}" "$@"\n`;
    writeFileSync(join(bin, "context-review"), launcher, { mode: 0o755 });
    const input = JSON.stringify({ hook_event_name: "Stop", stop_hook_active: isRepeat });
    return spawnSync("sh", ["-c", command], {
      cwd,
      input,
      encoding: "utf8",
      env: { ...GIT_ENV, PATH: `${bin}:${GIT_ENV.PATH}` },
    });
  }

  test("hands a new warning back, once", () => {
    const { dir } = changed(WARNED);
    expect(stop(dir, false)).toMatchObject({ status: 2, stderr: expect.stringContaining("warning stale-path") });
    expect(stop(dir, true)).toMatchObject({ status: 0, stderr: "" });
  });

  test("lets the agent stop when all is well, or no review is possible", () => {
    expect(stop(changed({}).dir, false)).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(stop(temporaryFolder(), false).status).toBe(0);
  });
});
