import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeBaseOf } from "../../src/github/read/merge-base.js";
import { broken, world } from "./world.js";

test("a change too large for GitHub to compare is reviewed all the same", async () => {
  const { github, repository, check } = await world();
  github.limits.diffFiles = 1;
  const pull = await repository.openPull({ changes: { "a.ts": "", ...broken("setup") } });
  for (let n = 0; n < 120; n += 1) await repository.commit("main", { "b.ts": `${n}` });
  await check(pull);
  expect(pull.checkRun).toMatchObject({ conclusion: "failure", output: { annotations_count: 1 } });
  expect(pull.issueComments).toHaveLength(1);
  expect(github.requests.filter((line) => line.endsWith("/commits"))).toHaveLength(3);
});

test("without the comparison, finds what git finds in any history", async () => {
  const { github, repository, context } = await world();
  github.faults.add(/compare/, { kind: "error", status: 422, times: Infinity });
  const { git } = repository;
  // Each commit picks up to two parents among the last four.
  const history = fc.array(fc.tuple(fc.nat(4), fc.nat(8)), { minLength: 2, maxLength: 20, size: "max" });
  const agrees = async (picks) => {
    const commits = [];
    for (const [first, second] of picks) {
      const [parent, merged] = [commits.at(-1 - first), second < 4 ? commits.at(-1 - second) : undefined];
      commits.push(await git.commit(parent, {}, merged === parent ? undefined : merged));
    }
    const [tip, head] = commits.slice(-2);
    const best = await git.run("merge-base", "--all", tip, head).catch(() => "none");
    expect(best).toContain((await mergeBaseOf(context, tip, head)) ?? "none");
  };
  await fc.assert(fc.asyncProperty(history, agrees), { seed: 1, numRuns: 30 });
});
