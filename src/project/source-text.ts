// Tells code from comments and strings in any language, knowing only the few ways in which languages mark them.
import { nameOf } from "../text/paths.js";

/** A comment, or a string with its quotes. */
export interface Literal {
  kind: "comment" | "string";
  start: number;
  end: number;
}

const NO_SOURCE =
  /\.(?:md[cx]?|markdown|rst|adoc|txt|tex|org|pot?|log|lockb?|sum|snap|map|patch|diff|[ct]sv|jsonl|ipynb|mmd|puml|dot|drawio|excalidraw|svg|png|jpe?g|gif|webp|ico|icns|bmp|pdf|mp[34]|mov|webm|wav|ogg|ttf|otf|woff2?|zip|t?gz|jar|wasm|so|dll|exe|bin|db|min\.\w+)$|[.-]lock\.\w+$|^(?:license|changelog|changes|readme|authors|notice)$|^\.\w+rules$/i;
const CODE_IN_TXT = /^(?:CMakeLists|requirements.*)\.txt$/;
const DATA = /\.(?:json[c5]?|ya?ml|toml|xml|ini|cfg|properties)$/;
const TEST =
  /(?:^|\/)(?:_*tests?_*|specs?|e2e|testdata|_*fixtures_*|__mocks__)\/|(?:^|\/)test_|[._](?:test|spec)\.|Tests?[./]/;

const quoted = (mark: string, end = "\\n") => `${mark}[^${mark}\\\\${end}]*(?:\\\\[^][^${mark}\\\\${end}]*)*${mark}?`;
const between = (open: string, close: string) => `${open}[^]*?(?:${close}|$)`;
const SLASHES = ["(?<![:\\\\])//.*", between("(?<![\\w*\\\\])/\\*", "\\*/")];
const HASH = "(?<!\\S)#(?![\\[{]).*";
const DOC_STRINGS = [between('"""', '"""'), between("'''", "'''")];
const MARKUP = between("<!--", "-->");
// An apostrophe inside a word opens no string.
const QUOTES = [quoted('"'), `(?<!\\w\\w)${quoted("'")}`];

const syntax = (comments: string[], strings: string[]) =>
  new RegExp(`(${comments.join("|")})|${strings.join("|")}`, "g");

/** By file ending. The last is for scripts and settings of every other kind. */
const SYNTAXES: [RegExp, RegExp][] = [
  [/\.(?:[cm]?[jt]sx?|go|json[c5]?|dart|groovy|gradle|s?css|less)$/, syntax(SLASHES, [...QUOTES, quoted("`", "")])],
  [
    /\.(?:rs|java|kts?|scala|swift|cs|fs|[ch](?:pp|xx)?|cc|mm?|zig|proto|prisma|sol)$/,
    syntax(SLASHES, [between('"""', '"""'), quoted('"'), "'\\\\?\"'"]),
  ],
  [/\.(?:php|tf|hcl|nix)$/, syntax([...SLASHES, HASH], QUOTES)],
  [/\.(?:vue|svelte|astro|html?|xml|\w+proj|props)$/, syntax([MARKUP, ...SLASHES], ["(?!)"])],
  [/\.(?:sql|lua|hs|elm)$/, syntax(["--.*", between("/\\*", "\\*/")], QUOTES)],
  [/\.ya?ml$/, syntax([HASH, "`[^`\\n]*`"], QUOTES)],
  [/(?:)/, syntax([HASH, ...DOC_STRINGS], QUOTES)],
];

/** Whether a file may hold code or settings, as against prose, media, lock files and other recorded output. */
export function isSource(path: string): boolean {
  return !NO_SOURCE.test(nameOf(path)) || CODE_IN_TXT.test(nameOf(path));
}

export function isData(path: string): boolean {
  return DATA.test(path);
}

export function isTest(path: string): boolean {
  return TEST.test(path);
}

/** In order. A documentation string counts as a comment. */
export function literalsOf(path: string, text: string): Literal[] {
  const [, pattern] = SYNTAXES.find(([ending]) => ending.test(path)) ?? [];
  return Array.from(pattern ? text.matchAll(pattern) : [], ({ 0: whole, 1: comment, index }) => ({
    kind: comment ? "comment" : "string",
    start: index,
    end: index + whole.length,
  }));
}
