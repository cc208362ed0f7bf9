import type { Root, RootContent } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { blobOfText, perBlob, type TextBlob, TooComplex } from "../snapshot/text-blob.js";
import { lineNumbersOf } from "../text/lines.js";
import { type Block, blocksOf } from "./blocks.js";
import { bodyOf } from "./body.js";
import { NESTED_TOO_DEEPLY, parseRefusal } from "./parse-work.js";
import { parseSections, type Section, sectionsOf } from "./sections.js";

interface Document {
  /** The text with its front matter turned into empty lines, so line numbers hold. Offsets in `root` count in it. */
  body: string;
  root: Root;
  blocks: readonly Block[];
}

// Tables are all that is taken from GFM: its autolinks halve the speed and turn `a@b.md` into a mail link.
const plainParser = unified().use(remarkParse).freeze();
const tableParser = plainParser()
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
  .freeze();

// Looking for a table reads every line twice, and there is none without a line such as "| --- |" or ":-:".
const DELIMITER_ROW = /^[ \t>-]*[|:][ \t|:-]*$/m;

export function parseNodes(text: string): RootContent[] {
  return (DELIMITER_ROW.test(text) ? tableParser : plainParser).parse(text).children;
}

const nodesOf = perBlob(({ text }) => parseNodes(text));

/** The one parse of a blob. It is the costliest step of a review, so test the raw text first where that can spare it. */
export const documentOf = perBlob((blob): Document => {
  const body = bodyOf(blob.text);
  try {
    return {
      body,
      blocks: blocksOf(treeOf(blob), body),
      // It weighs more than all else that is known of a file, so it is kept only for those who ask.
      get root() {
        return blob.memo(treeOf, () => treeOf(blob));
      },
    };
  } catch (error) {
    throw error instanceof RangeError ? new TooComplex(blob, NESTED_TOO_DEEPLY) : error;
  }
});

function treeOf(blob: TextBlob): Root {
  const body = bodyOf(blob.text);
  const parse = (sections: Section[]) => {
    const refusal = parseRefusal(sections.map(({ text }) => text));
    if (refusal) throw new TooComplex(blob, refusal);
    return parseSections(sections, (text) => nodesOf(blob.withText(text)));
  };
  return { type: "root", children: parse(sectionsOf(body)) ?? parse([{ text: body, line: 1, offset: 0 }]) ?? [] };
}

export function parseMarkdown(text: string): Document {
  return documentOf(blobOfText(text));
}

/** The numbers of the lines that blocks of code take up, fences included. */
export const codeLinesOf = perBlob(
  (blob) =>
    new Set(
      documentOf(blob)
        .blocks.filter(({ kind }) => kind === "code")
        .flatMap(lineNumbersOf),
    ),
);

/** The heading that names a whole file: the only one of level 1, with nothing but comments and imports above it. */
export const titleOf = perBlob((blob): Block | undefined => {
  const { blocks } = documentOf(blob);
  const [title, ...others] = blocks.filter(({ level }) => level === 1);
  return others.length === 0 &&
    title === blocks.find(({ kind, text }) => kind !== "html" && !/^@\S+(\n@\S+)*$/.test(text))
    ? title
    : undefined;
});
