import { execFile } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { broken, world } from "./world.js";

// The first run may have to build.
vi.setConfig({ testTimeout: 240_000 });

function demo(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, ["--import", "tsx", "demo/main.ts", ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("the sample fails on both of its lines", async () => {
  const posted = JSON.parse((await demo("--json")).stdout);
  expect(Object.keys(posted)).toEqual(["checkRun", "issueComments", "reviewComments", "requests"]);
  expect(posted.checkRun.conclusion).toBe("failure");
  expect(posted.checkRun.output.title).toMatch(/1 conflict · \d+ rules added · Claude Code \+1\d,\d{3} tokens$/);
  expect(posted.reviewComments.map(({ line }) => line).sort()).toEqual([6, 8]);
});

test("its second push turns the check green and edits the same comments, and a recorded answer is labelled", async () => {
  const [, second, judged] = (await demo()).stdout.split(/2\. A second push|3\. With `judge: code`/);
  expect(second).toContain("Check run: success");
  expect(second.match(/\((new|edited in place)\)/g)).toEqual(Array(3).fill("(edited in place)"));
  expect(judged).toMatch(/its answer is recorded.*stale-claim.*A model judges/s);
});

test("reviews a bare repository without writing to it, and names an unknown ref", async () => {
  const { repository } = await world();
  await repository.commit("change", broken("setup"));
  const { directory } = repository.git;
  const state = () =>
    readdirSync(directory, { recursive: true }).map((path) => [path, statSync(join(directory, path)).mtimeMs]);
  const before = state();
  const { stdout } = await demo("--repo", directory, "--base", "main", "--head", "change", "--json");
  expect(JSON.parse(stdout).reviewComments).toMatchObject([{ path: "CLAUDE.md", line: 5 }]);
  expect(state()).toEqual(before);
  expect(await demo("--repo", directory, "--base", "nowhere")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("`nowhere` is not a branch"),
  });
});
