import type { Block } from "../markdown/blocks.js";
import { completedTitle, frameOf, frameOfTitle } from "./frames.js";
import { glossOf, lastSentence, read, sentencesOf } from "./sentences.js";
import { scopeOf, statesScope } from "./stated-scope.js";
import type { Frame } from "./vocabulary/grammar.js";
import { type Word, wordsOf } from "./words.js";

/** One sentence, table row or commented command, with what a reader knows from the text around it. */
export interface Statement {
  /** As written. */
  text: string;
  line: number;
  endLine: number;
  block: Block;
  words: Word[];
  /** Its words are not those written: it is in another language, or holds a link or struck text. */
  glossed?: boolean;
  /** The sentences before it in its paragraph. */
  earlier: readonly Word[];
  /** Its column titles, lead-ins and headings, the nearest first. */
  titles: readonly Word[][];
  frame?: Frame;
}

const LEANS_ON_LAST =
  /^(?:but|otherwise|then|only|except|exception|however|ask)\b|\b(?:it|them|this|these|those|instead|there)\b/i;
const SHELL = /^(?:|sh|bash|shell|zsh|console)$/;

const titleWords = new WeakMap<Block, Word[]>();

function wordsOfTitle(title: Block): Word[] {
  const words = titleWords.get(title) ?? read(lastSentence(title.text));
  titleWords.set(title, words);
  return words;
}

export function statementsOf(block: Block): Statement[] {
  if (block.kind === "heading" || block.kind === "html") return [];
  const leadIns = block.leadIns.filter(introduces).map(wordsOfTitle).reverse();
  const headings = block.headings.map(wordsOfTitle).reverse();
  const titles = [...leadIns, ...headings];
  const frame = frameOf(leadIns, headings);
  if (frame === "none") return [];
  const common = { block, titles, frame, earlier: [], line: block.line, endLine: block.endLine };
  if (block.kind === "row") return fromRow(block, common);
  // A row without a header is a paragraph to Markdown, and a row to any reader.
  if (/^\|[^\n]*\|$/.test(block.text) && block.kind === "paragraph")
    return fromRow({ ...block, cells: block.text.slice(1, -1).split("|") }, common);
  return block.kind === "code" ? fromCommands(block, common) : fromParagraph(block, common);
}

type Common = Omit<Statement, "text" | "words">;

/** Any paragraph can stand above a list. It speaks for the list when it is a title or ends in a colon. */
function introduces({ text, item }: Block): boolean {
  return (
    !!item ||
    /[:：]$/.test(text) ||
    statesScope(text) ||
    (text.length < 60 && !text.startsWith("@") && !/[.!。]$/.test(text))
  );
}

function fromParagraph(block: Block, common: Common): Statement[] {
  let earlier: Word[] = [];
  let [line, counted] = [block.line, 0];
  const breaksIn = (text: string) => text.split("\n").length - 1;
  const sentences = sentencesOf(block.text);
  // People append a rule to a file without an empty line before it, so whole orders on lines of their own stand apart.
  const isLineByLine =
    !block.item &&
    sentences.length === breaksIn(block.text) + 1 &&
    sentences.every(({ text }) => !text.includes("\n") && !LEANS_ON_LAST.test(text));
  const scope = scopeOf(
    sentences.map(({ text }) => text),
    isLineByLine,
  );
  return sentences.map(({ text, offset }, index) => {
    line += breaksIn(block.text.slice(counted, offset));
    counted = offset;
    const plain = text.replaceAll("\n", " ");
    const english = glossOf(plain);
    const item = wordsOf(english);
    const completed =
      index === 0 && block.item && common.frame === "unclear" && completedTitle(common.titles[0] ?? [], item);
    const words = completed || item;
    // What follows the first sentence of a banned item is its reason or its remedy.
    const frame = index > 0 || completed ? undefined : common.frame;
    const statement = {
      ...common,
      titles: scope && index !== scope.at ? [scope.words, ...common.titles] : common.titles,
      text,
      words,
      glossed: english !== plain,
      earlier,
      frame,
      line,
      endLine: line + breaksIn(text),
    };
    if (!isLineByLine) earlier = [...earlier, ...words].slice(-60);
    return statement;
  });
}

/** A row reads as "key: value", except in a column that is titled as the right or the wrong way. */
function fromRow({ cells = [], header = [], text }: Block, common: Common): Statement[] {
  const columns = header.map(read);
  const frames = columns.map((title) => (title[0]?.cue === "contrast" ? "ban" : frameOfTitle(title)));
  if (frames.some(Boolean)) {
    return cells.flatMap((cell, index) => {
      const isWanted = /^(?:do|use|prefer|good|correct|replacement|instead|allowed|required|✅)/.test(
        columns[index]?.[0]?.text ?? "",
      );
      const frame = frames[index];
      if (frame !== "ban" && !isWanted) return [];
      const key = index > 0 && !frames[0] && cells.length > 2 ? `For ${glossOf(cells[0] ?? "")}, ` : "";
      return { ...common, text, frame, words: wordsOf(`${key}${glossOf(cell)}`) };
    });
  }
  const [key = "", value = "", ...rest] = cells.slice(0, 6).map(glossOf);
  const words = wordsOf(`${key}: ${value}${rest.length ? ` (${rest.join(", ")})` : ""}`);
  return [{ ...common, text, words, titles: [columns.slice(0, 2).flat(), ...common.titles] }];
}

/** A command says what it is for in its comment, or in the lead-in of a block that holds nothing else. */
function fromCommands(block: Block, common: Common): Statement[] {
  if (!SHELL.test(block.language ?? "") || common.frame) return [];
  const lines = block.text.split("\n").map((line) => line.trim());
  const isCommand = (line = "") => /^(?:\$ )?[a-z.][\w./\\-]*(?: [^`]*)?$/.test(line) && line.length < 200;
  const leadIn = block.leadIns.at(-1);
  return lines.flatMap((text, index) => {
    if (!isCommand(text)) return [];
    const [command = "", comment] = text.replace(/^\$ /, "").split(/\s+# /);
    const above = isCommand(lines[index + 1]) ? undefined : /^# (.*)/.exec(lines[index - 1] ?? "")?.[1];
    const purpose =
      comment ?? above ?? (lines.length === 1 && leadIn && introduces(leadIn) ? lastSentence(leadIn.text) : undefined);
    if (!purpose) return [];
    const line = (block.textLine ?? block.line) + index;
    const words = wordsOf(`${glossOf(purpose).replace(/[:：.]$/, "")}: \`${command}\``);
    return { ...common, text, words, line, endLine: line };
  });
}
