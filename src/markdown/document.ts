import type { Root, RootContent } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { NestedTooDeeply, perBlob } from "../snapshot/text-blob.js";
import { type Block, blocksOf } from "./blocks.js";
import { bodyOf } from "./body.js";
import { parseBySection } from "./sections.js";

export interface Document {
  /** The text with its front matter turned into empty lines, so line numbers hold. Offsets in `root` count in it. */
  body: string;
  root: Root;
  blocks: readonly Block[];
}

// Tables are all that is taken from GFM: its autolinks halve the speed and turn `a@b.md` into a mail link.
const parser = unified()
  .use(remarkParse)
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
  .freeze();

// The parser's time grows with the square of the nesting, and no real line opens this many lists or quotes.
const ENDLESS_NESTING = /^(?:[ \t]{0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){500}/m;

export function parseNodes(text: string): RootContent[] {
  return parser.parse(text).children;
}

export function parseMarkdown(text: string): Document {
  if (ENDLESS_NESTING.test(text)) throw new NestedTooDeeply();
  const body = bodyOf(text);
  const root: Root = { type: "root", children: parseBySection(body, parseNodes) };
  return { body, root, blocks: blocksOf(root, body) };
}

/** The one parse of a blob. It is the costliest step of a review, so test the raw text first where that can spare it. */
export const documentOf = perBlob((blob) => parseMarkdown(blob.text));
