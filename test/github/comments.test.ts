import { describe, expect, test } from "vitest";
import { reply } from "../../dev/local-github/comments.js";
import { reviewWithToken } from "../../src/github/with-token.js";
import { credentials } from "../support/credentials.js";
import { BASE, broken, names, POLICY, RULES, world } from "./world.js";

const numbered = (count) => Array.from({ length: count }, (_, n) => `Line ${n + 1}.\n`).join("");

test("a fix edits the same comments and leaves replies alone; a relapse edits them back", async () => {
  const { open, push } = await world();
  const pull = await open(broken("setup"));
  const [summary, inline] = [pull.issueComments[0], pull.reviewComments[0]];
  const answer = reply(pull, inline, "dana", inline.body);
  const original = inline.body;

  expect(await push(pull, { "docs/setup.md": "Run the installer.\n" })).toBe("success");
  expect(summary.body).toContain("### ✅");
  expect(inline.body).toContain(`Fixed as of ${pull.headSha.slice(0, 7)}`);
  expect(inline.body).toContain("docs/setup.md");
  expect(answer.body).toBe(original);

  await push(pull, { "docs/setup.md": null });
  expect(inline.body).not.toContain("Fixed");
  expect([pull.issueComments.length, pull.reviewComments.length, pull.reviews.length]).toEqual([1, 2, 1]);
});

test("the judge's late answers add no comment where the review was to add none", async () => {
  const { repository, context, check, find, run } = await world();
  const pull = await repository.openPull({ changes: { "CLAUDE.md": `${RULES}Be brief.\n` } });
  const { review } = context;
  let judged;
  context.review = (base, head, options) => {
    judged = options.judged;
    return review(base, head, options);
  };
  await check(pull, { quiet: true });
  judged.answers.keep(new Map([["topic", { closest: "" }]]));
  find({ line: 4 });
  await run(judged.whenLate()[0]);
  expect([pull.checkRun.annotations.length, pull.issueComments, pull.reviewComments]).toEqual([1, [], []]);
});

test("a push that moves a finding repeats nothing, and one that adds a finding comments on that alone", async () => {
  const { open, push } = await world();
  const pull = await open(broken("one"));
  const { body } = pull.reviewComments[0];
  await push(pull, broken("two", "one"));
  expect(pull.reviewComments).toMatchObject([{ body }, { line: 5, body: expect.stringContaining("two.md") }]);
});

test("a deleted inline comment stays deleted, and a deleted summary is posted anew", async () => {
  const { open, check, github } = await world();
  const pull = await open(broken("setup"));
  pull.reviewComments.pop();
  github.faults.before(/PATCH .*issues\/comments/, () => pull.issueComments.pop());
  await pull.push({ "a.ts": "" });
  await check(pull, {}, 2);
  expect([pull.issueComments.length, pull.reviewComments.length]).toEqual([1, 0]);
});

test("finds its summary behind 150 comments, and never takes a pasted marker for its own", async () => {
  const { open, push, repository, check } = await world();
  const { body } = (await open(broken("first"))).issueComments[0];
  const pull = await repository.openPull({ changes: broken("setup") });
  for (let n = 0; n < 150; n += 1) pull.comment("stranger", body);
  await check(pull);
  await push(pull, broken("other"));
  expect(pull.issueComments.filter((comment) => comment.body !== body)).toMatchObject([
    { body: expect.stringContaining("other.md"), user: { login: "context-review[bot]" } },
  ]);
  expect(pull.issueComments).toHaveLength(151);
});

test("removes a second summary that landed late", async () => {
  const { open, check, context } = await world();
  const pull = await open(broken("setup"));
  const { id, body } = pull.issueComments[0];
  await context.octokit.request("POST /repos/acme/shop/issues/1/comments", { body });
  await check(pull);
  expect(pull.issueComments).toMatchObject([{ id }]);
});

test("comments on ten lines at most, errors first, and on no notice", async () => {
  const { open, find } = await world();
  const on = (severity, count) => names(count).map(() => ({ severity, line: 5, message: severity }));
  find(...on("error", 3), ...on("warning", 9), ...on("notice", 2));
  const pull = await open(broken("setup"));
  expect(pull.reviewComments.map(({ body }) => body.split(/\s/).at(-1))).toEqual([
    ...Array(3).fill("error"),
    ...Array(7).fill("warning"),
  ]);
  find(...on("notice", 2));
  expect((await open(broken("other"))).reviews).toEqual([]);
});

test.each([
  ["summary", 1],
  ["none", 0],
])("comments: %s", async (comments, summaries) => {
  const pull = await (await world({ ...BASE, [POLICY]: `comments: ${comments}\n` })).open(broken("setup"));
  expect([pull.checkRun.conclusion, pull.issueComments.length, pull.reviews.length]).toEqual(["failure", summaries, 0]);
});

test("comments that GitHub refuses do not change the verdict", async () => {
  const { repository, check, find, warnings } = await world();
  find({ line: 5 });
  const pull = await repository.openPull({ changes: broken("setup") });
  pull.locked = true;
  await check(pull);
  expect([pull.checkRun.conclusion, warnings.length]).toEqual(["success", 2]);
});

test("does not call a finding fixed because its file can no longer be read", async () => {
  const { open, push } = await world();
  const pull = await open(broken("setup"));
  await push(pull, { "CLAUDE.md": "x".repeat(1_100_000) });
  expect(pull.reviewComments[0].body).not.toContain("Fixed");
});

describe("puts no comment where GitHub would copy a secret along with the diff", () => {
  const [{ text, random }] = credentials();
  const file = (secret) => `${RULES}\n@docs/one.md\n\nLog in with ${secret}\n\n@docs/two.md\n`;
  const posted = (pull) => JSON.stringify([pull.reviewComments, pull.issueComments, pull.repository.checkRuns]);

  test("one that the change adds", async () => {
    const pull = await (await world()).open({ "CLAUDE.md": file(text) });
    expect(pull.reviewComments.map(({ line, subject_type }) => line ?? subject_type)).toEqual([5, "file", "file"]);
    expect(posted(pull)).not.toContain(random);
  });

  test("one that the change removes", async () => {
    const { open } = await world({ "CLAUDE.md": `Log in with ${text}\n` });
    const pull = await open({ "CLAUDE.md": "@docs/one.md\n" });
    expect(pull.reviewComments).toMatchObject([{ subject_type: "file", body: expect.stringContaining("CLAUDE.md:1") }]);
    expect(posted(pull)).not.toContain(random);
  });

  test("one in a file that no agent loads, and so no finding names", async () => {
    const { open, find } = await world();
    find({ path: ".cursor/rules/a.txt", line: 2 });
    const pull = await open({ ".cursor/rules/a.txt": `Log in with ${text}\nBe brief.\n` });
    expect(pull.reviewComments).toMatchObject([{ subject_type: "file" }]);
    expect(posted(pull)).not.toContain(random);
  });
});

test("keeps a comment's figures and line numbers true, and its suggestion while that fits", async () => {
  const { open, check, find } = await world();
  const edit = (line, text) => [{ kind: "replace", path: "CLAUDE.md", line, endLine: line, lines: [text] }];
  find({ line: 5, message: "Adds 5.", edits: edit(5, "Better.") });
  const pull = await open(broken("setup"));
  const bodyFor = async (finding) => {
    find(finding);
    await check(pull);
    return pull.reviewComments.map(({ body }) => body).join();
  };
  // As GitHub does when a push moves the line.
  pull.reviewComments[0].line = 6;
  expect(await bodyFor({ line: 6, message: "Adds 6.", edits: edit(6, "Better.") })).toMatch(/Adds 6.\s+```suggestion/);
  expect(await bodyFor({ line: 7, edits: edit(7, "Better.") })).toContain("Replace line 7");
  expect(await bodyFor({ line: 6, edits: edit(6, "Other.") })).toContain("Replace line 6");
});

describe("a fix", () => {
  const replace = (line, endLine, lines) => ({ kind: "replace", path: "CLAUDE.md", line, endLine, lines });
  async function commentFor(...edits) {
    const { open, find } = await world({ "CLAUDE.md": numbered(40) });
    find({ line: 20, edits });
    return (await open({ "CLAUDE.md": numbered(40).replace("Line 20", "New") })).reviewComments[0];
  }

  test.each([
    ["one line", replace(20, 20, ["Better."]), "```suggestion\nBetter.\n```", null],
    ["a range", replace(18, 20, ["A", "", "B"]), "```suggestion\nA\n\nB\n```", 18],
    ["a deletion", replace(20, 20, []), "```suggestion\n```", null],
    ["a fence", replace(20, 20, ["```sh", "make", "```"]), "````suggestion\n```sh\nmake\n```\n````", null],
  ])("is a suggestion for %s", async (_, edit, block, start_line) => {
    const comment = await commentFor(edit);
    expect(comment).toMatchObject({ start_line, line: 20 });
    expect(comment.body.endsWith(`\n\n${block}`)).toBe(true);
  });

  test.each([
    ["lines beyond the hunk", [replace(20, 30, [])], "Delete lines 20 to 30 of `CLAUDE.md`."],
    ["several steps", [replace(20, 20, []), { kind: "rename", path: "b.md", to: "c.md" }], "Rename `b.md` to `c.md`."],
    ["a rename", [{ kind: "rename", path: "CLAUDE.md", to: "b.md" }], "Rename `CLAUDE.md` to `b.md`."],
    ["text that quoting alters", [replace(20, 20, ["a\u200Eb"])], "Replace line 20 of `CLAUDE.md` with:"],
    ["one blank line", [replace(20, 20, [""])], "Replace line 20"],
  ])("is spelled out for %s", async (_, edits, text) => {
    const { body, line } = await commentFor(...edits);
    expect([line, body.includes("suggestion")]).toEqual([20, false]);
    expect(body).toContain(text);
  });
});

describe("a finding outside the diff", () => {
  const files = {
    "CLAUDE.md": `${RULES}\nStart from \`scripts/seed.sh\`.\n`,
    "scripts/seed.sh": "seed\n",
    "scripts/b": "",
  };

  test("sits on the deleted file that causes it", async () => {
    const pull = await (await world(files)).open({ "scripts/seed.sh": null });
    expect(pull.reviewComments).toMatchObject([
      { path: "scripts/seed.sh", side: "LEFT", line: 1, body: expect.stringContaining("`CLAUDE.md:5`") },
    ]);
  });

  test("sits on a renamed file that has no diff, and shows the edit", async () => {
    const { open, check } = await world(files);
    const pull = await open({ "scripts/seed.sh": null, "scripts/fill.sh": "seed\n" });
    await check(pull);
    expect(pull.reviewComments).toMatchObject([
      { path: "scripts/fill.sh", subject_type: "file", body: expect.stringContaining("Start from `scripts/fill.sh`.") },
    ]);
  });

  test("without a cause stays in the summary, and takes no other comment with it", async () => {
    const { open, find } = await world({ "CLAUDE.md": numbered(40) });
    find({ line: 16 }, { line: 17 }, { line: 23 }, { line: 24 });
    const pull = await open({ "CLAUDE.md": numbered(40).replace("Line 20", "New") });
    expect(pull.reviewComments.map(({ line }) => line)).toEqual([17, 23]);
    expect(pull.issueComments[0].body).toContain("CLAUDE.md:24");
  });
});

describe("with a plain token", () => {
  test.each([
    ["a person's", ({ github }) => github.personalToken("dana")],
    [
      "an app's",
      ({ github, repository }) => github.installationToken(repository.installation, { id: 1, slug: "release-helper" }),
    ],
  ])("%s token posts once and writes no check run", async (_, tokenOf) => {
    const scene = await world();
    const pull = await scene.repository.openPull({ changes: broken("setup") });
    const post = async () =>
      (await reviewWithToken({ ...scene.context, octokit: scene.client(tokenOf(scene)) }, 1)).post();
    expect([(await post()).written, (await post()).written]).toEqual([2, 0]);
    expect([pull.issueComments.length, pull.reviewComments.length, pull.checkRun]).toEqual([1, 1, undefined]);
  });

  test("posts nothing once the pull request has moved", async () => {
    const { repository, client, github, context } = await world();
    const pull = await repository.openPull({ changes: broken("setup") });
    const { post } = await reviewWithToken({ ...context, octokit: client(github.personalToken("dana")) }, 1);
    await pull.push({ "CLAUDE.md": RULES });
    await expect(post()).rejects.toThrow("changed during the review");
    expect(pull.issueComments).toEqual([]);
  });
});
