import { type Block, lineCounterIn, perBlock } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { createMemo } from "../../snapshot/memo.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { type Frame, frameOf } from "./frames.js";
import { type Sentence, sentencesOf } from "./sentences.js";

/** One sentence or table cell, with what a reader knows from the text around it. Offsets count in the block's text. */
export interface Statement extends Sentence {
  line: number;
  endLine: number;
  block: Block;
  /** Its column's title, its row's first cell, its lead-ins, XML tags and headings, the nearest first. */
  titles: readonly string[];
  frame?: Frame;
}

const LONGEST_TITLE = 200;
// It holds until the next heading.
const SCOPE_NOTE = /^(?:applies to|scope):/i;
const TAG = /^<(\/?)([A-Za-z][\w-]*)([^<>]*)>$/;
const HTML_TAG = /^(?:details|summary|div|p|br|hr|img|a|table|t[rdh]|thead|tbody|[uo]l|li|span|center|picture|source)$/;

/** The statements of a file, in order. Headings, code and comments hold none. */
export const statementsOf = perBlob((blob): Statement[] => {
  const tags: { name: string; title: string }[] = [];
  let scopeNotes: string[] = [];
  const frames = createMemo();
  const frameUnder: typeof frameOf = (titles) => frames(titles.join("\n"), () => frameOf(titles));
  return documentOf(blob).blocks.flatMap((block) => {
    if (block.kind === "heading") scopeNotes = [];
    else if (block.kind === "paragraph" && !block.item && SCOPE_NOTE.test(block.text)) scopeNotes = [titleOf(block)];
    if (block.kind === "heading" || block.kind === "code") return [];
    const leadIns = block.leadIns.filter(introduces).map(titleOf).reverse();
    const headings = block.headings.map(titleOf).reverse();
    const titlesNow = () => [
      ...leadIns,
      ...scopeNotes,
      ...tags
        .slice(-5)
        .map(({ title }) => title)
        .reverse(),
      ...headings,
    ];
    if (block.kind === "row") return cellsOf(block, titlesNow(), frameUnder);

    const lineAt = lineCounterIn(block);
    return sentencesIn(block).flatMap((sentence, index) => {
      const [, closes, name, attributes] = TAG.exec(sentence.text) ?? [];
      if (name) {
        const open = tags.findLastIndex((tag) => tag.name === name);
        if (closes) tags.length = open < 0 ? tags.length : open;
        else if (!HTML_TAG.test(name) && !attributes?.endsWith("/"))
          tags.push({ name, title: `${name}${attributes}`.replace(/\w+=|[_"']/g, " ").slice(0, LONGEST_TITLE) });
        return [];
      }
      const titles = titlesNow();
      const frame = frameUnder(titles);
      // What follows the first sentence of a banned item is its reason or its remedy.
      const isBanned = block.kind === "html" || (index === 0 && !!block.item);
      const [line, endLine] = [lineAt(sentence.start), lineAt(sentence.end)];
      const { text, start, end } = sentence;
      return {
        text,
        start,
        end,
        line,
        endLine,
        block,
        titles,
        frame: frame === "ban" && !isBanned ? undefined : frame,
      };
    });
  });
});

const sentencesIn = perBlock(({ kind, text }) => (kind === "html" ? linesOf(text) : sentencesOf(text)));
const sentencesByCell = perBlock(({ cells = [] }) => cells.map(sentencesOf));

/** Any paragraph can stand above a list. It speaks for the list when it is a title or ends in a colon. */
function introduces({ text, item }: Block): boolean {
  return (
    !!item ||
    /[:：]$|\b(?:applies to|the following is|this list is)\b/i.test(text) ||
    (text.length < 60 && !text.startsWith("@") && !/[.!。>]$/.test(text))
  );
}

function titleOf({ text }: Block): string {
  return text.slice(-LONGEST_TITLE).replaceAll("\n", " ");
}

/** Markdown takes the lines right under an XML tag for HTML, and an agent reads them as any others. */
function linesOf(html: string): Sentence[] {
  const text = html.replace(/<!--[\s\S]*?(?:-->|$)|```[\s\S]*?(?:```|$)/g, (hidden) => hidden.replace(/[^\n]/g, " "));
  return [...text.matchAll(/^([ \t]*(?:[-*+] |\d+\. )?)(.*)/gm)].flatMap(({ 1: marker = "", 2: rest = "", index }) =>
    sentencesOf(rest).map(({ text, start, end }) => {
      const offset = index + marker.length;
      return { text, start: offset + start, end: offset + end };
    }),
  );
}

function cellsOf(block: Block, outer: readonly string[], frameUnder: typeof frameOf): Statement[] {
  const { cells = [], header = [], line, endLine } = block;
  const outerFrame = frameUnder(outer);
  let offset = 0;
  return cells.flatMap((cell, column) => {
    const cellStart = offset;
    offset += cell.length + " | ".length;
    const title = header[column] ?? "";
    const key = column > 0 && !frameUnder(header.slice(0, 1)) ? [cells[0]?.slice(0, LONGEST_TITLE) ?? ""] : [];
    const frame = outerFrame === "shown" ? outerFrame : frameUnder([title]);
    return (sentencesByCell(block)[column] ?? []).map(({ text, start, end }) => {
      const titles = [title, ...key, ...outer];
      return { text, start: cellStart + start, end: cellStart + end, line, endLine, block, titles, frame };
    });
  });
}
