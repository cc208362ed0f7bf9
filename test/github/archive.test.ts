import { expect, test } from "vitest";
import { ApiTrees } from "../../src/github/read/trees.js";
import { review } from "../../src/index.js";
import { world } from "./world.js";

const clock = "def to_local_time(moment):\n    return moment\n";
const FILES = {
  "CLAUDE.md": "Convert with `to_local_time()`.\n",
  "clock.py": `${clock}def uncited_helper(): pass\n`,
  "other.py": "RATE = 19\n",
};

async function reviewed(files, changes, prepare = () => {}) {
  const scene = await world(files);
  const commits = [scene.repository.branches.get("main"), await scene.repository.commit("main", changes)];
  const trees = await Promise.all(commits.map((commit) => new ApiTrees(scene.context).at(commit)));
  trees[1].blobs = trees[0].blobs;
  prepare(scene.github);
  let result;
  const requests = await scene.requestsOf(async () => {
    result = await review(...trees);
  });
  return { checks: result.findings.map(({ check }) => check), requests };
}

test("a change that removes nothing cited costs no request beyond the first batch of blobs", async () => {
  expect(await reviewed(FILES, { "clock.py": clock })).toEqual({ checks: [], requests: ["POST /graphql"] });
});

test("one archive shows that a cited name is gone", async () => {
  const { checks, requests } = await reviewed(FILES, { "clock.py": "\n" });
  expect(checks).toEqual(["stale-name"]);
  expect(requests.filter((line) => line.includes("/tarball/"))).toHaveLength(1);
  expect(requests.filter((line) => line.includes("graphql"))).toHaveLength(1);
});

test("a file that the archive leaves out keeps a name alive", async () => {
  const files = { ...FILES, "zones.py": clock, ".gitattributes": "zones.py export-ignore\n" };
  expect((await reviewed(files, { "clock.py": "\n" })).checks).toEqual([]);
});

test.each(["cut", "error"])("an archive that fails with %s changes no finding", async (kind) => {
  const fail = (github) => github.faults.add(/legacy\.tar\.gz/, { kind, times: 9 });
  expect((await reviewed(FILES, { "clock.py": "\n" }, fail)).checks).toEqual(["stale-name"]);
  expect((await reviewed({ ...FILES, "zones.py": clock }, { "clock.py": "\n" }, fail)).checks).toEqual([]);
});
