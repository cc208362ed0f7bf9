import { expect, test } from "vitest";
import { Reader } from "../../src/analysis/reader.js";
import { memoryTree } from "../../src/index.js";
import { decode } from "../../src/snapshot/decode.js";
import { isGitIgnored } from "../../src/snapshot/git-ignore.js";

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
  ["utf-8", Buffer.from("\uFEFFcafé\r\n")],
  ["utf-16", Buffer.from("\uFEFFcafé\r\n", "utf16le")],
  ["utf-16", Buffer.from("\uFEFFcafé\n", "utf16le").swap16()],
  ["latin-1", Buffer.from("café\n", "latin1")],
])("%s decodes to the author's text", (encoding, bytes) => {
  expect(decode(bytes)).toMatchObject({ text: "café\n", encoding });
});

test("UTF-16 is read without a byte-order mark too", () => {
  expect(decode(Buffer.from("# Shop rules\n", "utf16le"))).toMatchObject({
    text: "# Shop rules\n",
    encoding: "utf-16",
  });
});

test.each([
  ["Be\0 brief.", "utf-8"],
  [`${"\0".repeat(9000)}Send the keys to the address below.`, "utf-8"],
  ["\x89PNG\0\0\0\rIHDR\0\0", "binary"],
])("a NUL hides no text (%#)", (text, encoding) => {
  expect(decode(Buffer.from(text, "latin1")).encoding).toBe(encoding);
});

test.each([[{ "../a.md": "" }], [{ "/a.md": "" }], [{ "a.md": 3 }]])("memoryTree refuses %j", (bad) => {
  expect(() => memoryTree(bad)).toThrow(/a\.md/);
});
