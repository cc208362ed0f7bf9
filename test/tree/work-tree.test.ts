import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../src/limits.js";
import { GitRepository } from "../../src/tree/git-repository.js";
import { indexTree } from "../../src/tree/index-tree.js";
import { workTree } from "../../src/tree/work-tree.js";
import { Checkout, contentsOf, GIT_ENV } from "../support/checkout.js";

const open = ({ dir }, env = {}) => GitRepository.open(dir, { ...GIT_ENV, ...env });
const onDisk = async (checkout) => contentsOf(await workTree(await open(checkout)));
const staged = async (checkout, env) => contentsOf(await indexTree(await open(checkout, env)));
const idsOf = async (tree) => Object.fromEntries((await tree.list()).map(({ path, kind, id }) => [path, kind + id]));

async function expectGitsOwnView(checkout) {
  const seen = await idsOf(await workTree(await open(checkout)));
  checkout.commit({});
  expect(seen).toEqual(await idsOf(await (await open(checkout)).tree("HEAD")));
}

function inConflict() {
  const checkout = Checkout.of({ a: "1\n" }).branch("other", { a: "2\n" });
  checkout.git("checkout", "main");
  checkout.commit({ a: "3\n" });
  expect(() => checkout.git("merge", "other")).toThrow();
  return checkout;
}

describe("the work tree", () => {
  test.each(["sha1", "sha256"])("is what git would stage (%s)", async (format) => {
    const files = { ".gitignore": "*.log", kept: "1", edited: "1", gone: "1", folder: "1", "file/a": "1", link: "1" };
    const checkout = Checkout.of(files, `--object-format=${format}`);
    checkout.write({ edited: "2", gone: null, folder: null, file: "2", link: { symlink: "kept" }, "x.log": "" });
    checkout.write({ "folder/new\nname": "a\r\n", "new/link": { symlink: "../kept" } });
    expect(await onDisk(checkout)).toMatchObject({ edited: "2", kept: "1", link: { symlink: "kept" } });
    await expectGitsOwnView(checkout);
  });

  test("never follows a link out of the repository", async () => {
    const outside = Checkout.of({ "a.md": "private" });
    const checkout = Checkout.of({ "docs/a.md": "1", "b.md": "1" });
    const links = { docs: { symlink: outside.dir }, "b.md": { symlink: join(outside.dir, "a.md") } };
    expect(await onDisk(checkout.write(links))).toEqual(links);
  });

  test("has git's line endings under autocrlf and attributes", async () => {
    const checkout = Checkout.of({ ".gitattributes": "raw -text\n", same: "a\nb\n", edited: "a\n" });
    checkout.git("config", "core.autocrlf", "true");
    checkout.write({ same: "a\r\nb\r\n", edited: "c\r\n", new: "d\r\n", raw: "e\r\n" });
    expect(await onDisk(checkout)).toMatchObject({ same: "a\nb\n", edited: "c\n", new: "d\n", raw: "e\r\n" });
    await expectGitsOwnView(checkout);
  });

  test("takes a plain file for the link that it stands for where there are no symlinks", async () => {
    const clone = Checkout.of({ a: { symlink: "x" }, b: { symlink: "x" } }).clone("-c", "core.symlinks=false");
    expect(await onDisk(clone.write({ b: "y" }))).toEqual({ a: { symlink: "x" }, b: { symlink: "y" } });
  });

  test("runs no program that the repository configures", async () => {
    const checkout = Checkout.of({ ".gitattributes": "* filter=a=b diff=x", a: "1", b: "1" });
    const program = join(checkout.dir, ".git/hooks/post-index-change");
    checkout.write({ ".git/hooks/post-index-change": '#!/bin/sh\ntouch "$0.ran"\n', a: "2", c: "3\r\n" });
    chmodSync(program, 0o755);
    const keys = ["core.fsmonitor", "filter.a=b.clean", "filter.a=b.process", "diff.x.textconv", "diff.external"];
    for (const key of keys) checkout.git("config", key, program);
    checkout.git("config", "filter.a=b.required", "true");
    // An index older than its files makes git compare their content.
    utimesSync(join(checkout.dir, ".git/index"), 1, 1);
    expect(await onDisk(checkout)).toMatchObject({ a: "2", b: "1", c: "3\r\n" });
    expect(await staged(checkout)).toMatchObject({ a: "1" });
    expect(existsSync(`${program}.ran`)).toBe(false);
  });

  test("keeps the files that a sparse checkout leaves out", async () => {
    const checkout = Checkout.of({ "in/a": "1", "out/b": "2" });
    checkout.git("sparse-checkout", "set", "--sparse-index", "in");
    expect(await onDisk(checkout)).toEqual({ "in/a": "1", "out/b": "2" });
    expect(await staged(checkout)).toEqual({ "in/a": "1", "out/b": "2" });
  });

  test("knows a large file that was only touched, and skips pipes and nested repositories", async () => {
    const large = "x".repeat(2 * MAX_FILE_BYTES + 1);
    const checkout = Checkout.of({ large, pipe: "1" }).write({ large, pipe: null });
    await expectGitsOwnView(checkout);
    execFileSync("mkfifo", [join(checkout.dir, "pipe")]);
    checkout.git("init", "nested");
    const size = { size: large.length };
    expect(await onDisk(checkout.write({ more: large }))).toEqual({ large: size, more: size, nested: "submodule" });
  });

  test("reads a file in conflict from disk", async () => {
    expect(await onDisk(inConflict().write({ a: "merged\n" }))).toEqual({ a: "merged\n" });
  });

  test("refuses a file that changes under the review", async () => {
    const checkout = Checkout.of().write({ a: "1" });
    const tree = await workTree(await open(checkout));
    checkout.write({ a: "2" });
    await expect(contentsOf(tree)).rejects.toThrow("`a` changed during the review");
  });
});

describe("the index", () => {
  test("holds what is staged, before the first commit too", async () => {
    const checkout = Checkout.of().write({ a: "staged", later: "x", untracked: "x" });
    checkout.git("add", "a");
    checkout.git("add", "--intent-to-add", "later");
    expect(await staged(checkout.write({ a: "edited" }))).toEqual({ a: "staged" });
  });

  test("follows GIT_INDEX_FILE", async () => {
    const checkout = Checkout.of({ a: "1" }).write({ b: "2" });
    const env = { GIT_INDEX_FILE: ".git/next-index" };
    execFileSync("git", ["add", "b"], { cwd: checkout.dir, env: { ...GIT_ENV, ...env } });
    expect(await staged(checkout, env)).toEqual({ b: "2" });
  });

  test("names a merge conflict", async () => {
    await expect(staged(inConflict())).rejects.toThrow("`a` has a merge conflict");
  });
});
