import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Checkout, GIT_ENV, temporaryFolder } from "../support/checkout.js";

const { steps } = parse(readFileSync("action.yml", "utf8")).runs;
const BASE = { "CLAUDE.md": "Keep functions short.\n" };
const BROKEN = { "CLAUDE.md": "Keep functions short.\n\n@./docs/setup.md\n" };
const ANNOTATION = /^::error file=CLAUDE.md,line=3,/;

/** As actions/checkout does by default: one commit, detached, and no branch. */
function shallowCheckout(origin, ref) {
  const checkout = Checkout.of();
  checkout.git("remote", "add", "origin", `file://${origin.dir}`);
  checkout.git("fetch", "--no-tags", "--depth=1", "origin", ref);
  checkout.git("checkout", "--detach", "FETCH_HEAD");
  return checkout;
}

function runAction({ dir }, values, runnerEnv = {}) {
  const step = steps.at(-1);
  const summary = join(temporaryFolder(), "summary");
  const env = {
    ...GIT_ENV,
    ...Object.fromEntries(Object.keys(step.env).map((name) => [name, values[name] ?? ""])),
    GITHUB_ACTION_PATH: resolve("."),
    GITHUB_STEP_SUMMARY: summary,
    RUNNER_TEMP: temporaryFolder(),
    ...runnerEnv,
  };
  const { status, stdout } = spawnSync("bash", ["--norc", "-e", "-c", step.run], { cwd: dir, env, encoding: "utf8" });
  return { status, stdout, summary: existsSync(summary) && readFileSync(summary, "utf8") };
}

/** A fork's commits are on no branch of the repository. Main has moved on by `later` commits. */
function forkPullRequest(later) {
  const origin = Checkout.of({ a: "1" });
  origin.commit(BASE);
  const head = origin.branch("fork", BROKEN).git("rev-parse", "HEAD");
  origin.git("checkout", "main");
  for (let count = 0; count < later; count += 1) origin.git("commit", "--allow-empty", "-m", "Later");
  origin.git("checkout", "--detach");
  origin.git("merge", "--no-ff", "fork", "-m", "Merge");
  origin.git("update-ref", "refs/pull/1/merge", "HEAD");
  origin.git("checkout", "main");
  origin.git("branch", "-D", "fork");
  return { origin, head };
}

test.each([0, 60])("reviews a fork's pull request from a shallow checkout, %i commits behind", (later) => {
  const { origin, head } = forkPullRequest(later);
  const checkout = shallowCheckout(origin, "refs/pull/1/merge");
  const checkedOut = checkout.git("rev-parse", "HEAD");
  expect(runAction(checkout, { REVIEW_BASE_BRANCH: "main", REVIEW_HEAD: head, REVIEW_TOKEN: "unused" })).toEqual({
    status: 1,
    stdout: expect.stringMatching(ANNOTATION),
    summary: expect.stringContaining("broken-import"),
  });
  expect([checkout.git("for-each-ref"), checkout.git("rev-parse", "HEAD")]).toEqual(["", checkedOut]);
});

test("takes the policy from the base branch's tip, and keeps a full clone full", () => {
  const { origin, head } = forkPullRequest(0);
  const checkout = origin.clone();
  origin.commit({ ".github/context-review.yml": "mode: advisory\n" });
  expect(runAction(checkout, { REVIEW_BASE_BRANCH: "main", REVIEW_HEAD: head })).toMatchObject({ status: 0 });
  expect(checkout.git("rev-parse", "--is-shallow-repository")).toBe("false");
});

test("reviews the merged result, in a container whose workspace has another owner", () => {
  const origin = Checkout.of({ ...BASE, "docs/setup.md": "Run the installer.\n" });
  const head = origin.branch("change", BROKEN).git("rev-parse", "HEAD");
  origin.git("checkout", "main");
  origin.git("rm", "docs/setup.md");
  origin.git("commit", "-m", "Remove");
  const values = { REVIEW_BASE_BRANCH: "main", REVIEW_HEAD: head, CONTEXT_REVIEW_DOCS_URL: "https://git.example/docs" };
  const checkout = shallowCheckout(origin, head);
  // Git would take the origin for another owner's too.
  checkout.git("config", "remote.origin.uploadpack", "GIT_TEST_ASSUME_DIFFERENT_OWNER=0 git-upload-pack");
  expect(runAction(checkout, values, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" })).toEqual({
    status: 1,
    stdout: expect.stringMatching(ANNOTATION),
    summary: expect.stringContaining("(https://git.example/docs/checks.md#broken-import)"),
  });
});

test("reviews a merge group, a push and a new branch", () => {
  const origin = Checkout.of(BASE);
  const base = origin.git("rev-parse", "HEAD");
  const broken = origin.branch("queue", BROKEN).git("rev-parse", "HEAD");
  const head = origin.commit({ b: "1" });
  origin.git("checkout", "main");
  const statusWith = (values) => runAction(shallowCheckout(origin, head), { REVIEW_HEAD: head, ...values }).status;
  expect(statusWith({ REVIEW_BASE: base })).toBe(1);
  expect(statusWith({ REVIEW_BEFORE_PUSH: broken })).toBe(0);
  expect(statusWith({ REVIEW_BEFORE_PUSH: "0".repeat(40) })).toBe(1);
});

test.each(["nope", "--dry-run", "main:refs/heads/x", "$(touch ran)"])("the base %s ends with status 2", (base) => {
  const checkout = shallowCheckout(Checkout.of(BASE), "main");
  const result = runAction(checkout, { REVIEW_BASE: base, REVIEW_HEAD: "main" });
  expect(result).toMatchObject({ status: 2, stdout: expect.stringMatching(/^::error title=context-review::/) });
  expect(checkout.git("status", "--short")).toBe("");
});

test("no expression is interpolated into a script", () => {
  expect(steps.map(({ run }) => run).join()).not.toMatch(/\$\{\{/);
});

test("takes the owner's policy from the workspace, and stops without it", () => {
  const { origin, head } = forkPullRequest(0);
  const checkout = shallowCheckout(origin, "refs/pull/1/merge");
  const workspace = Checkout.of({ "the owner/policy.yml": "mode: advisory\n" });
  const run = (file) =>
    runAction(
      checkout,
      { REVIEW_BASE_BRANCH: "main", REVIEW_HEAD: head, REVIEW_ORG_POLICY: file },
      { GITHUB_WORKSPACE: workspace.dir },
    );
  expect(run("the owner/policy.yml")).toMatchObject({
    status: 0,
    summary: expect.stringContaining("`mode: advisory`"),
  });
  expect(run("missing.yml").status).toBe(2);
});

test("on a fork, which has no secrets, says that the judge did not run", () => {
  const { origin, head } = forkPullRequest(0);
  const judge = { JUDGE_URL: "http://127.0.0.1:9/v1", JUDGE_MODEL: "any", REVIEW_IS_FORK: "true" };
  const values = { REVIEW_BASE_BRANCH: "main", REVIEW_HEAD: head, ...judge };
  expect(runAction(shallowCheckout(origin, "refs/pull/1/merge"), values)).toMatchObject({
    status: 1,
    summary: expect.stringMatching(/The judge did not run: a pull request from a fork.*broken-import/s),
  });
});

test("runs with the judge behind a proxy, from a build that has no packages beside it", () => {
  const built = temporaryFolder();
  for (const path of ["package.json", "action", "dist/cli/bin.js", "dist/chunks", "dist/o200k_base.bin"]) {
    cpSync(path, join(built, path), { recursive: true });
  }
  const origin = Checkout.of(BASE);
  const judge = { JUDGE_URL: "https://127.0.0.1:1/v1", JUDGE_MODEL: "any" };
  const runner = { GITHUB_ACTION_PATH: built, HTTPS_PROXY: "127.0.0.1:1" };
  const { status } = runAction(shallowCheckout(origin, "main"), { REVIEW_HEAD: "main", ...judge }, runner);
  expect(status).toBe(0);
});
