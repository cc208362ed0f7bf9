import { describe, expect, test } from "vitest";
import { TRANSIENT_FAULTS } from "../../dev/local-github/faults.js";
import { lacksVerdict } from "../../src/app/recovery/unfinished-checks.js";
import { classifyFailure } from "../../src/github/failure.js";
import { giveUp } from "../../src/github/give-up.js";
import { BASE, broken, names, opening, POLICY, world } from "./world.js";

function expectExactlyOnce(repository, pull, findings) {
  expect(repository.runsOn(pull.headSha)).toMatchObject([
    { conclusion: "failure", output: { annotations_count: findings } },
  ]);
  expect(new Set(pull.checkRun.annotations.map(({ start_line }) => start_line)).size).toBe(findings);
  expect([pull.issueComments.length, pull.reviews.length, pull.reviewComments.length]).toEqual([1, 1, 10]);
}

test.each(TRANSIENT_FAULTS)("%s on any one write doubles and loses nothing", async (kind) => {
  const { github, repository, check } = await world();
  const isWrite = /^(POST|PATCH) \/repos/;
  // The run, the summary, the review and two batches of annotations.
  for (let nth = 0; nth < 5; nth += 1) {
    const pull = await repository.openPull({ changes: broken(...names(51)) });
    for (let skipped = 0; skipped < nth; skipped += 1) github.faults.before(isWrite, () => {});
    github.faults.add(isWrite, { kind });
    await check(pull, {}, 2);
    expectExactlyOnce(repository, pull, 51);
  }
  expect(github.faults.injected).toBe(5);
});

test("with a fifth of all requests failing, every review ends the same", async () => {
  const { github, repository, check } = await world();
  github.faults.random({ rate: 0.2, seed: 7 });
  const pulls = [];
  for (let n = 0; n < 6; n += 1) pulls.push(await repository.openPull({ changes: broken(...names(55), `own-${n}`) }));
  await Promise.all(pulls.map((pull) => check(pull, {}, 40)));
  for (const pull of pulls) expectExactlyOnce(repository, pull, 56);
  expect(github.faults.injected).toBeGreaterThan(15);
});

test("annotations of an attempt that saw something else are not kept", async () => {
  const { github, repository, check, find } = await world();
  const pull = await repository.openPull({ changes: broken(...names(60)) });
  github.faults.add(/PATCH .*check-runs/, { kind: "error-after" });
  await expect(check(pull)).rejects.toThrow();
  find({ line: 2 });
  await check(pull);
  expect(repository.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["cancelled", "success"]);
  expect(pull.checkRun.annotations).toHaveLength(1);
});

test("comments that cannot be written yet hold up no verdict, and stay due", async () => {
  const { github, repository, check, context, find, giveUpOn } = await world();
  find({ line: 5 });
  const pull = await repository.openPull({ changes: broken("setup") });
  const isDue = () => lacksVerdict(context, pull.event("opened").payload.pull_request);
  expect(await isDue()).toBe(true);
  github.faults.add(/POST .*comments/, { kind: "secondary-limit" });
  await expect(check(pull)).rejects.toMatchObject({ status: 403 });
  await giveUpOn(pull);
  expect([pull.checkRun.conclusion, await isDue()]).toEqual(["success", true]);
  await check(pull);
  expect([repository.checkRuns.length, pull.issueComments.length, await isDue()]).toEqual([1, 1, false]);
});

test("a run that a failed attempt left on an old commit is cancelled", async () => {
  const { github, repository, check, run } = await world();
  const pull = await repository.openPull({ changes: broken("setup") });
  github.faults.add(/POST .*check-runs/, { kind: "reset-after" });
  await expect(check(pull)).rejects.toThrow();
  const before = pull.headSha;
  await pull.push({ "a.ts": "" });
  await run({ kind: "commit", sha: before });
  expect(repository.runsOn(before)).toMatchObject([{ conclusion: "cancelled" }]);
});

test.each([
  ["a cut-off body", (github) => github.faults.add(/trees/, { kind: "cut", times: 99 }), "unavailable"],
  [
    "success with the wrong body",
    (github) => github.faults.add(/trees/, { kind: "error", status: 200 }),
    "unavailable",
  ],
  [
    "a tree that is not found",
    (github) => github.faults.add(/trees/, { kind: "error", status: 404, times: 99 }),
    "missing",
  ],
  ["GraphQL's limit", (github) => github.faults.add(/graphql/, { kind: "rate-limit" }), "rate-limit"],
  [
    "uninstalling",
    (github) => github.faults.before(/trees/, () => github.uninstall(github.installations[0])),
    "credentials",
  ],
  ["a missing permission", (github) => delete github.installations[0].permissions.contents, "permission"],
])("%s passes nothing", async (_, arrange, kind) => {
  const { github, repository, check } = await world();
  const pull = await repository.openPull({ changes: { "CLAUDE.md": "Be brief.\n" } });
  arrange(github);
  expect(await check(pull).catch(classifyFailure)).toMatchObject({ kind });
  expect(pull.checkRun.status).toBe("in_progress");
});

test("late 404s on everything new cost nothing but another attempt", async () => {
  const { github, repository, check, accept } = await world(BASE, { repeatAfterMs: [100, 400] });
  github.faults.lateNotFound({ rate: 1, milliseconds: 40 });
  const pull = await repository.openPull({ changes: broken(...names(10)) });
  await check(pull, {}, 5);
  expectExactlyOnce(repository, pull, 10);
  await accept(pull, "dana");
  expect(pull.checkRun.conclusion).toBe("success");
});

test("waits for a pull request that still shows the commit before the push, but not for ever", async () => {
  const { open, check } = await world();
  const pull = await open({ "a.ts": "" });
  const previousSha = pull.headSha;
  pull.lagBehind(2);
  const seen = { sha: await pull.push(broken("setup")), base: "main", previousSha };
  expect(await check(pull, { seen }, 4)).toBe("failure");
  await pull.forcePush(previousSha);
  expect(await check(pull, { seen }, 2)).toBe("success");
});

test("one inline comment that GitHub refuses takes no other with it", async () => {
  const { github, open, warnings } = await world();
  github.faults.refuse(/"line":6/);
  const pull = await open(broken("one", "two", "three"));
  expect([pull.reviewComments.map(({ line }) => line), warnings.length]).toEqual([[5, 7], 1]);
});

test.each([
  ["its annotations", /annotation_level/, "docs/missing-0.md"],
  ["its report", /"summary":"[^"]*missing-0/, "GitHub refused the report"],
])("a run concludes, and can be accepted, when GitHub refuses %s", async (_, refused, summary) => {
  const { github, open, accept } = await world();
  github.faults.refuse(refused);
  const pull = await open(broken(...names(60)));
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", output: { summary: expect.stringContaining(summary) } });
  await accept(pull, "dana");
  expect(pull.checkRun.conclusion).toBe("success");
});

test("a run concludes when GitHub refuses every text", async () => {
  const { github, open } = await world();
  github.faults.refuse(/"completed".*"output"/);
  expect((await open({ "a.ts": "" })).checkRun.conclusion).toBe("success");
});

test("a cancelled run keeps its state, although an update replaces the output", async () => {
  const { github, repository, run } = await world();
  const { group, headSha } = await (await repository.openPull()).enqueue({ "a.ts": "" });
  const refs = { baseSha: group.base_sha, headRef: group.head_ref, baseRef: group.base_ref };
  github.faults.add(/git\/ref/, { kind: "error", status: 422 });
  await expect(run({ kind: "merge-group", headSha, ...refs })).rejects.toThrow();
  await run({ kind: "commit", sha: headSha });
  await run({ kind: "commit", sha: headSha, force: true });
  expect(repository.runsOn(headSha).map(({ conclusion }) => conclusion)).toEqual(["cancelled", "success"]);
});

describe("giving up", () => {
  async function abandoned(files, arrange = (_) => {}) {
    const scene = await world(files);
    await arrange(scene);
    const pull = await scene.repository.openPull({ changes: { "a.ts": "export {};\n" } });
    scene.github.faults.add(/git\/ref/, { kind: "error", status: 422 });
    await expect(scene.check(pull)).rejects.toThrow();
    const job = { ...scene.place, kind: "review", number: pull.number };
    await giveUp(job, "It broke.", scene.context);
    await giveUp(job, "It broke again.", scene.context);
    expect(scene.repository.runsOn(pull.headSha)).toHaveLength(1);
    return { ...scene, pull };
  }
  const advisory = { ...BASE, [POLICY]: "mode: advisory\nchecks: { secret: off }\n" };

  test("fails the check with the cause and the way to re-run, until a review succeeds", async () => {
    const { pull, check } = await abandoned(BASE);
    expect(pull.checkRun).toMatchObject({ conclusion: "failure", actions: [] });
    expect(pull.checkRun.output.summary).toMatch(/^It broke\..*Re-run/s);
    await check(pull);
    expect(pull.checkRun.conclusion).toBe("success");
  });

  test("is neutral under an advisory policy, the owner's included", async () => {
    expect((await abandoned(advisory)).pull.checkRun.conclusion).toBe("neutral");
    const inherit = ({ github }) => github.createRepository("acme/.github", { files: advisory });
    expect((await abandoned(BASE, inherit)).pull.checkRun.conclusion).toBe("neutral");
  });

  test("goes by the last review when the policy cannot be read, and else fails", async () => {
    const hide = ({ github }) => github.faults.add(/contents|trees/, { kind: "error", status: 403, times: 9 });
    expect((await abandoned(advisory, hide)).pull.checkRun.conclusion).toBe("failure");
    const reviewThenHide = (scene) => scene.open({ "b.ts": "" }).then(() => hide(scene));
    expect((await abandoned(advisory, reviewThenHide)).pull.checkRun.conclusion).toBe("neutral");
  });

  test("goes by the event when the pull request cannot be read, but never lifts another base's verdict", async () => {
    const { github, repository, open, giveUpOn } = await world();
    await repository.commit("lax", advisory);
    const [unseen, failed] = [await repository.openPull({ changes: { "a.ts": "" } }), await open(broken("one"))];
    github.faults.add(/pulls\/\d+$/, { kind: "error", status: 403, times: 9 });
    await giveUpOn(unseen, opening(unseen));
    await giveUpOn(failed, { seen: { sha: failed.headSha, base: "lax" } });
    expect([unseen.checkRun.conclusion, failed.checkRun.conclusion]).toEqual(["failure", "failure"]);
  });

  test("reports on a merge group that never got a run", async () => {
    const { repository, place, context } = await world();
    const { group, headSha } = await (await repository.openPull()).enqueue({ "a.ts": "" });
    const refs = { baseSha: group.base_sha, headRef: group.head_ref, baseRef: group.base_ref };
    await giveUp({ ...place, kind: "merge-group", headSha, ...refs }, "It broke.", context);
    expect(repository.runsOn(headSha)).toMatchObject([{ conclusion: "failure" }]);
  });
});
