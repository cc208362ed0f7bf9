import { expect, test } from "vitest";
import { memoryTree } from "../../src/index.js";
import { isGitIgnored } from "../../src/snapshot/git-ignore.js";
import { Reader } from "../../src/snapshot/reader.js";
import { lineOfKey } from "../../src/snapshot/settings-file.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";

async function settled(files, work) {
  const reader = new Reader();
  const snapshot = await reader.open(memoryTree(files));
  return reader.settle(() => work(snapshot));
}

const files = {
  "docs/a.md": "A",
  "docs/cafe\u0301.md": "B",
  link: { symlink: "docs" },
  "pkg/b.md": { symlink: "../link/a.md" },
  loop: { symlink: "loop" },
  up: { symlink: "../secrets" },
  root: { symlink: "/etc" },
};

test.each([
  ["pkg/b.md", "file", "docs/a.md"],
  ["./pkg/../link/a.md", "file", "docs/a.md"],
  ["docs/caf\u00e9.md", "file", "docs/cafe\u0301.md"],
  ["link/", "folder", "docs"],
  ["link/no/such.md", "absent", "docs/no/such.md"],
  ["docs/a.md/x", "absent", expect.any(String)],
  ["loop/a", "loop", expect.any(String)],
  ["up", "outside", expect.any(String)],
  ["root/passwd", "outside", expect.any(String)],
])("%s resolves to: %s", async (path, status, target) => {
  expect(await settled(files, (snapshot) => snapshot.resolve(path))).toMatchObject({ status, path: target });
});

test("a memo made before its blob arrived is made again", async () => {
  const text = await settled({ a: "only here" }, (snapshot) =>
    snapshot.memo("outer", () => snapshot.memo("inner", () => snapshot.read("a")?.text)),
  );
  expect(text).toBe("only here");
});

test.each([
  ["dist/a.js", true],
  ["pkg/keep.log", false],
  ["pkg/other.log", true],
  ["src/a.ts", false],
])("%s is git-ignored: %s", async (path, ignored) => {
  const ignores = { ".gitignore": "dist/\n*.log\n", "pkg/.gitignore": "!keep.log\n" };
  expect(await settled(ignores, (snapshot) => isGitIgnored(snapshot, path))).toBe(ignored);
});

test.each([
  ["UTF-8 with a byte-order mark", Buffer.from("\uFEFFcafé\r\n"), { text: "café\n", isUtf8: true }],
  ["a NUL", Buffer.from("Be\0 brief."), { text: "Be\0 brief.", isUtf8: true }],
  ["one stray byte", Buffer.concat([Buffer.from("café "), Buffer.of(0xe9)]), { text: "café \uFFFD", isUtf8: false }],
])("%s is decoded as agents decode it", async (_, bytes, blob) => {
  expect(await settled({ "a.md": bytes }, (snapshot) => snapshot.read("a.md"))).toMatchObject(blob);
});

test("a file that is not fetched yet is not absent", async () => {
  const seen = [];
  await settled(files, (snapshot) => seen.push(["link/a.md", "b.md"].map((path) => snapshot.read(path)?.text)));
  expect(seen[0]).toEqual([undefined, undefined]);
  expect(seen.at(-1)).toEqual(["A", undefined]);
});

test("an empty key leaves the line at the key above it", () => {
  expect(lineOfKey(blobOfText('a = 1\n[tasks]\n""\t= "x"'), "tasks", "")).toBe(2);
});

test.each([[{ "../a.md": "" }], [{ "/a.md": "" }], [{ "a.md": 3 }]])("memoryTree refuses %j", (bad) => {
  expect(() => memoryTree(bad)).toThrow(/a\.md/);
});

test("a written file's text is evidence too, although no tree has it", async () => {
  const text = await settled({ "run.sh": "old" }, (snapshot) => {
    const edited = snapshot.with(new Map([["run.sh", blobOfText("new")]]));
    return edited.entries.map((entry) => edited.codebase.textOf(entry));
  });
  expect(text).toEqual(["new"]);
});
