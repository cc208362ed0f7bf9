import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import GithubSlugger from "github-slugger";
import { expect, test } from "vitest";
import { parseMarkdown } from "./support/markdown.js";

const PAGES = [".", "docs"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => posix.join(folder, name)),
);

const withDescendants = (node) => [node, ...(node.children ?? []).flatMap(withDescendants)];
const NODES = new Map(PAGES.map((page) => [page, withDescendants(parseMarkdown(readFileSync(page, "utf8")).root)]));
const textOf = (node) => node.value ?? node.children.map(textOf).join("");

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return NODES.get(page).flatMap((node) => (node.type === "heading" ? slugger.slug(textOf(node)) : []));
}

function localLinksOf(page) {
  return NODES.get(page)
    .flatMap(({ type, url, value }) => (type === "html" ? /\bsrc="([^"]+)"/.exec(value)?.[1] : url) ?? [])
    .filter((url) => !URL.canParse(url))
    .map((url) => url.split("#"))
    .map(([path, anchor]) => ({ target: path ? posix.join(posix.dirname(page), path) : page, anchor }));
}

test.each(PAGES)("every link in %s leads to a file and heading", (page) => {
  const isBroken = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(localLinksOf(page).filter(isBroken)).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const linked = localLinksOf("README.md").map(({ target }) => target);
  expect(PAGES.filter((page) => page.startsWith("docs/") && !linked.includes(page))).toEqual([]);
});
