import type { LoadedFile } from "../../agents/agent.js";
import { type Block, lineAt } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { textOf } from "../../markdown/front-matter-fields.js";
import { polarityOf } from "../../rules/prose/clauses.js";
import { frameOf } from "../../rules/prose/frames.js";
import { sentencesOf } from "../../rules/prose/sentences.js";
import { perBlob } from "../../snapshot/text-blob.js";

/** A sentence of prose, a row of a table or a line of code. */
export interface Sentence {
  text: string;
  line: number;
  /** The first line of its paragraph, list item or code block. */
  block: number;
  /** Its own words and those of its block, without layout. Text that is moved or rewrapped keeps one of them. */
  keys: [string, string];
  isComment?: boolean;
  isCode?: boolean;
}

const PROSE_FILE = /(?:\.(?:md|mdc|mdx|markdown|txt)|(?:^|\/)\.?[^./]+)$/i;
const IMPORT_LINE = /^[ \t]*@\S+[ \t]*$/gm;
const MOST_SPLIT = 5_000;

export function isProse(path: string): boolean {
  return PROSE_FILE.test(path);
}

/** What one agent gets of a file, or of that excerpt of it. */
export function sentencesSent({ path, blob, text, body = text, cut }: LoadedFile, part = blob): Sentence[] {
  if (isProse(path)) {
    const hasComments = body.includes("<!--");
    const isSent = ({ line, isComment }: Sentence) => line < (cut?.line ?? Infinity) && (hasComments || !isComment);
    // Of a rule that the model must ask for, the description comes first.
    const description = body === text ? [] : linesIn(textOf(frontMatterOf(blob).fields.get("description")), 1);
    return [...description, ...proseOf(part).filter(isSent)];
  }
  // The text may be one value of a settings file.
  const [opening = ""] = body.trimStart().split("\n", 1);
  const first = blob.lines.findIndex((line) => line.includes(opening)) + 1;
  return linesIn(body.trimStart(), first || 1).map((sentence) => ({ ...sentence, block: sentence.line }));
}

export const proseOf = perBlob((blob) => documentOf(blob).blocks.flatMap(sentencesIn));

function sentencesIn(block: Block): Sentence[] {
  const { kind, line, spans, headings, leadIns } = block;
  if (kind === "code") return linesIn(block.text, block.textLine ?? line);
  if (kind === "heading" && (block.text.split(" ").length < 3 || polarityOf(block.text) !== "forbids")) return [];
  const text = block.text.replace(IMPORT_LINE, (found) => " ".repeat(found.length));
  // An item that moves under "Never" means the opposite.
  const title = leadIns.at(-1) ?? headings.at(-1);
  const frame =
    title && title.text.length < 80 && frameOf([title.text]) === "ban" ? `${title.text.replace(/:$/, "")}: ` : "";
  const keyBetween = (start: number, end: number) => {
    const links = spans.filter((span) => span.kind === "link" && start <= span.start && span.start < end);
    return [frame && "ban", keyOf(text.slice(start, end)), ...links.map(({ value }) => value)].join(" ");
  };
  const [whole, isComment] = [keyBetween(0, text.length), kind === "html" && text.startsWith("<!--")];
  const parts = kind === "row" || text.length > MOST_SPLIT ? [{ text, start: 0, end: text.length }] : sentencesOf(text);
  return parts
    .filter((part) => saysSomething(part.text))
    .map((part) => ({
      text: (part.start ? "" : frame) + part.text,
      line: lineAt(block, part.start),
      block: line,
      keys: [keyBetween(part.start, part.end), whole],
      isComment,
    }));
}

function linesIn(text: string, block: number): Sentence[] {
  return text.split("\n").flatMap((words, index): Sentence[] => {
    const key = ` ${keyOf(words)}`;
    return saysSomething(words)
      ? [{ text: words.trim(), line: block + index, block, keys: [key, key], isCode: true }]
      : [];
  });
}

function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text) && !/^<\/?[\w-]+>$/.test(text.trim());
}

// Chinese and Japanese wrap without a space.
function keyOf(text: string): string {
  return text
    .replaceAll("`", "")
    .replace(/\s+/g, " ")
    .replace(/(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff])/g, "")
    .trim()
    .replace(/[.。]$/, "");
}
