// Servers differ in the calls that they know and the fields that they send.
import { describe, expect, test } from "vitest";
import { BASE, broken, names, POLICY, RULES, world, writesIn } from "./world.js";

const INESSENTIAL = /graphql|^GET .*(\/contents\/|\/reviews$|\/check-runs\/\d+$|\/git\/commits\/)|^DELETE/;

describe.each([404, 403, 501, 200])("where each call that a review can do without answers %i", (status) => {
  async function narrow(files = BASE) {
    const scene = await world(files);
    scene.github.faults.add(INESSENTIAL, { kind: "error", status, times: Infinity });
    return scene;
  }

  test.each(["inline", "none"])("Accept holds across pushes, with comments: %s", async (comments) => {
    const { open, accept, push } = await narrow({ ...BASE, [POLICY]: `comments: ${comments}\n` });
    const pull = await open(broken("one"));
    expect(await accept(pull, "dana")).toBe("success");
    expect(await push(pull, { "a.ts": "" })).toBe("success");
    expect(await push(pull, broken("one", "two"))).toBe("failure");
    expect([pull.issueComments.length, pull.reviewComments.length]).toEqual(comments === "none" ? [0, 0] : [1, 2]);
  });

  test("giving up in advisory mode does not fail", async () => {
    const { repository, giveUpOn } = await narrow({ ...BASE, [POLICY]: "mode: advisory\n" });
    const pull = await repository.openPull({ changes: broken("one") });
    await giveUpOn(pull);
    expect(pull.checkRun.conclusion).toBe("neutral");
  });
});

test("the owner's policy comes through trees where the call for contents fails", async () => {
  const { github, open } = await world();
  await github.createRepository("acme/.github", { files: { [POLICY]: "mode: advisory\n" } });
  github.faults.add(INESSENTIAL, { kind: "error", status: 501, times: Infinity });
  expect((await open(broken("one"))).checkRun.conclusion).toBe("neutral");
});

test("a GraphQL that keeps failing costs few requests", async () => {
  const { github, open } = await world(Object.fromEntries(names(60).map((name) => [`${name}/CLAUDE.md`, name])));
  github.faults.add(/graphql/, { kind: "error", times: Infinity });
  expect((await open({ "a.ts": "" })).checkRun.conclusion).toBe("success");
  expect(github.faults.injected).toBeLessThan(10);
});

test.each([
  ["app", "html_url", "repo", "size", "annotations_count", "performed_via_github_app", "comments", "review_comments"],
  ["output", "user"],
])("reviews and doubles no comment without the fields %s, %s and more", async (...fields) => {
  const { github, open, check, push } = await world();
  github.reshape = (key, value) => (fields.includes(key) && value?.type !== "Bot" ? undefined : value);
  const pull = await open(broken("one"));
  await check(pull);
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", annotations: [{ start_line: 5 }] });
  expect(await push(pull, { "CLAUDE.md": RULES })).toBe("success");
  expect([pull.issueComments.length, pull.reviewComments.length]).toEqual([1, 1]);
  expect(JSON.stringify([...pull.issueComments, ...pull.reviewComments])).not.toContain("undefined");
});

test("doubles no annotation where a run does not count them", async () => {
  const { github, repository, check } = await world();
  github.reshape = (key, value) => (key === "annotations_count" ? undefined : value);
  const pull = await repository.openPull({ changes: broken(...names(60)) });
  github.faults.add(/PATCH .*check-runs/, { kind: "error-after" });
  await check(pull, {}, 2);
  expect(pull.checkRun.annotations).toHaveLength(60);
});

test("updates its comments where the pull request's count of them lags", async () => {
  const { github, open, push } = await world();
  github.reshape = (key, value) => (/^(review_)?comments$/.test(key) ? 0 : value);
  const pull = await open(broken("one"));
  await push(pull, { "CLAUDE.md": RULES });
  expect([pull.issueComments[0].body, pull.reviewComments[0].body]).toEqual([
    expect.not.stringContaining("docs/one.md"),
    expect.stringContaining("Fixed"),
  ]);
});

test("knows its own comments by its run when it could not ask for its name", async () => {
  const { context, open, check, requestsOf } = await world();
  context.app = { id: context.app.id };
  const pull = await open(broken("one"));
  expect(writesIn(await requestsOf(() => check(pull)))).toEqual([]);
  expect([pull.issueComments.length, pull.reviewComments.length]).toEqual([1, 1]);
});

test("posts the summary where GitHub cannot give the diff", async () => {
  const { github, repository, check } = await world();
  const pull = await repository.openPull({ changes: broken("one") });
  github.faults.add(/pulls\/1\/files/, { kind: "error", status: 422 });
  await check(pull);
  expect([pull.checkRun.conclusion, pull.issueComments.length]).toEqual(["failure", 1]);
});
