import type { RootContent } from "mdast";
import { type Block, blockOfText, lineCounterIn, perBlock, type Span } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { matchesOf } from "../text/matches.js";
import { nameOf } from "../text/paths.js";
import { treeEntriesOf } from "./tree-diagram.js";

/** Words of a document that may name a file or folder. Whether they do depends on the repository. */
export interface PathMention {
  /** As written, without an anchor, a line number, an import's "@" or a variable in front. */
  path: string;
  /** span: all of a code span. program: what a command runs. word: anywhere else in prose or code. */
  form: "link" | "span" | "program" | "tree" | "word";
  /** It is only the fixed start of a pattern, such as `src/api/` of `src/api/*.ts`. */
  partial: boolean;
  /** The whole pattern, if it is a glob. Its fixed start may be empty. */
  glob?: string;
  /** It is written like an import, with "@" in front. */
  imported: boolean;
  /** Folders named before it that it may be relative to, nearest first. For a tree's entry, the branch it hangs on. */
  folders: readonly string[];
  /** Of a tree's entry below the top. */
  branch?: string;
  block: Block;
  start: number;
  end: number;
  line: number;
}

type Found = Omit<PathMention, "folders" | "block" | "line">;

// Scripts without spaces run straight into a path, so their letters count only inside a code span.
const WORD = /[\w\u00C0-\u024F.@~$%/\\*?{}<>[\]+=:#…-]+(?:(?<=\/)\([\w.-]+\)\/[\w./[\]-]*)?/g;
const KNOWN_FOLDER =
  /^(?:\$\{?(?:CLAUDE_(?:SKILL|PROJECT)_DIR|(?:REPO|PROJECT)_ROOT)\}?|\{baseDir\}|<(?:repo-?)?root>)\//;
const PATTERN = /[*?{}<>$%…]|\.\.\./;
const GLOB = /^(?=.*\*)(?=.*[/.])[\w./*{},-]+$/;
const RUNS_A_FILE = /(?:^|[\s`;&|(])(?:(?:ba|z)?sh|source|node|tsx|ts-node|python3?|ruby|(?:uv|bun|deno|go) run) +$/;
const STARTS_A_COMMAND = /(?:^|\n|`|&& |\$ )$/;
const ENTERS_A_FOLDER = /(?:\bcd|\bpushd| -C|--(?:prefix|dir|cwd|directory)) +$/;
const CALLED_A_FOLDER = /^ (?:sub)?(?:folder|director(?:y|ies)|dir)\b/;
const STEM = /[\w-]+/g;
const FEW_NAMES = 50;
const MAX_LENGTH = 300;
const MAX_FOLDERS = 4;

export function pathMentionsOf(blob: TextBlob): PathMention[] {
  return analysisOf(blob).mentions;
}

/** What may be a glob in a code span. It is taken from the raw text, so that a review need not parse the file. */
export const possibleGlobsIn = perBlob(({ text }) =>
  [...new Set(text.match(/` ?[^`\s*]{0,300}\*[^`\s]{0,300}(?= ?`)/g))].flatMap((span) =>
    clean(span.slice(1).trim(), 0, "span"),
  ),
);

/** Gives a test of raw text that passes whatever may mention one of the paths, by the first word of its name. */
export function namesOneOf(paths: Iterable<string>): (text: string) => boolean {
  const names = [...new Set(Array.from(paths, nameOf))].map((name) => ({ name, stem: name.match(STEM)?.[0] ?? "" }));
  if (names.length > FEW_NAMES) {
    const stems = new Set(names.map(({ stem }) => stem));
    return (text) => stems.has("") || !!text.match(STEM)?.some((word) => stems.has(word));
  }
  // A module goes without its extension only after its folder.
  const spellings = names.map(({ name, stem }) =>
    /^[\w-]+\.\w+$/.test(name) ? `${stem}(?:\\.\\w|(?<=[/\\\\(]${stem})(?![\\w-]))` : stem,
  );
  const pattern = new RegExp([...new Set(spellings)].join("|"));
  return (text) => names.length > 0 && pattern.test(text);
}

/** What may be a folder's name in a block, its lead-ins and its headings, nearest first. */
export function foldersNamedAbove(blob: TextBlob, block: Block): string[] {
  const { named } = analysisOf(blob);
  const prose = [...block.headings, ...block.leadIns, ...(block.kind === "code" ? [] : [block])];
  return prose.flatMap((outer) => named.get(outer) ?? []).reverse();
}

const analysisOf = perBlob((blob) => {
  const named = new Map<Block, string[]>();
  const document = documentOf(blob);
  const definitions = blob.text.includes("]:") ? document.root.children.flatMap(definitionAsBlock) : [];
  const all = [...document.blocks, ...definitions].flatMap((block) => {
    const above = [...block.headings, ...block.leadIns].flatMap((outer) => named.get(outer) ?? []);
    const own: string[] = [];
    const lineOf = lineCounterIn(block);
    const mentions = foundIn(block).map((mention): PathMention => {
      const nearby = [...above, ...own.slice(-MAX_FOLDERS)].slice(-MAX_FOLDERS).reverse();
      const { branch } = mention;
      // In running text a plain word in code is too often a package or a symbol.
      const mayBeFolder = mention.path.includes("/") || block.kind === "heading" || block.text.endsWith(":");
      if (mention.path && mayBeFolder && !hasExtension(mention.path) && mention.form !== "tree") own.push(mention.path);
      return { ...mention, block, line: lineOf(mention.start), folders: branch ? [branch] : nearby };
    });
    // A heading such as "Frontend" often stands for the folder of that name.
    const title = block.kind === "heading" && /^[\w-]+$/.test(block.text) ? [block.text.toLowerCase()] : [];
    named.set(block, [...title, ...own.slice(-MAX_FOLDERS)]);
    return mentions;
  });
  return { mentions: all, named };
});

/** The target of a link by reference, which no block holds. */
function definitionAsBlock(node: RootContent): Block[] {
  if (node.type !== "definition") return [];
  const { url: text, position } = node;
  const line = position?.start.line ?? 1;
  return [blockOfText("paragraph", text, line, [{ kind: "link", value: text, start: 0, end: text.length, line }])];
}

export function hasExtension(path: string): boolean {
  return /[^/.]\.[A-Za-z][A-Za-z\d]{0,9}$/.test(path);
}

const foundIn = perBlock((block): Found[] => {
  const entries = block.kind === "code" ? treeEntriesOf(block.text) : [];
  if (!entries.length) return foundInText(block);
  return entries.flatMap(({ name, start, branch }) =>
    clean(name, start, "tree").map((found) => (found.start === start ? { ...found, branch } : found)),
  );
});

function foundInText(block: Block): Found[] {
  const text = block.kind === "html" ? blankComments(block.text) : block.text;
  const found: Found[][] = [];
  let from = 0;
  for (const span of block.spans.toSorted(
    (a, b) => a.start - b.start || b.end - a.end || (a.kind === "link" ? -1 : 1),
  )) {
    if (span.start < from || (span.kind !== "link" && span.kind !== "code")) continue;
    found.push(wordsIn(text, from, span.start), span.kind === "link" ? linked(span) : quoted(span, text));
    from = span.end;
  }
  return [...found, wordsIn(text, from, text.length)].flat();
}

function blankComments(html: string): string {
  return html.replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\n]/g, " "));
}

function linked({ value, start, end }: Span): Found[] {
  const target = value.replace(/[?#].*/s, "").replace(/(?:%[\dA-F]{2})+/gi, percentDecoded);
  // Cursor writes links to files of the repository with a scheme of its own.
  return clean(target.replace(/^mdc:/, ""), start, "link").map((found) => ({ ...found, start, end }));
}

function percentDecoded(escapes: string): string {
  return Buffer.from(escapes.replaceAll("%", ""), "hex").toString();
}

function quoted({ value, start, end }: Span, text: string): Found[] {
  const isOneName = GLOB.test(value) || (!/[\s"'=,;|&]/.test(value) && !/\w\(/.test(value));
  if (isOneName) return clean(value, start + 1, "span").map((found) => asFolderIfCalledOne(found, text, end));
  // "docs/User Guide.md" is one path, where "cat docs/guide.md" is not.
  const isSpacedName = /^[\w.-]+\/[\w./ -]+$/.test(value) && hasExtension(value) && !/\.\w+ | -/.test(value);
  return [...(isSpacedName ? clean(value, start + 1, "word") : []), ...wordsIn(text, start + 1, end - 1)];
}

function asFolderIfCalledOne(found: Found, text: string, end: number): Found {
  const isCalledOne = !found.path.includes("/") && CALLED_A_FOLDER.test(text.slice(end, end + 20));
  return isCalledOne ? { ...found, path: `${found.path}/`, partial: true } : found;
}

function wordsIn(text: string, from: number, to: number): Found[] {
  return matchesOf(WORD, text.slice(from, to)).flatMap(({ 0: word, index }) => {
    if (word.length > MAX_LENGTH || word.includes("://")) return [];
    const lead = /^(?:[\w-]+[=:](?=[\w.]+\/)|[\w-]+=|\[(?!.*\]\/))?/.exec(word)?.[0].length ?? 0;
    const start = from + index + lead;
    const name = word.slice(lead).replace(/(?<![./])[.:?\]]+$|(?<=\/)[.:]$/, "");
    const before = text.slice(Math.max(start - 16, 0), start);
    if (ENTERS_A_FOLDER.test(before) && !/[./]/.test(name))
      return clean(`${name}/`, start, "word").map((found) => ({ ...found, end: found.end - 1 }));
    if (!/[./]|^[A-Z][a-z]+file$/.test(name)) return [];
    const isRun = RUNS_A_FILE.test(before) || (name.startsWith("./") && STARTS_A_COMMAND.test(before));
    return clean(name, start, isRun ? "program" : "word");
  });
}

function clean(written: string, offset: number, form: PathMention["form"]): Found[] {
  if (written.length > MAX_LENGTH || /^(?:[a-z][\w+.-]*:(?:\/\/|[^:]*@)|mailto:|~|\/\/|-|[A-Z]:\\)/i.test(written))
    return [];
  const lead = KNOWN_FOLDER.exec(written)?.[0] ?? /^@\/?/.exec(written)?.[0] ?? "";
  const whole = written.slice(lead.length).replace(/[:#].*/s, "");
  const wildcard = whole.search(PATTERN);
  const path = wildcard < 0 ? whole : whole.slice(0, whole.lastIndexOf("/", wildcard) + 1);
  const glob = form === "span" && GLOB.test(whole) ? whole : undefined;
  if (!/[\p{L}\d]/u.test(path) && !glob) return [];
  const [start, imported] = [offset + lead.length, lead.startsWith("@")];
  return [{ path, form, partial: wildcard >= 0, glob, imported, start, end: start + (path || whole).length }];
}
