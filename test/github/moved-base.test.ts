import { describe, expect, test } from "vitest";
import { giveUp } from "../../src/github/give-up.js";
import { runJob } from "../../src/github/run-job.js";
import { BASE, broken, POLICY, RULES, world, writesIn } from "./world.js";

const STEPS = Array.from({ length: 12 }, (_, n) => `Step ${n + 1} comes next.\n\n`).join("");

/** Pushes to `main`, runs what follows from the event, and gives the numbers of the pull requests read again. */
async function pushToMain({ repository, run, requestsOf }, changes) {
  const { before, after } = (await repository.push("main", changes)).payload;
  const requests = await requestsOf(() => run({ kind: "push", branch: "main", before, after }));
  return [...new Set(requests.flatMap((line) => /^GET .*\/pulls\/(\d+)$/.exec(line)?.[1] ?? []))].map(Number).sort();
}

describe("the merged result", () => {
  test("fails a rule that the base has since contradicted, on the head's line, and links the base's", async () => {
    const { repository, check } = await world({ "CLAUDE.md": STEPS });
    const pull = await repository.openPull({ changes: { "CLAUDE.md": `${STEPS}Always use Yarn.\n` } });
    await repository.commit("main", { "CLAUDE.md": `Always use pnpm.\n\n${STEPS}` });
    await check(pull);
    expect(pull.checkRun).toMatchObject({ conclusion: "failure", annotations: [{ start_line: 25 }] });
    expect(pull.reviewComments).toMatchObject([
      { line: 25, body: expect.stringContaining("/blob/main/CLAUDE.md?plain=1#L1") },
    ]);
  });

  test("has its suggestion made on the head's text", async () => {
    const { repository, check } = await world({ "CLAUDE.md": STEPS, "docs/setup.md": "Run the installer.\n" });
    const pull = await repository.openPull({ changes: { "CLAUDE.md": `${STEPS}@docs/setup.md\n` } });
    const moved = { "docs/setup.md": null, "docs/Setup.md": "Run the installer.\n" };
    await repository.commit("main", { "CLAUDE.md": `# Shop\n\n${STEPS}`, ...moved });
    await check(pull);
    expect(pull.reviewComments).toMatchObject([
      { line: 25, body: expect.stringContaining("suggestion\n@docs/Setup.md\n") },
    ]);
  });

  test("puts nothing on a line that only the base has", async () => {
    const { repository, check } = await world({ "CLAUDE.md": STEPS, "docs/setup.md": "Run the installer.\n" });
    const pull = await repository.openPull({ changes: { "docs/setup.md": null, "CLAUDE.md": `${STEPS}The end.\n` } });
    await repository.commit("main", { "CLAUDE.md": STEPS.replace("Step 10", "@docs/setup.md\n\nStep 10") });
    await check(pull);
    expect(pull.checkRun.annotations).toMatchObject([
      { start_line: 1, message: expect.stringMatching(/^Line 19 on the base/) },
    ]);
    expect(pull.reviewComments).toMatchObject([
      { path: "docs/setup.md", body: expect.stringContaining("on the base branch") },
    ]);
  });

  test("gives way to the merge base where the two do not merge, and says so", async () => {
    const { repository, check } = await world();
    const pull = await repository.openPull({ changes: broken("setup") });
    await repository.commit("main", { "CLAUDE.md": `${RULES}\nBe brief.\n` });
    await check(pull);
    expect(pull.checkRun).toMatchObject({
      conclusion: "failure",
      output: { summary: expect.stringContaining("merge base") },
    });
  });
});

describe("a push to the base", () => {
  const FILES = {
    ...BASE,
    "CLAUDE.md": `${RULES}\n@src/rules.ts\n`,
    "src/rules.ts": "// Be brief.\n",
    "old.ts": "1\n",
    "docs/notes.md": "A shop.\n",
  };

  test.each([
    ["instructions", { "CLAUDE.md": "Be kind.\n" }, [1, 2, 3]],
    ["an imported source file", { "src/rules.ts": "// Be kind.\n" }, [1, 2, 3]],
    ["a new rule file", { ".claude/rules/a.md": "Be kind.\n" }, [1, 2, 3]],
    ["no instructions left", { "CLAUDE.md": null }, [1, 2, 3]],
    ["the policy", { [POLICY]: "mode: advisory\n" }, [1, 2, 3]],
    ["a removed file", { "old.ts": null }, [2, 3]],
    ["a manifest", { "tools/Makefile": "all:\n" }, [2, 3]],
    ["a new source file", { "src/new.ts": "2\n" }, [2, 3]],
    ["edited code", { "src/main.ts": "3\n" }, [2, 3]],
    ["a new document", { "docs/new.md": "News.\n" }, [2, 3]],
    ["an edited document", { "docs/notes.md": "The shop.\n" }, [2, 3]],
  ])("with %s has %j reviewed again", async (_, changes, numbers) => {
    const scene = await world(FILES);
    await scene.repository.commit("other", {});
    await scene.open({ "a.ts": "" });
    await scene.open({ "a/CLAUDE.md": "Be kind.\n" });
    await scene.open({ "b/CLAUDE.md": "@./gone.md\n" });
    await scene.open(broken("setup"), { base: "other" });
    expect(await pushToMain(scene, changes)).toEqual(numbers);
  });

  test("counts a file that agents load only under the owner's policy", async () => {
    const scene = await world({ "docs/agents.md": RULES });
    await scene.github.createRepository("acme/.github", {
      files: { [POLICY]: "links: { CLAUDE.md: docs/agents.md }\n" },
    });
    await scene.open({ "a.ts": "" });
    expect(await pushToMain(scene, { "docs/agents.md": "Be kind.\n" })).toEqual([1]);
  });

  test("turns a pass into a failure with its comments, and back", async () => {
    const scene = await world({ ...BASE, "docs/setup.md": "Run the installer.\n" });
    const pull = await scene.open(broken("setup"));
    await pushToMain(scene, { "docs/setup.md": null });
    expect([pull.checkRun.conclusion, pull.issueComments.length, pull.reviewComments.length]).toEqual([
      "failure",
      1,
      1,
    ]);
    await pushToMain(scene, { "docs/setup.md": "Run it.\n" });
    expect([pull.checkRun.conclusion, pull.reviewComments[0].body]).toEqual([
      "success",
      expect.stringContaining("Fixed"),
    ]);
  });

  test("follows an edit to a document that only the pull request imports", async () => {
    const scene = await world({ ...BASE, "docs/setup.md": "Run the installer.\n" });
    const pull = await scene.open(broken("setup"));
    await pushToMain(scene, { "docs/setup.md": "Run the installer.\n\n@./gone.md\n" });
    expect(pull.checkRun.conclusion).toBe("failure");
  });

  test("finds that a pull request now removes the last use of a cited name", async () => {
    const source = "export function formatCents(cents) {\n  return cents / 100;\n}\n";
    const scene = await world({
      "CLAUDE.md": "Show prices with `formatCents()`.\n",
      "src/cart.ts": source,
      "src/till.ts": `${source}export const till = 1;\n`,
    });
    const pull = await scene.open({ "src/cart.ts": "export {};\n" });
    expect(pull.checkRun.annotations).toEqual([]);
    await pushToMain(scene, { "src/till.ts": "export const till = 1;\n" });
    expect(pull.checkRun.annotations).toMatchObject([{ title: "stale-name" }]);
  });

  test("adds no comment while the findings stay, and keeps an acceptance", async () => {
    const scene = await world();
    const [accepted, quiet] = [
      await scene.open(broken("one")),
      await scene.repository.openPull({ changes: broken("two") }),
    ];
    await scene.accept(accepted, "dana");
    await scene.check(quiet, { quiet: true });
    const writes = writesIn(await scene.requestsOf(() => pushToMain(scene, { ".claude/rules/a.md": "Be kind.\n" })));
    expect(writes.filter((line) => /^POST .*(comments|reviews)$/.test(line))).toEqual([]);
    expect([accepted.checkRun.conclusion, quiet.checkRun.conclusion]).toEqual(["success", "failure"]);
  });

  test("writes nothing where the report stays the same", async () => {
    const scene = await world();
    await scene.open(broken("one"));
    expect(writesIn(await scene.requestsOf(() => pushToMain(scene, { "src/main.ts": null })))).toEqual([]);
  });

  test("costs one request on a branch that is no base", async () => {
    const scene = await world();
    expect(await scene.requestsOf(() => pushToMain(scene, broken("one")))).toHaveLength(1);
  });

  test("goes in batches, and leaves half of the rate limit alone", async () => {
    const { repository, place, context } = await world();
    for (let n = 0; n < 13; n += 1) await repository.openPull();
    const first = await runJob({ ...place, kind: "branch", branch: "main", scope: "all" }, context);
    expect(first.next.map(({ number }) => number)).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4, undefined]);
    repository.installation.requestsLeft = 2530;
    const second = await runJob(first.next.at(-1), context);
    expect(second).toMatchObject({ next: [{ number: 3 }, { number: 2 }, { kind: "branch", below: 2 }] });
    expect([first.waitMs, second.waitMs > 1_000_000]).toEqual([0, true]);
  });

  test("after which a review cannot finish leaves no pass standing", async () => {
    const { open, giveUpOn } = await world();
    const [passed, failed] = [await open({ "a.ts": "" }), await open(broken("one"))];
    for (const pull of [passed, passed, failed]) await giveUpOn(pull, { baseMoved: true });
    expect(passed.repository.runsOn(passed.headSha).map(({ conclusion }) => conclusion)).toEqual([
      "success",
      "failure",
    ]);
    expect(failed.checkRun.actions).toHaveLength(1);
  });

  test("that cannot be assessed has everything reviewed again", async () => {
    const { place, context } = await world();
    const job = { ...place, kind: "push", branch: "main", before: "a".repeat(40), after: "b".repeat(40) };
    expect(await giveUp(job, "It broke.", context)).toMatchObject([{ kind: "branch", scope: "all" }]);
  });
});

describe("a push to the owner's repository", () => {
  async function pushToOwner({ github, run }, changes) {
    const home = github.repository("acme", ".github") ?? (await github.createRepository("acme/.github"));
    const { before, after } = (await home.push("main", changes)).payload;
    await run({ kind: "push", repo: ".github", branch: "main", before, after, holdsOwnerPolicy: true });
  }

  test("brings its policy to the open pull requests of other repositories", async () => {
    const scene = await world();
    const pull = await scene.open(broken("one"));
    await pushToOwner(scene, { [POLICY]: "mode: advisory\n" });
    expect(pull.checkRun.conclusion).toBe("neutral");
    await pushToOwner(scene, { [POLICY]: null });
    expect(pull.checkRun.conclusion).toBe("failure");
  });

  test("asks no other repository if the policy stays", async () => {
    const scene = await world();
    await scene.open(broken("one"));
    const requests = await scene.requestsOf(() => pushToOwner(scene, { "profile/README.md": "Acme.\n" }));
    expect(requests.filter((line) => !line.includes("/acme/.github/"))).toEqual([]);
  });

  test("goes through the repositories in batches, and leaves half of the rate limit alone", async () => {
    const { github, repository, place, context } = await world();
    const blog = await github.createRepository("acme/blog");
    await github.createRepository("acme/idle");
    for (let n = 0; n < 7; n += 1) for (const each of [blog, repository]) await each.openPull();
    const queued = ({ next }) => next.map(({ kind, repo, number }) => (number ? `${repo} ${number}` : kind));

    const first = await runJob({ ...place, repo: ".github", kind: "owner" }, context);
    expect(queued(first).slice(5)).toEqual(["blog 2", "blog 1", "shop 7", "shop 6", "shop 5", "owner"]);
    repository.installation.requestsLeft = 2400;
    const paused = await runJob(first.next.at(-1), context);
    expect([queued(paused), paused.waitMs > 1_000_000]).toEqual([["owner"], true]);
    repository.installation.requestsLeft = 5000;
    expect(queued(await runJob(paused.next[0], context))).toEqual(["shop 4", "shop 3", "shop 2", "shop 1"]);
    expect(github.requests.join()).not.toContain("idle");
  });
});

describe("a layer of a stack", () => {
  async function upperLayer(options) {
    const scene = await world();
    await scene.repository.commit("lower", { [POLICY]: "checks: { broken-import: off }\n" });
    await scene.repository.openPull({ headSha: scene.repository.branches.get("lower") });
    return { ...scene, pull: await scene.open(broken("setup"), { base: "lower", ...options }) };
  }

  test("is judged by the policy under the stack, and follows pushes to that branch", async () => {
    const scene = await upperLayer({ stackBase: "main" });
    expect(scene.pull.checkRun.conclusion).toBe("failure");
    await pushToMain(scene, { [POLICY]: "mode: advisory\n" });
    expect(scene.pull.checkRun.conclusion).toBe("neutral");
  });

  test.each(["check", "giveUpOn"])("loses the pass that it had before it was stacked, through %s", async (ending) => {
    const { pull, ...scene } = await upperLayer({});
    expect(pull.checkRun.conclusion).toBe("success");
    pull.stackBase = "main";
    await scene[ending](pull);
    expect(pull.checkRun.conclusion).toBe("failure");
  });
});
