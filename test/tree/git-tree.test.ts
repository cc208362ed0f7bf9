import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gitTree } from "../../src/index.js";
import { MAX_FILE_BYTES } from "../../src/limits.js";
import { BatchParser } from "../../src/tree/git-objects.js";
import { GitRepository } from "../../src/tree/git-repository.js";
import { Checkout, contentsOf, GIT_ENV, temporaryFolder } from "../support/checkout.js";

const FILES = {
  "AGENTS.md": "rules\n",
  "CLAUDE.md": { symlink: "AGENTS.md" },
  "a b/tab\there/line\nbreak.md": "odd",
  '-n/"quoted" \\ 日本語.md': "odder",
  "deep/er/empty": "",
};

test.each(["sha1", "sha256"])("reads odd names and links of a %s repository, bare or not", async (format) => {
  const checkout = Checkout.of(FILES, `--object-format=${format}`);
  for (const directory of [checkout.dir, join(checkout.dir, "deep"), checkout.clone("--bare").dir]) {
    expect(await contentsOf(await gitTree(directory, "main"))).toEqual(FILES);
  }
});

test("lists a submodule without entering it", async () => {
  const checkout = Checkout.of({ a: "1" });
  checkout.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor/lib`);
  checkout.git("commit", "-m", "Add");
  expect(await contentsOf(await gitTree(checkout.dir, "HEAD"))).toEqual({ a: "1", "vendor/lib": "submodule" });
});

test("gives only the size of a blob over the limit, and reads on after it", async () => {
  const checkout = Checkout.of({ a: "x".repeat(MAX_FILE_BYTES + 1), b: "x".repeat(MAX_FILE_BYTES), c: "small" });
  const { a, b, c } = await contentsOf(await gitTree(checkout.dir, "HEAD"));
  expect([a, b.length, c]).toEqual([{ size: MAX_FILE_BYTES + 1 }, MAX_FILE_BYTES, "small"]);
});

test("two trees share their source of blobs and their unchanged entries", async () => {
  const checkout = Checkout.of({ "same/a": "1", "other/b": "1" });
  checkout.commit({ "other/b": "2", "copy/a": "1" });
  const repository = await GitRepository.open(checkout.dir, GIT_ENV);
  const [base, head] = await Promise.all([repository.tree("HEAD~"), repository.tree("HEAD")]);
  const [before, after] = await Promise.all([base.list(), head.list()]);
  expect(head.blobs).toBe(base.blobs);
  expect(after.map(({ path }) => path)).toEqual(["copy/a", "other/b", "same/a"]);
  expect(after.filter((entry) => before.includes(entry)).map(({ path }) => path)).toEqual(["same/a"]);
});

test("a tree listed after another is the same as one listed alone", async () => {
  const checkout = Checkout.of({ "a/b": "1", c: "1", d: "1", gone: "1" });
  checkout.commit({ a: "2", c: null, "c/x": "1", "c.md": "1", d: { symlink: "a" }, gone: null });
  await (await gitTree(checkout.dir, "HEAD~")).list();
  const alone = await (await gitTree(checkout.clone().dir, "HEAD")).list();
  expect(await (await gitTree(checkout.dir, "HEAD")).list()).toEqual(alone);
});

test.each(["--output=x", "-h", "", "nope", "HEAD\nHEAD", "HEAD:a"])("refuses the ref %j", async (ref) => {
  const checkout = Checkout.of({ a: "1" });
  await expect(gitTree(checkout.dir, ref)).rejects.toThrow(/^Unknown ref/);
  expect(await contentsOf(await gitTree(checkout.dir, "HEAD"))).toEqual({ a: "1" });
});

test("reads on after a revision that ends git, and after git has gone idle", async () => {
  const checkout = Checkout.of({ a: "1" });
  const tree = await gitTree(checkout.dir, "HEAD");
  await expect(gitTree(checkout.dir, "@{upstream}")).rejects.toThrow(/no upstream/);
  expect(await contentsOf(tree)).toEqual({ a: "1" });
  await setTimeout(1200);
  expect(await contentsOf(tree)).toEqual({ a: "1" });
});

test("follows a branch that moves between two calls", async () => {
  const checkout = Checkout.of({ "x/a": "1" });
  await gitTree(checkout.dir, "main");
  checkout.commit({ "x/a": "2" });
  expect(await contentsOf(await gitTree(checkout.dir, "main"))).toEqual({ "x/a": "2" });
});

test("names a folder that is no repository, and a blob that is lost", async () => {
  await expect(gitTree(temporaryFolder(), "HEAD")).rejects.toThrow(/is not in a git repository/);
  await expect(gitTree(join(temporaryFolder(), "gone"), "HEAD")).rejects.toThrow(/is not a folder/);
  const checkout = Checkout.of({ a: "1" });
  const id = checkout.git("rev-parse", "HEAD:a");
  rmSync(join(checkout.dir, ".git/objects", id.slice(0, 2), id.slice(2)));
  await expect(contentsOf(await gitTree(checkout.dir, "HEAD"))).rejects.toThrow("lacks the content of `a`");
});

test("a partial clone fetches a batch of blobs in one request", async () => {
  const files = { a: "1", b: "2", c: "3", d: "4" };
  const origin = Checkout.of(files);
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = origin.clone("--bare", "--filter=blob:none");
  const packs = () => readdirSync(join(clone.dir, "objects/pack")).filter((name) => name.endsWith(".pack")).length;
  expect(await contentsOf(await gitTree(clone.dir, "HEAD"))).toEqual(files);
  expect(packs()).toBe(2);
});

test("an open tree does not keep Node alive, and an awaited read does", () => {
  const script = `import { gitTree } from "./src/tree/git-tree.ts";
    const tree = await gitTree(process.argv[1], "HEAD");
    const { size } = await tree.blobs.read(await tree.list());
    await new Promise((resolve) => setTimeout(resolve, 100));
    console.log(size, process.getActiveResourcesInfo().includes("ProcessWrap"));`;
  const args = ["--import", "tsx", "--input-type=module", "-e", script, Checkout.of({ a: "1" }).dir];
  expect(execFileSync(process.execPath, args, { env: GIT_ENV, encoding: "utf8" })).toBe("1 false\n");
});

test("the batch parser gives the same answers wherever its input is cut", () => {
  const bodies = fc.array(fc.option(fc.uint8Array({ maxLength: 40 }), { nil: undefined }));
  fc.assert(
    fc.property(bodies, fc.integer({ min: 1, max: 30 }), (objects, step) => {
      const output = Buffer.concat(
        objects.flatMap((body) =>
          body ? [Buffer.from(`ab blob ${body.length}\n`), body, Buffer.from("\n")] : Buffer.from("a b missing\n"),
        ),
      );
      const answers = [];
      const parser = new BatchParser((object) => answers.push(object && new Uint8Array(object.bytes)));
      for (let at = 0; at < output.length; at += step) parser.push(output.subarray(at, at + step));
      expect(answers).toEqual(objects);
    }),
    { seed: 1 },
  );
});
