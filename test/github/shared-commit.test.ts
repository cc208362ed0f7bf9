import { expect, test } from "vitest";
import { broken, POLICY, world } from "./world.js";

/** Two pull requests from one commit: into `main`, which it fails, and into a branch whose policy lets it pass. */
async function twoPulls(policy = "checks: { broken-import: off }\n") {
  const scene = await world();
  await scene.repository.commit("lax", { [POLICY]: policy });
  const strict = await scene.repository.openPull({ changes: broken("setup") });
  const lax = await scene.repository.openPull({ headSha: strict.headSha, base: "lax" });
  return { ...scene, strict, lax };
}

test("the lax one cannot turn the strict one green", async () => {
  const { check, strict, lax } = await twoPulls();
  await check(strict);
  await check(lax);
  expect(strict.checkRun).toMatchObject({
    conclusion: "failure",
    output: { title: expect.stringContaining("request 1") },
  });
  expect(lax.issueComments).toEqual([]);
});

test("nor while the strict one is still under review", async () => {
  const { github, check, strict, lax } = await twoPulls();
  let meanwhile = "";
  github.faults.before(/compare/, async () => {
    await check(lax);
    meanwhile = lax.checkRun.conclusion;
  });
  await check(strict);
  expect([meanwhile, strict.checkRun.conclusion]).toEqual(["failure", "failure"]);
});

test("nor when both start at once", async () => {
  const { check, strict, lax } = await twoPulls();
  await Promise.all([check(strict), check(lax)]);
  expect(strict.checkRun.conclusion).toBe("failure");
});

test("nor by giving up in advisory mode", async () => {
  const { check, strict, lax, giveUpOn } = await twoPulls("mode: advisory\n");
  await check(strict);
  await giveUpOn(lax);
  expect(strict.checkRun.conclusion).toBe("failure");
});

test.each([
  ["closing", (pull) => pull.close()],
  ["pushing to", (pull) => pull.push({ "a.ts": "" })],
])("%s the strict one frees the other", async (_, leave) => {
  const { check, run, strict, lax } = await twoPulls();
  await check(lax);
  await check(strict);
  await leave(strict);
  await run({ kind: "commit", sha: lax.headSha });
  expect(lax.checkRun.conclusion).toBe("success");
});

test("accepting on the strict one frees both", async () => {
  const { check, accept, strict, lax } = await twoPulls();
  await check(strict);
  const own = strict.checkRun;
  await check(lax);
  await accept(strict, "dana", own);
  expect(lax.checkRun.conclusion).toBe("success");
});

test.each(["check", "giveUpOn"])("reopening the strict one fails the commit again, through %s", async (ending) => {
  const { check, strict, lax, ...scene } = await twoPulls();
  await check(strict);
  strict.close();
  await check(lax);
  strict.state = "open";
  await { check, ...scene }[ending](strict);
  expect(strict.checkRun.conclusion).toBe("failure");
});
