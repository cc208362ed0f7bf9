import { expect, test } from "vitest";
import { lacksVerdict } from "../../src/app/recovery/unfinished-checks.js";
import { isAdvisory } from "../../src/github/read/policy.js";
import { BASE, broken, names, opening, POLICY, RULES, tokens, world, writesIn } from "./world.js";

test("fails the check, annotates, and comments once in the summary and once on the line", async () => {
  const { open } = await world();
  const pull = await open(broken("setup"));
  expect(pull.checkRun).toMatchObject({ name: "context-review", status: "completed", conclusion: "failure" });
  expect(pull.checkRun.annotations).toMatchObject([{ path: "CLAUDE.md", start_line: 5, annotation_level: "failure" }]);
  expect(pull.issueComments).toMatchObject([{ body: expect.stringContaining("docs/setup.md") }]);
  expect(pull.reviews).toMatchObject([{ state: "COMMENTED", commit_id: pull.headSha }]);
  expect(pull.reviewComments).toMatchObject([{ path: "CLAUDE.md", line: 5, side: "RIGHT" }]);
});

test("passes a change that affects no agent, in silence and within the budget of requests", async () => {
  const { repository, check, requestsOf } = await world();
  const pull = await repository.openPull({ changes: { "src/main.ts": "export const one = 1;\n" } });
  await repository.commit("main", { "src/other.ts": "export {};\n" });
  const theirs = pull.comment("dana", "Thanks.");
  pull.reviewComments.push({ ...theirs, id: 1 });
  const first = await requestsOf(() => check(pull, opening(pull)));
  await pull.push({ "src/main.ts": "export const two = 2;\n" });
  await repository.commit("main", { "src/other.ts": "" });
  const second = await requestsOf(() => check(pull));
  expect(pull.checkRun.conclusion).toBe("success");
  expect([...pull.issueComments, ...pull.reviews]).toEqual([theirs]);
  // The App adds one: for its token at first, and after a push for a look at the commit before.
  expect(Math.max(first.length, second.length) + 1).toBeLessThanOrEqual(15);
});

test("an `opened` event that comes late still finds the comments of the commits since", async () => {
  const { repository, check } = await world();
  const pull = await repository.openPull({ changes: { "a.ts": "" } });
  const late = opening(pull);
  await pull.push(broken("setup"));
  await check(pull);
  await pull.push({ "CLAUDE.md": RULES });
  await check(pull, late);
  expect(pull.reviewComments[0].body).toContain("Fixed");
});

test("reviews 600 changed context files in at most 40 requests", { timeout: 240_000 }, async () => {
  const each = (text) => Object.fromEntries(names(600).map((name) => [`packages/${name}/CLAUDE.md`, text(name)]));
  const { repository, check, requestsOf } = await world({ ...BASE, ...each((name) => `This is ${name}.\n`) });
  const pull = await repository.openPull({ changes: each((name) => `This is ${name}.\n\n@./${name}.md\n`) });
  const requests = await requestsOf(() => check(pull));
  expect(pull.checkRun.conclusion).toBe("failure");
  expect(pull.reviewComments).toHaveLength(10);
  expect(requests.length + 1).toBeLessThanOrEqual(40);
});

test("a redelivery writes nothing, and Re-run only a new check run", async () => {
  const { open, check, requestsOf, repository } = await world();
  const pull = await open(broken(...names(15)));
  expect(writesIn(await requestsOf(() => check(pull)))).toEqual([]);
  const writes = writesIn(await requestsOf(() => check(pull, { force: true })));
  expect(writes.filter((line) => !line.includes("check-runs"))).toEqual([]);
  expect(repository.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "failure"]);
});

test("re-running the suite reviews the pull request again", async () => {
  const { open, run, repository } = await world();
  const pull = await open(broken("setup"), { fork: true, author: "stranger" });
  await run({ kind: "commit", sha: pull.headSha, force: true });
  expect(repository.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "failure"]);
});

test.each([{ fork: true, author: "stranger" }, { draft: true }])("reviews %o", async (options) => {
  const pull = await (await world()).open(broken("setup"), options);
  expect([pull.checkRun.conclusion, pull.reviewComments.length]).toEqual(["failure", 1]);
});

test("works under the prefix of Enterprise Server", async () => {
  const { open, github } = await world({ "CLAUDE.md": "Only this server has this text.\n" }, { prefix: "/api/v3" });
  expect((await open(broken("setup"))).checkRun.conclusion).toBe("failure");
  expect(github.requests.filter((line) => /\?|git\/blobs/.test(line))).toEqual([]);
});

test("does not charge a change for what its base has done since", async () => {
  const { repository, check } = await world({ "CLAUDE.md": tokens(3000) });
  const pull = await repository.openPull({ changes: { "a.ts": "export {};\n" } });
  await repository.commit("main", { "CLAUDE.md": RULES });
  await check(pull);
  expect(pull.checkRun.output.title).toBe("No change for any agent");
});

test("finds a fault beyond the 3,000 files that GitHub lists", async () => {
  const filler = Object.fromEntries(names(3001).map((name) => [`A/${name}`, "Same.\n"]));
  const pull = await (await world()).open({ ...filler, ...broken("setup") });
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", output: { annotations_count: 1 } });
  expect([pull.issueComments.length, pull.reviewComments.length]).toEqual([1, 0]);
});

test("reviews an unrelated history against the tip, and says so", async () => {
  const { repository, check } = await world();
  const pull = await repository.openPull({ headSha: await repository.git.commit(undefined, broken("setup")) });
  await check(pull);
  expect(pull.checkRun.conclusion).toBe("failure");
  expect(pull.checkRun.output.summary).toContain("shares no history");
});

test("reviews from and to an empty commit", async () => {
  expect((await (await world({})).open(broken("setup"))).checkRun.conclusion).toBe("failure");
  expect((await (await world()).open({ "CLAUDE.md": null, "src/main.ts": null })).checkRun.conclusion).toBe("success");
});

test("takes the policy from the tip of the base, never from the change", async () => {
  const { repository, open, check } = await world();
  const pull = await open({ ...broken("setup"), [POLICY]: "checks: { broken-import: off }\n" });
  expect(pull.checkRun.conclusion).toBe("failure");
  await repository.commit("main", { [POLICY]: "mode: advisory\n" });
  await check(pull);
  expect(pull.checkRun).toMatchObject({ conclusion: "neutral", actions: [] });
  expect(pull.checkRun.annotations).toMatchObject([{ annotation_level: "warning" }, { title: "policy" }]);
});

test("takes the owner's policy unless the repository has its own", async () => {
  const { github, repository, open, check } = await world();
  await github.createRepository("acme/.github", { files: { [POLICY]: "mode: advisory\n" } });
  const pull = await open(broken("setup"));
  expect(pull.checkRun.conclusion).toBe("neutral");
  expect(pull.checkRun.output.summary).toContain("`acme/.github`");
  await repository.commit("main", { [POLICY]: "comments: inline\n" });
  await check(pull);
  expect(pull.checkRun.conclusion).toBe("failure");
});

test("the owner's locks hold, also when the review fails", async () => {
  const { github, open, context } = await world({ ...BASE, [POLICY]: "mode: advisory\n" });
  expect(await isAdvisory(context, "main")).toBe(true);
  await github.createRepository("acme/.github", { files: { ".github/context-review.yaml": "locked: [mode]\n" } });
  const pull = await open(broken("setup"));
  expect(pull.checkRun.conclusion).toBe("failure");
  expect(pull.checkRun.output.summary).toContain("locks overrule `mode`");
  expect(await isAdvisory(context, "main")).toBe(false);
});

test("a failed read of the owner's policy is not the default policy", async () => {
  const { github, open } = await world();
  github.faults.add(/acme\/\.github\//, { kind: "error", times: 9 });
  await expect(open({ "a.ts": "" })).rejects.toMatchObject({ status: 502 });
});

test("a broken policy on the base is a warning, and a newly broken one fails", async () => {
  const { open } = await world({ ...BASE, [POLICY]: "mode: [\n" });
  expect((await open({ "a.ts": "" })).checkRun).toMatchObject({ conclusion: "success", annotations: { length: 1 } });
  expect((await open({ [POLICY]: "mode: strict\n" })).checkRun.conclusion).toBe("failure");
});

test("a changed base gets a new verdict, whatever the branch is called", async () => {
  const { repository, open, check, context } = await world();
  const base = "release/1.0#{a}:b%20-->";
  await repository.commit(base, { [POLICY]: "mode: advisory\n" });
  const pull = await open(broken("setup"));
  pull.retarget(base);
  expect(await lacksVerdict(context, pull.event("edited").payload.pull_request)).toBe(true);
  await check(pull);
  expect(pull.checkRun.conclusion).toBe("neutral");
});

test.each([
  ["a push", (pull) => pull.push({ "CLAUDE.md": RULES }), "success"],
  ["a new base", (pull) => pull.retarget("lax"), "success"],
  ["closing", (pull) => pull.close(), "cancelled"],
])("%s during a review cancels it before it comments", async (_, move, last) => {
  const { github, repository, check } = await world();
  await repository.commit("lax", { [POLICY]: "checks: { broken-import: off }\n" });
  const pull = await repository.openPull({ changes: broken("setup") });
  github.faults.before(/git\/trees/, () => move(pull));
  expect(await check(pull)).toBe("superseded");
  expect([repository.checkRuns[0].conclusion, pull.checkRun.conclusion]).toEqual(["cancelled", last]);
  expect([...pull.issueComments, ...pull.reviews]).toEqual([]);
});

test("a slow review of an old commit leaves a newer one's comment alone", async () => {
  const { github, repository, check, push } = await world();
  const pull = await repository.openPull({ changes: broken("old") });
  github.faults.before(/compare/, () => push(pull, broken("new")));
  await check(pull);
  expect(pull.issueComments).toMatchObject([{ body: expect.stringContaining("docs/new.md") }]);
  expect(pull.reviewComments).toHaveLength(1);
});

test("a force push back to an earlier commit brings its summary back", async () => {
  const { open, push, check } = await world();
  const pull = await open(broken("setup"));
  const [first, { body }] = [pull.headSha, pull.issueComments[0]];
  await push(pull, { "CLAUDE.md": RULES });
  await pull.forcePush(first);
  await check(pull);
  expect(pull.issueComments).toMatchObject([{ body }]);
});

test("a quiet review posts the check alone", async () => {
  const { repository, check } = await world();
  const pull = await repository.openPull({ changes: broken("setup") });
  await check(pull, { quiet: true });
  expect([pull.checkRun.conclusion, ...pull.issueComments, ...pull.reviews]).toEqual(["failure"]);
});

test("keeps a huge report within GitHub's limits", async () => {
  const { open, find } = await world();
  find(...names(1500).map((name) => ({ severity: "error", message: `${name} ${"é".repeat(300)}` })));
  const pull = await open(broken("setup"));
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", output: { annotations_count: 250 } });
  expect(pull.issueComments[0].body).toContain("Left out for length");
});
