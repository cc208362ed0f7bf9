// Two versions of a file differ in a few sections, and parsing is the costliest step of a review. So each section is
// parsed as a blob of its own, which all versions share.
import type { Nodes, RootContent } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Memo } from "../snapshot/memo.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { lineCounter } from "../text/lines.js";
import { bodyOf } from "./body.js";
import { withinDepth } from "./parse-work.js";

/** From one heading to the next. */
export interface Section {
  text: string;
  line: number;
  offset: number;
  isLast: boolean;
}

export interface ParsedSection extends Section {
  /** Their positions count from the section's start. */
  nodes: RootContent[];
  /** Shared by all files that have this section. */
  memo: Memo;
}

// Tables are all that is taken from GFM: its autolinks halve the speed and turn `a@b.md` into a mail link.
const plainParser = unified().use(remarkParse).freeze();
const tableParser = plainParser()
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
  .freeze();

// Looking for a table reads every line twice, and there is none without a line such as "| --- |" or ":-:".
const DELIMITER_ROW = /^[ \t>-]*[|:][ \t|:-]*$/m;
// A link's definition reaches into every section.
const DEFINITION = /^[ \t>*+\d.)-]*\[[^\]]{1,999}\]:/m;
const FENCE_OR_HEADING = /^(?:[ \t]*(`{3,}(?=[^`\n]*$)|~{3,})|#{1,6} )/gm;

export function parseNodes(text: string): RootContent[] {
  return (DELIMITER_ROW.test(text) ? tableParser : plainParser).parse(text).children;
}

/** A guess from the raw text, which `parsed` confirms. */
export const sectionsOf = perBlob(({ text }): Section[] => {
  const body = bodyOf(text);
  const starts = [0];
  let fence = "";
  for (const { 1: marks, index } of DEFINITION.test(body) ? [] : body.matchAll(FENCE_OR_HEADING)) {
    if (marks?.startsWith(fence)) fence = fence ? "" : marks;
    else if (!marks && !fence && index > 0) starts.push(index);
  }
  const lineAt = lineCounter(body);
  return starts.map((offset, index) => ({
    // An excerpt has long runs of empty lines, which would set its sections apart from the file's.
    text: body.slice(offset, starts[index + 1]).replace(/(?<!\n)\n{3,}$/, "\n\n"),
    line: lineAt(offset),
    offset,
    isLast: index === starts.length - 1,
  }));
});

const nodesOf = perBlob(({ text }) => parseNodes(text));

/** Undefined if the section leaves a fence or a comment open, which swallows the next heading. */
export function parsed(section: Section, file: TextBlob): ParsedSection | undefined {
  const { text } = section;
  const blob = file.withText(section.isLast ? text : `${text}#`);
  const nodes = withinDepth(file, () => nodesOf(blob));
  if (section.isLast) return { ...section, nodes, memo: blob.memo };
  const end = nodes.at(-1);
  const endsHere = end?.type === "heading" && end.position?.start.offset === text.length;
  return endsHere ? { ...section, nodes: nodes.slice(0, -1), memo: blob.memo } : undefined;
}

/** The node with its positions counted from the start of the file. */
export function placed<Node extends Nodes>(node: Node, start: Section): Node {
  const move = ({ line, column, offset = 0 }: { line: number; column: number; offset?: number }) => ({
    line: line + start.line - 1,
    column,
    offset: offset + start.offset,
  });
  const { position } = node;
  return {
    ...node,
    position: position && { start: move(position.start), end: move(position.end) },
    ...("children" in node && { children: node.children.map((child) => placed(child, start)) }),
  };
}
