import { describe, expect, test } from "vitest";
import { BASE, broken, names, POLICY, RULES, tokens, world, writesIn } from "./world.js";

const SMALL_BUDGET = "budget: { ceiling: 1000, growth: 200 }\n";
const withPolicy = (text) => world({ ...BASE, [POLICY]: text });

test("passes the check and says who accepted what, once", async () => {
  const { open, accept, check, requestsOf } = await world();
  const pull = await open(broken("setup"));
  const failed = pull.checkRun;
  expect(failed.actions).toMatchObject([{ identifier: "accept" }]);
  await accept(pull, "dana");
  expect(pull.checkRun).toMatchObject({ conclusion: "success", actions: [] });
  expect(pull.checkRun.output.title).toMatch(/^Accepted by dana: /);
  for (const text of [pull.checkRun.output.summary, pull.issueComments[0].body]) {
    expect(text).toContain("`dana` accepted broken-import in `CLAUDE.md`.");
  }
  expect(writesIn(await requestsOf(() => accept(pull, "dana", failed)))).toEqual([]);
  await check(pull, { force: true });
  expect(pull.checkRun.conclusion).toBe("success");
});

describe.each(["inline", "none"])("with comments: %s", (comments) => {
  test("holds across pushes for the same findings only", async () => {
    const { open, accept, push } = await withPolicy(`comments: ${comments}\n`);
    const pull = await open(broken("one"));
    await accept(pull, "dana");
    expect(await push(pull, { "a.ts": "" })).toBe("success");
    expect(await push(pull, broken("two", "one"))).toBe("failure");
    expect(pull.checkRun.annotations.map((each) => each.annotation_level)).toEqual(["failure", "warning"]);
    await accept(pull, "author");
    expect(pull.checkRun.output.title).toMatch(/^Accepted by author and dana/);
    expect(pull.issueComments).toHaveLength(comments === "none" ? 0 : 1);
  });

  test("survives a force push", async () => {
    const { open, accept, check } = await withPolicy(`comments: ${comments}\n`);
    const pull = await open(broken("one"));
    await accept(pull, "dana");
    await pull.forcePush({ ...broken("one"), "a.ts": "" });
    await check(pull);
    expect(pull.checkRun.conclusion).toBe("success");
  });
});

test("holds for growth up to what was accepted, on either side of the ceiling", async () => {
  const { open, accept, push } = await withPolicy(SMALL_BUDGET);
  const pull = await open({ "CLAUDE.md": tokens(1400) });
  expect(pull.checkRun.conclusion).toBe("failure");
  await accept(pull, "dana");
  for (const count of [1300, 700, 1400]) expect(await push(pull, { "CLAUDE.md": tokens(count) })).toBe("success");
  expect(await push(pull, { "CLAUDE.md": tokens(1410) })).toBe("failure");
});

test("is asked for again, with the reason, once GitHub has deleted the run that held it", async () => {
  const { open, accept, push, repository } = await world();
  const pull = await open(broken("one"));
  const why = `What was accepted at ${pull.headSha.slice(0, 7)} must be accepted again`;
  await accept(pull, "dana");
  repository.expireRuns();
  expect(await push(pull, { "a.ts": "" })).toBe("failure");
  expect(pull.checkRun).toMatchObject({
    actions: [{ label: "Accept" }],
    output: { summary: expect.stringContaining(why) },
  });
  expect(pull.issueComments[0].body).toContain(why);
  await accept(pull, "dana");
  expect(await push(pull, broken("one", "two"))).toBe("failure");
  expect(pull.checkRun.output.summary).not.toContain("accepted again");
});

test("holds for growth that shrinks so that another file has most of it", async () => {
  const { open, accept, push } = await withPolicy(SMALL_BUDGET);
  const pull = await open({ "CLAUDE.md": tokens(1400), ".claude/rules/a.md": `Also: ${tokens(1100)}` });
  await accept(pull, "dana");
  expect(await push(pull, { "CLAUDE.md": tokens(200) })).toBe("success");
  expect(await push(pull, { ".claude/rules/a.md": tokens(2400) })).toBe("failure");
});

test.each([
  ["a rule file", { "CLAUDE.md": RULES, ".claude/rules/a.md": tokens(2400) }],
  ["an import", { "CLAUDE.md": `${RULES}\n@docs/shelves.md\n`, "docs/shelves.md": tokens(2400) }],
  ["the other name of the same file", { "CLAUDE.md": null, ".claude/CLAUDE.md": tokens(2500) }],
])("holds for growth that moves to %s", async (_, changes) => {
  const { open, accept, push } = await withPolicy(SMALL_BUDGET);
  const pull = await open({ "CLAUDE.md": tokens(2500) });
  expect(pull.checkRun.conclusion).toBe("failure");
  await accept(pull, "dana");
  expect(await push(pull, changes)).toBe("success");
  expect(pull.checkRun.output.title).toMatch(/^Accepted by dana/);
});

test.each([
  ["moves in part to another folder", 1500, "api/CLAUDE.md", "success"],
  ["moves in part to the root", 1500, "CLAUDE.md", "failure"],
  ["comes again in another folder", 3000, "api/CLAUDE.md", "failure"],
])("growth that was accepted in one folder and %s", async (_, left, path, conclusion) => {
  const folders = "{ web: { ceiling: 500 }, api: { ceiling: 500 } }";
  const { open, accept, push } = await withPolicy(`budget: { ceiling: 1000, growth: 200, paths: ${folders} }\n`);
  const pull = await open({ "web/CLAUDE.md": tokens(3000) });
  expect(pull.checkRun.conclusion).toBe("failure");
  await accept(pull, "dana");
  expect(await push(pull, { "web/CLAUDE.md": tokens(left), [path]: `Also: ${tokens(1400)}` })).toBe(conclusion);
});

test("holds for an unread file only while its bytes stay the same", async () => {
  const { open, accept, push } = await world();
  const pull = await open({ "CLAUDE.md": "x".repeat(1_100_000) });
  expect(pull.checkRun.conclusion).toBe("failure");
  await accept(pull, "dana");
  expect(await push(pull, { "a.ts": "" })).toBe("success");
  expect(await push(pull, { "CLAUDE.md": "y".repeat(1_100_000) })).toBe("failure");
});

test("covers what the pressed run showed, not what was pushed since", async () => {
  const { open, accept } = await world();
  const pull = await open(broken("one"));
  const seen = pull.checkRun;
  await pull.push(broken("one", "two"));
  await accept(pull, "dana", seen);
  expect(pull.checkRun.conclusion).toBe("failure");
  expect(pull.checkRun.annotations.map((each) => each.annotation_level)).toEqual(["warning", "failure"]);
});

test("is not lost to a push that lands while it is processed", async () => {
  const { open, accept, github } = await world();
  const pull = await open(broken("one"));
  github.faults.before(/compare/, () => pull.push({ "a.ts": "" }));
  await accept(pull, "dana");
  expect(pull.checkRun.conclusion).toBe("success");
});

test("covers more findings than a run can list", async () => {
  const { open, accept, find } = await world();
  find(...names(1500).map((_, n) => ({ severity: "error", amount: 100_000, fingerprint: `${n}`.padStart(16, "a") })));
  const pull = await open(broken("one"));
  await accept(pull, "dana");
  expect(pull.checkRun.conclusion).toBe("success");
});

test.each([
  ["writers", "dana", "admin", "success"],
  ["writers", "dana", "maintain", "success"],
  ["writers", "dana", "triage", "refused"],
  ["writers", "author", "write", "success"],
  ["writers", "author", "read", "refused"],
  ["others", "author", "admin", "refused"],
  ["others", "dana", "write", "success"],
  ["none", "dana", "admin", "refused"],
])("accept: %s, pressed by %s with the role %s: %s", async (rule, user, role, outcome) => {
  const { open, accept, repository } = await withPolicy(`accept: ${rule}\n`);
  repository.roles.set(user, role);
  const pull = await open(broken("one"), { fork: true });
  expect(pull.checkRun.actions).toHaveLength(rule === "none" ? 0 : 1);
  expect(await accept(pull, user)).toBe(outcome);
  expect(pull.checkRun.conclusion).toBe(outcome === "success" ? "success" : "failure");
});

test("an author's acceptance under a lax branch does not count under a strict one", async () => {
  const { open, accept, check, repository } = await world();
  await repository.commit("strict", { [POLICY]: "accept: others\n" });
  const pull = await open(broken("one"));
  await accept(pull, "author");
  pull.retarget("strict");
  await check(pull);
  expect(pull.checkRun.conclusion).toBe("failure");
});

describe("cannot be forged", () => {
  async function acceptedTwin() {
    const scene = await world();
    const twin = await scene.open(broken("one"));
    const pressed = twin.checkRun;
    await scene.accept(twin, "dana");
    const pull = await scene.open({ ...broken("one"), "b.ts": "" }, { fork: true, author: "stranger" });
    return { ...scene, twin, pressed, pull };
  }

  test("with a comment, or by editing the App's", async () => {
    const { twin, pressed, pull, push } = await acceptedTwin();
    pull.comment("stranger", twin.issueComments[0].body);
    pull.comment("stranger", pressed.output.text);
    pull.issueComments[0].body = twin.issueComments[0].body;
    expect(await push(pull, { "a.ts": "" })).toBe("failure");
  });

  test("with another pull request's run", async () => {
    const { pressed, pull, accept } = await acceptedTwin();
    expect(await accept(pull, "dana", pressed)).toBe("refused");
  });

  test("with another app's run of the same name", async () => {
    const { github, repository, client, pressed, pull, push } = await acceptedTwin();
    const other = client(github.installationToken(repository.installation, { id: 1, slug: "github-actions" }));
    const { name, external_id, head_sha } = pull.checkRun;
    const output = { title: "Forged", summary: "Forged", text: pressed.output.text };
    await other.request("POST /repos/acme/shop/check-runs", { name, external_id, head_sha, output });
    pull.issueComments[0].body = `<!-- context-review:1 summary ${head_sha} ${"1".repeat(40)} -->`;
    expect(await push(pull, { "a.ts": "" })).toBe("failure");
  });
});

describe("a merge group", () => {
  const jobOf = ({ group }) => ({
    kind: "merge-group",
    headSha: group.head_sha,
    baseSha: group.base_sha,
    headRef: group.head_ref,
    baseRef: group.base_ref,
  });

  test("keeps its pull request's acceptance, offers none and writes no comment", async () => {
    const { open, accept, push, run, repository, requestsOf } = await world();
    const pull = await open(broken("one"));
    await accept(pull, "dana");
    await push(pull, { "a.ts": "" });
    const [same, worse] = [await pull.enqueue(broken("one")), await pull.enqueue(broken("one", "two"))];
    const writes = writesIn(await requestsOf(() => Promise.all([run(jobOf(same)), run(jobOf(worse))])));
    expect(writes.filter((line) => !line.includes("check-runs"))).toEqual([]);
    expect(repository.runsOn(same.headSha)).toMatchObject([{ name: "context-review", conclusion: "success" }]);
    expect(repository.runsOn(worse.headSha)).toMatchObject([{ conclusion: "failure", actions: [] }]);
  });

  test("is compared with the entry ahead, under the policy of the branch, and can be run again", async () => {
    const { open, run, repository } = await world();
    const ahead = await (await open({ "a.ts": "" })).enqueue({ ...broken("one"), [POLICY]: "mode: advisory\n" });
    const pull = await open({ "CLAUDE.md": `${RULES}More.\n` });
    expect(await run(jobOf(await pull.enqueue({ "b.ts": "" }, ahead.headSha)))).toBe("success");
    const entry = await pull.enqueue(broken("one", "two"), ahead.headSha);
    await run(jobOf(entry));
    await run({ kind: "commit", sha: entry.headSha, force: true });
    expect(repository.runsOn(entry.headSha).map(({ conclusion }) => conclusion)).toEqual(["failure", "failure"]);
  });
});
