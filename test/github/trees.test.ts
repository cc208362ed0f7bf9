import { expect, test } from "vitest";
import { ApiTrees } from "../../src/github/read/trees.js";
import { gitTree } from "../../src/index.js";
import { names, world } from "./world.js";

async function served(files) {
  const scene = await world(files);
  const trees = new ApiTrees(scene.context);
  return { ...scene, trees, tip: scene.repository.branches.get("main") };
}

const listed = async (tree) =>
  (await tree.list()).map(({ path, kind, id, isExecutable }) => `${path} ${kind} ${id} ${isExecutable}`).sort();

async function contentsOf(tree) {
  const entries = await tree.list();
  const contents = await tree.blobs.read(entries);
  return Object.fromEntries(entries.map(({ path, id }) => [path, contents.get(id)]));
}

const FOLDERS = Object.fromEntries(
  names(12).flatMap((name) => names(4).map((file) => [`packages/${name}/src/${file}.ts`, name + file])),
);
const VARIED = {
  ...FOLDERS,
  "packages.md": "",
  "ü/é.md": "é",
  link: { symlink: "ü" },
  vendor: { submodule: "1".repeat(40) },
};

test.each([100_000, 60, 31, 12])("lists what git lists when GitHub stops at %i entries", async (limit) => {
  const { github, repository, trees, tip } = await served(VARIED);
  github.limits.treeEntries = limit;
  expect(await listed(await trees.at(tip))).toEqual(await listed(await gitTree(repository.git.directory, tip)));
});

test("asks only for the folders that a truncated listing lacks, and once for both sides", async () => {
  const { github, repository, trees, tip, requestsOf } = await served(FOLDERS);
  github.limits.treeEntries = 60;
  const head = await repository.commit("main", { "a.md": "New." });
  // Two for each root, two for `packages`, and one for each of its last two folders.
  expect(await requestsOf(() => Promise.all([trees.at(tip), trees.at(head)]))).toHaveLength(8);
});

test("a folder that GitHub cannot list is an error, never a shorter tree", async () => {
  const { github, trees, tip } = await served(FOLDERS);
  github.limits.treeEntries = 11;
  await expect(trees.at(tip)).rejects.toThrow("more entries than GitHub lists");
});

test("gives exact bytes, through REST where GraphQL garbles or cuts them", async () => {
  const exact = {
    plain: Buffer.from("Plain é.\r\n"),
    empty: Buffer.alloc(0),
    bom: Buffer.from("\uFEFFMarked."),
    latin1: Buffer.from("caf\xE9", "latin1"),
    utf16: Buffer.from("\uFEFFWide.", "utf16le"),
    long: Buffer.alloc(600_000, "a"),
  };
  const { github, trees, tip } = await served({ ...exact, huge: Buffer.alloc(1_048_577, "a") });
  const { huge, ...contents } = await contentsOf(await trees.at(tip));
  expect(Object.keys(exact).filter((path) => !exact[path].equals(contents[path]))).toEqual([]);
  expect(huge).toEqual({ size: 1_048_577 });
  expect(github.requests.filter((line) => line.includes("git/blobs"))).toHaveLength(4);
});

test("reads in batches, repeats one that fails, and reads nothing twice", async () => {
  const { github, trees, tip, requestsOf } = await served(Object.fromEntries(names(250).map((name) => [name, name])));
  const tree = await trees.at(tip);
  github.faults.add(/graphql/, { kind: "error", status: 504 });
  expect(await requestsOf(() => contentsOf(tree))).toEqual(Array(4).fill("POST /graphql"));
  expect(await requestsOf(() => contentsOf(tree))).toEqual([]);
  expect(Buffer.from((await contentsOf(tree))["missing-99"]).toString()).toBe("missing-99");
});

test("reads through REST where GraphQL is refused", async () => {
  const { github, trees, tip } = await served({ a: "One.", b: "Two." });
  github.faults.add(/graphql/, { kind: "error", status: 404, times: 99 });
  expect(Buffer.concat(Object.values(await contentsOf(await trees.at(tip)))).toString()).toBe("One.Two.");
});

test("stops asking soon in an outage", async () => {
  const { github, trees, tip, requestsOf } = await served(Object.fromEntries(names(100).map((name) => [name, name])));
  const tree = await trees.at(tip);
  github.faults.add(/./, { kind: "error", times: 999 });
  expect((await requestsOf(() => expect(contentsOf(tree)).rejects.toThrow())).length).toBeLessThan(25);
});
