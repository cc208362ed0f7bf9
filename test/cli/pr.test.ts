import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { pullRequestAt } from "../../src/cli/github-token.js";
import { apiUrlFrom } from "../../src/github/network.js";
import { Checkout, cli } from "../support/checkout.js";

async function brokenPull() {
  const github = await startLocalGitHub({ prefix: "/api/v3" });
  onTestFinished(() => github.stop());
  const repository = await github.createRepository("acme/shop", { files: { "CLAUDE.md": "Be brief.\n" } });
  const pull = await repository.openPull({ changes: { "CLAUDE.md": "Be brief.\n\n@./gone.md\n" } });
  const run = (token, args = [], url = pull.htmlUrl) =>
    cli(["pr", url, ...args], { env: { GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: token } });
  return { github, pull, run };
}

test("prints the review and writes nothing without --post", async () => {
  const { github, pull, run } = await brokenPull();
  const result = await run(github.personalToken("dana"));
  expect(result).toEqual({ status: 1, stdout: expect.stringContaining("CLAUDE.md:3  broken-import"), stderr: "" });
  expect([pull.issueComments, pull.reviewComments]).toEqual([[], []]);
});

test("--org-policy stands for the owner's policy", async () => {
  const { github, run } = await brokenPull();
  const { dir } = Checkout.of({ "owner.yml": "checks: { broken-import: warning }\n" });
  const { status, stdout } = await run(github.personalToken("dana"), ["--org-policy", join(dir, "owner.yml")]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("checks.broken-import: warning")]);
});

test("--post publishes once, however often it runs", async () => {
  const { github, pull, run } = await brokenPull();
  const token = github.personalToken("dana");
  expect((await run(token, ["--post"])).stderr).toContain("posted");
  expect((await run(token, ["--post"])).stderr).toContain("nothing new");
  expect([pull.issueComments.length, pull.reviewComments.length]).toEqual([1, 1]);
});

test("with a read-only token it still prints the review, and says why it could not post", async () => {
  const { github, run } = await brokenPull();
  const { status, stdout, stderr } = await run(github.personalToken("dana", "read"), ["--post", "-f", "json"]);
  expect([status, JSON.parse(stdout).conclusion]).toEqual([1, "failure"]);
  expect(stderr).toMatch(/could not be posted.*write access to pull requests/);
});

test("a missing or refused token and a missing pull request end with status 2", async () => {
  const { github, pull, run } = await brokenPull();
  const refusal = (words) => ({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(await run(undefined)).toEqual(refusal("needs a token"));
  expect(await run("wrong")).toEqual(refusal("refused the credentials"));
  expect(await run(github.personalToken("dana"), [], `${pull.htmlUrl}99`)).toEqual(refusal("could not be reviewed"));
});

test.each([
  ["https://github.com/a/b.js/pull/12/files?w=1#x", undefined, "https://api.github.com"],
  ["github.com/a/b.js/pull/12", undefined, "https://api.github.com"],
  ["https://git.example.com/a/b.js/pull/12", "https://git.example.com/api/v3/", "https://git.example.com/api/v3"],
  ["https://acme.example.com/a/b.js/pull/12", "https://api.acme.example.com", "https://api.acme.example.com"],
])("%s is a pull request", (url, setting, apiUrl) => {
  const env = { GITHUB_API_URL: setting };
  expect([pullRequestAt(url, env), apiUrlFrom(env)]).toEqual([{ owner: "a", repo: "b.js", number: 12 }, apiUrl]);
});

test.each([
  ["https://example.com/a/b/pull/1", undefined, /is not sent to `example.com`/],
  ["https://github.com@example.com/a/b/pull/1", undefined, /is not sent to `example.com`/],
  ["https://github.com/a/b/pull/1", "https://git.example.com/api/v3", /is not sent to `github.com`/],
  ["https://github.com/a/b/issues/1", undefined, /not a pull request/],
  ["https://github.com/a/b/pull/1", "nonsense", /GITHUB_API_URL must be/],
])("%s with the API %s is refused", (url, setting, words) => {
  expect(() => pullRequestAt(url, { GITHUB_API_URL: setting })).toThrow(words);
});
