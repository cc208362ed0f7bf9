// What release 0.1.0 left on GitHub and in queues. Add cases for later formats, and change none of these.
import { describe, expect, test } from "vitest";
import { jobKey, parseJob } from "../../src/github/job.js";
import { broken, RULES, tokens, world } from "../github/world.js";
import POSTED from "./posted-by-0.1.0.json" with { type: "json" };

const CHANGES = {
  "a broken import": broken("setup"),
  "token growth": { "CLAUDE.md": tokens(14_000) },
  "an unread file": { "CLAUDE.md": "x".repeat(1_100_000) },
  "a conflict of tools": {
    "CLAUDE.md": `${RULES}\n- Use pnpm to install dependencies.\n- Use npm to install dependencies.\n`,
  },
  "an order and its ban": { "CLAUDE.md": `${RULES}\n- Always use pnpm.\n- Never use pnpm.\n` },
};

/** A pull request as 0.1.0 left it once dana had accepted its failure. The local GitHub's commit ids are repeatable. */
async function acceptedIn010(name) {
  const scene = await world();
  const pull = await scene.repository.openPull({ changes: CHANGES[name] });
  const queued = await pull.enqueue(CHANGES[name]);
  const post = (path, body) => scene.context.octokit.request(`POST /repos/acme/shop/${path}`, body);
  const { runs, summary, review, inline } = POSTED[name];
  for (const run of runs) {
    await post("check-runs", { ...run, name: "context-review", output: { ...run.output, summary: "The report." } });
  }
  await post("issues/1/comments", { body: summary });
  if (review) await post("pulls/1/reviews", { event: "COMMENT", body: review, comments: inline });
  return { ...scene, pull, queued };
}

test.each(Object.keys(CHANGES))("the acceptance of %s holds, and its comments are taken over", async (name) => {
  const { pull, push } = await acceptedIn010(name);
  expect(await push(pull, { "a.ts": "" })).toBe("success");
  expect(pull.issueComments).toMatchObject([{ body: expect.stringContaining("`dana` accepted") }]);
  expect(pull.reviewComments).toHaveLength(POSTED[name].inline.length);
  expect(pull.reviewComments.filter(({ body }) => body.includes("Fixed"))).toEqual([]);
});

test("an acceptance is found without the summary comment, and a deleted inline comment stays deleted", async () => {
  const { pull, push } = await acceptedIn010("a broken import");
  pull.issueComments.pop();
  pull.reviewComments.pop();
  expect(await push(pull, { "a.ts": "" })).toBe("success");
  expect(pull.reviewComments).toEqual([]);
});

test("an inline comment is marked as fixed", async () => {
  const { pull, push } = await acceptedIn010("a broken import");
  await push(pull, { "CLAUDE.md": RULES });
  expect(pull.reviewComments[0].body).toMatch(/Fixed as of.*docs\/setup\.md/s);
});

test("a merge group's run can be run again", async () => {
  const { run, repository, queued } = await acceptedIn010("a broken import");
  await run({ kind: "commit", sha: queued.headSha, force: true });
  expect(repository.runsOn(queued.headSha).map(({ conclusion }) => conclusion)).toEqual(["success", "success"]);
});

describe("a queued job", () => {
  const [sha, other] = ["a".repeat(40), "b".repeat(40)];
  const place = { version: 1, installationId: 5, owner: "Acme", repo: "shop" };

  test.each([
    ["pull/2", { kind: "review", number: 2, seen: { sha, base: "main", opened: true } }],
    ["pull/2/force", { kind: "review", number: 2, force: true }],
    ["pull/2/quiet", { kind: "review", number: 2, quiet: true }],
    ["pull/2/accept/9/dana", { kind: "accept", number: 2, checkRunId: 9, sha, user: "dana" }],
    [`commit/${sha}/force`, { kind: "commit", sha, force: true }],
    [`queue/${sha}`, { kind: "merge-group", headSha: sha, baseSha: other, headRef: "q", baseRef: "refs/heads/main" }],
  ])("%s opens whole and keeps its key", (key, fields) => {
    const job = { ...place, ...fields };
    expect([parseJob(job), jobKey(job)]).toEqual([job, `acme/shop/${key}`]);
  });
});
