import type { List, Nodes, PhrasingContent, RootContent, Table } from "mdast";
import { createMemo, type Memo } from "../snapshot/memo.js";
import { lineCounter } from "../text/lines.js";
import type { ParsedSection } from "./sections.js";

/** A marked-up stretch of a block's `text`. */
export interface Span {
  kind: "code" | "link" | "strong" | "comment";
  /** The code without its backticks, the link's target, the bold words or the comment. */
  value: string;
  start: number;
  end: number;
  line: number;
}

/** One leaf of the Markdown tree, with what a reader knows from the things around it. */
export interface Block {
  kind: "heading" | "paragraph" | "row" | "code" | "html";
  line: number;
  endLine: number;
  /**
   * The words without markup. Code spans keep their backticks, wrapped lines keep their line breaks, and a row's
   * cells are joined by " | ". For code and HTML it is the content.
   */
  text: string;
  spans: Span[];
  /** The headings above it, outermost first. */
  headings: readonly Block[];
  /** The paragraph that introduces its list, table or code, and the list items that hold it, outermost first. */
  leadIns: readonly Block[];
  quoted: boolean;
  /** Set when it opens a list item. `line` and `endLine` span the whole item. */
  item?: { ordered: boolean; index: number; depth: number; line: number; endLine: number; listLine: number };
  /** Of a heading. */
  level?: number;
  /** Of code: the fence's language ("" for none), and the line that holds the first line of `text`. */
  language?: string;
  textLine?: number;
  /** Of a table row. The header row is no block of its own. */
  cells?: string[];
  header?: string[];
  /** Shared with the same block in other versions of the file, so nothing in it may hang on lines or headings. */
  memo: Memo;
}

interface Place {
  leadIns: readonly Block[];
  quoted: boolean;
  depth: number;
  item?: Block["item"];
}

export function blocksOf(sections: readonly ParsedSection[]): Block[] {
  const blocks: Block[] = [];
  for (const section of sections) addBlocks(section, blocks);
  return blocks;
}

/** Makes an analysis run once for a block in all versions of its file. See `memo` for what it may use. */
export function perBlock<T>(analysis: (block: Block) => T): (block: Block) => T {
  return (block) => block.memo(analysis, () => analysis(block));
}

/** Text that is to be read like a block, although the parser makes none of it. */
export function blockOfText(kind: Block["kind"], text: string, line: number, spans: Span[] = []): Block {
  return { kind, text, line, endLine: line, spans, headings: [], leadIns: [], quoted: false, memo: createMemo() };
}

function addBlocks(section: ParsedSection, blocks: Block[]): void {
  const last = blocks.at(-1);
  let headings = last?.kind === "heading" ? [...last.headings, last] : (last?.headings ?? []);
  const linesIn = (node: Nodes) => linesOf(node, section.line);
  const contentOf = (nodes: PhrasingContent[]) => contentFrom(nodes, section.line);

  const add = (node: Nodes, kind: Block["kind"], place: Place, content: Content & Partial<Block>): Block => {
    const { leadIns, quoted, item } = place;
    const { line, endLine } = linesIn(node);
    const memo = section.memo(node, createMemo);
    const block = { kind, line, endLine, headings, leadIns, quoted, item, memo, ...content };
    blocks.push(block);
    return block;
  };

  const visitList = (list: List, place: Place) => {
    const common = { ordered: list.ordered ?? false, depth: place.depth, listLine: linesIn(list).line };
    list.children.forEach((item, index) => {
      visit(item.children, { ...place, depth: place.depth + 1, item: { ...common, index, ...linesIn(item) } });
    });
  };

  const visitTable = ({ children: [head, ...rows] }: Table, place: Place) => {
    const header = head?.children.map((cell) => contentOf(cell.children).text);
    for (const row of rows) {
      const joined = row.children.flatMap((cell, index): PhrasingContent[] =>
        index ? [{ type: "text", value: " | " }, ...cell.children] : cell.children,
      );
      const cells = row.children.map((cell) => contentOf(cell.children).text);
      add(row, "row", place, { ...contentOf(joined), cells, header });
    }
  };

  const visit = (nodes: RootContent[], outer: Place) => {
    let previous: Block | undefined;
    let place = outer;
    for (const node of nodes) {
      const introduced = previous ? { ...place, leadIns: [...place.leadIns, previous] } : place;
      previous = undefined;
      if (node.type === "paragraph") previous = add(node, "paragraph", place, contentOf(node.children));
      else if (node.type === "list") visitList(node, introduced);
      else if (node.type === "table") visitTable(node, introduced);
      else if (node.type === "blockquote") visit(node.children, { ...introduced, quoted: true });
      else if (node.type === "html") add(node, "html", place, { text: node.value, spans: [] });
      else if (node.type === "code") {
        const isFenced = /[`~]/.test(section.text[node.position?.start.offset ?? 0] ?? "");
        const textLine = linesIn(node).line + (isFenced ? 1 : 0);
        add(node, "code", introduced, { text: node.value, spans: [], language: node.lang ?? "", textLine });
      } else if (node.type === "heading") {
        headings = headings.filter(({ level = 0 }) => level < node.depth);
        headings = [...headings, add(node, "heading", place, { ...contentOf(node.children), level: node.depth })];
      }
      if (place.item) {
        // Later blocks of an item hang from its first paragraph, which is already the lead-in of the next one.
        place = { ...place, item: undefined, leadIns: previous ? [...place.leadIns, previous] : place.leadIns };
        previous = undefined;
      }
    }
  };

  visit(section.nodes, { leadIns: [], quoted: false, depth: 0 });
}

/** The line of the file that holds the character at `offset` in the block's text. */
export function lineAt(block: Block, offset: number): number {
  return lineCounterIn(block)(offset);
}

/** The same for many offsets, which must not fall. */
export function lineCounterIn({ text, line, textLine = line }: Block): (offset: number) => number {
  return lineCounter(text, textLine);
}

type Content = Pick<Block, "text" | "spans">;

function contentFrom(nodes: PhrasingContent[], firstLine: number): Content {
  const spans: Span[] = [];
  let text = "";
  const append = (node: PhrasingContent) => {
    const start = text.length;
    const mark = (kind: Span["kind"], value: string) =>
      spans.push({ kind, value, start, end: text.length, line: linesOf(node, firstLine).line });
    if ("children" in node) node.children.forEach(append);
    else if (node.type === "text") text += node.value;
    else if (node.type === "break") text += "\n";
    else if (node.type === "inlineCode") text += `\`${node.value}\``;
    // A placeholder such as <name> parses as HTML, and a reader takes it for a word.
    else if (node.type === "html")
      text += node.value.startsWith("<!--") ? node.value.replace(/[^\n]/g, "") : node.value;

    if (node.type === "inlineCode") mark("code", node.value);
    else if (node.type === "link" || node.type === "image") mark("link", node.url);
    else if (node.type === "strong") mark("strong", text.slice(start));
    else if (node.type === "html" && node.value.startsWith("<!--")) mark("comment", node.value);
  };
  nodes.forEach(append);
  return { text, spans };
}

export function linesOf({ position }: Nodes, firstLine = 1): { line: number; endLine: number } {
  return { line: (position?.start.line ?? 1) + firstLine - 1, endLine: (position?.end.line ?? 1) + firstLine - 1 };
}
