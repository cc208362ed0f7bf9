import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Checkout, cli, GIT_ENV, temporaryFolder } from "../support/checkout.js";

const BASE = { "CLAUDE.md": "Keep functions short.\n" };
const BROKEN = { "CLAUDE.md": "Keep functions short.\n\n@./docs/setup.md\n" };
const POLICY = ".github/context-review.yml";
const BIN = resolve("dist/cli/bin.js");
const checksOf = ({ findings }) => findings.map(({ check }) => check);

describe("what is compared", () => {
  test("with no argument, the merge base with the default branch and the work tree", async () => {
    const checkout = Checkout.of(BASE).branch("feature", { "src/a.ts": "" });
    expect(await checkout.cli([])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^✔ Passed: No change/) });
    const { status, stdout, stderr } = await checkout.write(BROKEN).cli([], { cwd: join(checkout.dir, "src") });
    expect([status, stderr]).toEqual([1, ""]);
    expect(stdout).toMatch(/^✖ Failed: .*\n {2}main \(\w{7}\) → work tree\n.*CLAUDE.md:3 {2}broken-import/s);
  });

  test("a commit as merged into a base that has moved, and the work tree against the merge base", async () => {
    const checkout = Checkout.of({ "CLAUDE.md": "# Shop\n", "docs/a.md": "Round down.\n" });
    checkout.branch("feature", { "docs/a.md": null }).git("checkout", "main");
    checkout.commit({ "CLAUDE.md": "# Shop\n\n@docs/a.md\n" });
    checkout.git("checkout", "feature");
    expect(checksOf(await checkout.json(["diff", "main", "feature"]))).toEqual(["broken-import"]);
    expect(checksOf(await checkout.json(["diff", "main"]))).toEqual([]);
  });

  test.each([[["main", "feature"]], [["main..feature"]], [["main...feature"]]])("%j, when bare too", async (refs) => {
    const checkout = Checkout.of(BASE).branch("feature", BROKEN);
    const { status, stdout } = await cli(["diff", "-C", checkout.clone("--bare").dir, ...refs, "--format", "json"]);
    expect([status, checksOf(JSON.parse(stdout))]).toEqual([1, ["broken-import"]]);
  });

  test("not what the base has gained since, but with its newest policy", async () => {
    const checkout = Checkout.of(BASE).branch("feature", BROKEN);
    checkout.git("checkout", "main");
    checkout.commit({ [POLICY]: "mode: advisory\n", "AGENTS.md": "Write tests.\n" });
    const { status, stdout } = await checkout.cli(["main", "feature", "-f", "json"]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ conclusion: "neutral", findings: [{ check: "broken-import" }] });
  });

  test("a change cannot loosen its own policy", async () => {
    const checkout = Checkout.of(BASE).write({ ...BROKEN, [POLICY]: "mode: advisory\n" });
    expect((await checkout.cli([])).status).toBe(1);
  });

  test("the default branch is the remote's, whatever its name, or the only one", async () => {
    const origin = Checkout.of(BASE);
    origin.git("branch", "--move", "stable");
    expect((await origin.cli([])).stdout).toContain("  stable (");
    expect((await origin.clone().branch("main", BROKEN).cli([])).stdout).toContain("  origin/stable (");
  });

  test.each([[[]], [["--staged"]]])("%j before the first commit starts from nothing", async (args) => {
    const checkout = Checkout.of().write(BROKEN);
    checkout.git("add", ".");
    expect(checksOf(await checkout.json(args))).toEqual(["broken-import"]);
  });

  test("--staged stops a commit from a hook, and looks at neither earlier commits nor unstaged edits", () => {
    const checkout = Checkout.of(BASE).branch("feature", { "a/CLAUDE.md": "@./old.md\n" });
    checkout.write({ ".git/hooks/pre-commit": `#!/bin/sh\nexec node "${BIN}" diff --staged\n`, ...BROKEN, b: "1" });
    chmodSync(join(checkout.dir, ".git/hooks/pre-commit"), 0o755);
    checkout.git("add", "b");
    checkout.git("commit", "-m", "Fine");
    expect(() => checkout.git("commit", "--all", "-m", "Broken")).toThrow(/broken-import/);
  });

  test("audit reports old findings, at a ref or in the work tree", async () => {
    const checkout = Checkout.of(BROKEN).write(BASE);
    expect((await checkout.cli(["audit", "HEAD"])).status).toBe(1);
    expect((await checkout.cli(["audit"])).status).toBe(0);
  });
});

test("the model in the environment is asked only with --judge, and then needs no policy", async () => {
  let questions = 0;
  const server = createServer((_request, response) => {
    questions += 1;
    const message = { content: '{ "conflicts": [] }' };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ choices: [{ message }] }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const env = { JUDGE_URL: `http://127.0.0.1:${server.address().port}/v1`, JUDGE_MODEL: "local" };
  const checkout = Checkout.of(BASE).write({ "CLAUDE.md": `${BASE["CLAUDE.md"]}\nNever split a long routine.\n` });
  await checkout.cli([], { env });
  expect(questions).toBe(0);
  await checkout.cli(["--judge"], { env });
  expect(questions).toBe(1);
});

describe("exit status 2", () => {
  const expectRefusal = async (result, words) =>
    expect(await result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(words) });

  test.each([
    [["nope"], /Unknown ref `nope`.*git fetch/],
    [["--", "--output=x"], /Unknown ref `--output=x`/],
    [["audit", "nope"], /Unknown ref/],
    [["--format", "xml"], /Allowed choices are terminal, json/],
    [["explain", "--format", "sarif"], /Allowed choices/],
    [["--wat"], /unknown option/],
    [["diff", "a", "b", "c"], /too many arguments/],
    [["--staged", "main", "main"], /takes the place of HEAD/],
    [["--judge"], /Set JUDGE_URL and JUDGE_MODEL/],
    [["history", "-n", "0"], /whole number/],
    [["history", "--agent", "claude"], /claude-code/],
    [["fix", "main", "--all"], /takes no BASE/],
    [["pr"], /missing required argument/],
  ])("%j", (args, words) => expectRefusal(Checkout.of(BASE).cli(args), words));

  test("outside a repository", () => expectRefusal(cli([], { cwd: temporaryFolder() }), /not in a git repository.*-C/));

  test("without git", () => expectRefusal(cli([], { env: { PATH: temporaryFolder() } }), /Install git/));

  test("in a shallow clone without the merge base or the default branch", async () => {
    const origin = Checkout.of(BASE).branch("feature", BROKEN);
    origin.git("checkout", "main");
    const both = origin.clone("--depth=1", "--branch=feature", "--no-single-branch");
    await expectRefusal(both.cli([]), /lacks the merge base.*--unshallow/);
    const one = origin.clone("--depth=1", "--branch=feature");
    await expectRefusal(one.cli(["origin/main"]), /This clone is shallow/);
    await expectRefusal(one.cli([]), /default branch was not found/);
  });

  test("with unrelated histories", async () => {
    const checkout = Checkout.of(BASE);
    checkout.git("checkout", "--orphan", "other");
    checkout.commit(BROKEN);
    await expectRefusal(checkout.cli(["main"]), /share no history/);
  });
});

describe("output", () => {
  test.each([
    [{}, {}, [], false],
    [{}, { CI: "true" }, [], false],
    [{ isTTY: true }, {}, [], true],
    [{ isTTY: true }, { NO_COLOR: "1" }, [], false],
    [{ isTTY: true }, { TERM: "dumb" }, [], false],
    [{ isTTY: true }, { FORCE_COLOR: "0" }, [], false],
    [{ isTTY: true }, {}, ["--no-color"], false],
    [{}, { FORCE_COLOR: "1" }, [], true],
    [{}, { NO_COLOR: "1" }, ["diff", "--color"], true],
  ])("colour on %j with %j and %j: %s", async (stdout, env, args, coloured) => {
    expect((await Checkout.of(BASE).cli(args, { stdout, env })).stdout.includes("\u001b[")).toBe(coloured);
  });

  test("progress goes to a terminal's stderr and is erased", async () => {
    const { stderr } = await Checkout.of(BASE).cli([], { stderr: { isTTY: true } });
    expect(stderr.split("\r\u001b[K")).toEqual(["", "Reading the repository…", "Reviewing…", ""]);
  });

  test("help has examples, and the version is the package's", async () => {
    for (const name of ["diff", "audit", "explain", "fix", "history", "pr", "serve"]) {
      const help = expect.stringContaining(`Examples:\n  context-review ${name}`);
      expect(await cli([name, "--help"])).toMatchObject({ status: 0, stdout: help });
    }
    expect((await cli(["--version"])).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  });

  test("the github format adds the report to the job's summary", async () => {
    const env = { GITHUB_STEP_SUMMARY: join(temporaryFolder(), "summary") };
    const { stdout } = await Checkout.of(BASE).write(BROKEN).cli(["-f", "github"], { env });
    expect(stdout).toMatch(/^::error file=CLAUDE.md,line=3,title=context-review%3A broken-import::/);
    expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toMatch(/^### ❌/);
  });

  test("no path, text or subject puts an escape or a workflow command in any output", async () => {
    const folder = "\u001b[31m\u009b\u202e\n::error::x ##[error]y";
    const text = `@./gone.md\n\n::error::x\n##[error]y \u001b]0;t\u0007 a\u200bb\n`;
    const checkout = Checkout.of(BASE).branch("feature");
    checkout.commit({ [`${folder}/CLAUDE.md`]: text, "CLAUDE.md": text }, "::error::x \u001b[31m ##[error]y");
    const commands = [
      ...["terminal", "json", "markdown", "sarif", "github"].map((format) => ["diff", "-f", format]),
      ...["terminal", "json", "markdown"].map((format) => ["explain", "--cwd", folder, "-f", format]),
      ["history"],
      ["history", "-f", "json"],
      ["fix", "--dry-run"],
      ["diff", folder],
    ];
    for (const args of commands) {
      const { stdout, stderr } = await checkout.cli(args, { env: { COLUMNS: "40" } });
      const printed = (stdout + stderr).replace(/^::\w+ file=[^\n:]*,title=context-review[^\n:]*::/gm, "");
      expect(printed).toContain("error");
      expect(printed, args.join(" ")).not.toMatch(/(?!\n)\p{Cc}|\p{Cf}|^\s*::|##\[/mu);
    }
    expect((await checkout.json([])).findings.map(({ path }) => path)).toContain(`${folder}/CLAUDE.md`);
  });

  test("large JSON arrives whole through a slow pipe, and a closed pipe keeps the status", () => {
    const imports = Array.from({ length: 600 }, (_, index) => `@./gone-${index}.md\n`).join("\n");
    const { dir } = Checkout.of(BASE).write({ "CLAUDE.md": imports });
    const options = { cwd: dir, env: GIT_ENV, encoding: "utf8" };
    const whole = execFileSync("sh", ["-c", 'node "$0" -f json | (sleep 1; cat)', BIN], options);
    expect(whole.length).toBeGreaterThan(128 * 1024);
    expect(JSON.parse(whole).conclusion).toBe("failure");
    const cut = spawnSync("bash", ["--norc", "-o", "pipefail", "-c", 'node "$0" -f json | head -c 1', BIN], options);
    expect(cut).toMatchObject({ status: 1, stdout: "{", stderr: "" });
  });
});
