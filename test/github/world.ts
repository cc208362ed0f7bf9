import { Octokit } from "@octokit/rest";
import { onTestFinished } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { createReadCache, prepareClient } from "../../src/github/client.js";
import { classifyFailure } from "../../src/github/failure.js";
import { giveUp } from "../../src/github/give-up.js";
import { strictFetch } from "../../src/github/network.js";
import { runJob } from "../../src/github/run-job.js";
import { audit, review } from "../../src/index.js";
import { BlobCache } from "../../src/snapshot/text-blob.js";

const analyses = new BlobCache();

export const POLICY = ".github/context-review.yml";
export const RULES = "# Shop\n\nMoney is a whole number of cents.\n";
export const BASE = { "CLAUDE.md": RULES, "src/main.ts": "export {};\n" };

/** Changes that bring one broken import for each name, from line 5 on. Each is an error. */
export function broken(...names) {
  return { "CLAUDE.md": `${RULES}\n${names.map((name) => `@docs/${name}.md\n`).join("")}` };
}

/** Text of about `count` tokens. */
export function tokens(count) {
  return Array.from({ length: count / 10 }, (_, n) => `Shelf ${n} holds blue cups and plates today.\n\n`).join("");
}

export const names = (count) => Array.from({ length: count }, (_, n) => `missing-${n}`);

/** What the job of an `opened` event holds. */
export const opening = ({ headSha, baseRef }) => ({ seen: { sha: headSha, base: baseRef, opened: true } });

/** A local GitHub with one repository, and the means to run jobs on it as the App would. */
export async function world(files = BASE, { repeatAfterMs = [0, 0], ...options } = {}) {
  const github = await startLocalGitHub(options);
  onTestFinished(() => github.stop());
  const repository = await github.createRepository("acme/shop", { files });
  repository.roles.set("dana", "write").set("author", "write");
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const client = (auth) =>
    prepareClient(
      new Octokit({ auth, baseUrl: github.apiUrl, log: quiet, request: { fetch: strictFetch } }),
      async () => {},
      repeatAfterMs,
    );
  const warnings = [];
  const context = {
    octokit: client(github.installationToken(repository.installation)),
    app: github.app,
    repo: { owner: "acme", repo: "shop" },
    cache: createReadCache(),
    review: (base, head, options) => review(base, head, { ...options, cache: analyses }),
    audit,
    log: { info() {}, warn: (fields) => warnings.push(fields.cause) },
  };
  const place = { version: 1, installationId: repository.installation.id, owner: "acme", repo: "shop" };

  /** Runs a job and those that follow from it. Gives the first one's outcome. */
  async function run(job, attempts = 1) {
    try {
      const repo = { owner: place.owner, repo: job.repo ?? place.repo };
      const { outcome, next } = await runJob({ ...place, ...job }, { ...context, repo, isLastAttempt: attempts === 1 });
      for (const following of next) await run(following, attempts);
      return outcome;
    } catch (error) {
      if (attempts > 1 && classifyFailure(error).retry) return run(job, attempts - 1);
      throw error;
    }
  }
  const check = (pull, fields = {}, attempts = 1) => run({ kind: "review", number: pull.number, ...fields }, attempts);

  return {
    github,
    repository,
    context,
    client,
    place,
    warnings,
    run,
    check,
    accept: (pull, user, checkRun = pull.checkRun) =>
      run({ kind: "accept", number: pull.number, checkRunId: checkRun.id, sha: checkRun.head_sha, user }),
    giveUpOn: (pull, fields = {}) =>
      giveUp({ ...place, kind: "review", number: pull.number, ...fields }, "It broke.", context),
    async open(changes, pullOptions = {}) {
      const pull = await repository.openPull({ changes, ...pullOptions });
      await check(pull, opening(pull));
      return pull;
    },
    async push(pull, changes) {
      await pull.push(changes);
      await check(pull);
      return pull.checkRun.conclusion;
    },
    /** The requests that `work` makes. */
    async requestsOf(work) {
      const before = github.requests.length;
      await work();
      return github.requests.slice(before);
    },
    /** Makes every review find these, whatever the files say. */
    find(...findings) {
      context.review = async (...trees) => ({
        ...(await review(...trees)),
        conclusion: findings.some(({ severity }) => severity === "error") ? "failure" : "success",
        findings: findings.map((finding, index) => ({
          ...{ check: "stale-path", severity: "warning", path: "CLAUDE.md", line: 1, message: "It is gone." },
          ...{ agents: [], related: [], fingerprint: `f${index}` },
          ...finding,
        })),
      });
    },
  };
}

export const writesIn = (requests) => requests.filter((line) => !/^GET |^POST \/graphql$/.test(line));
