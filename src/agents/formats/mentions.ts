// Finding `@path` in Markdown. Agents differ in what they take for code, and in where a path starts and ends.
import type { Nodes } from "mdast";
import { documentOf } from "../../markdown/document.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { lineCounter } from "../../text/lines.js";
import type { Mention } from "../source.js";

/** The blob's text with what the agent does not search blanked out. Lines hold. Sections that fail the test may be blank too. */
export type View = (blob: TextBlob, mayMention: (text: string) => boolean) => string;

// Every view finds an `@` only after one of these, so most text is spared the parse.
const LOOSE_AT = /(?<![A-Za-z0-9`])@\S/;

/** `pattern` is global and captures the path, which `clean` may shorten or, by giving "", refuse. */
export function mentions(view: View, pattern: RegExp, clean = (path: string) => path): (blob: TextBlob) => Mention[] {
  const mayMention = (text: string) => text.search(pattern.source.includes("@") ? LOOSE_AT : pattern) >= 0;
  return perBlob((blob) => {
    if (!mayMention(blob.text)) return [];
    const text = view(blob, mayMention);
    const lineOf = lineCounter(text);
    return [...text.matchAll(pattern)].flatMap(({ 1: path = "", index }) => {
      const written = clean(path);
      return written ? { written, line: lineOf(index) } : [];
    });
  });
}

export const everything: View = ({ text }) => text;

export const outsideBackticks: View = ({ text }) => text.replace(/(`{1,16})[\s\S]*?\1/g, (code) => fill(code, "`"));

export const outsideCode: View = (blob, mayMention) =>
  masked(excerptOutsideCode(blob, mayMention), ({ type }) => type === "code" || type === "inlineCode");

export const outsideFences: View = (blob, mayMention) =>
  masked(
    excerptOutsideCode(blob, mayMention),
    ({ type }, source) => type === "inlineCode" || (type === "code" && /^[`~]/.test(source)),
  );

/** Only running text: markup, code and HTML count as white space. */
export const proseOnly: View = (blob, mayMention) => {
  const { body, root } = documentOf(excerptOutsideCode(blob, mayMention));
  let [text, from] = ["", 0];
  for (const [start, end] of rangesOf(root, body, ({ type }) => type === "text")) {
    text += fill(body.slice(from, start), " ") + body.slice(start, end);
    from = end;
  }
  return text;
};

const MISWRITTEN = /(?:(?<=[("':（：])@|(?<!\S)@(?:import|include) +["']?)([\w./-]{1,300}\.md)\b/g;
const miswrittenInProse = mentions(proseOnly, MISWRITTEN);

/** `(@a.md)`, `See:@a.md` and `@import a.md`, for agents that want white space and then the path. */
export const miswritten = perBlob((blob) => (blob.text.search(MISWRITTEN) < 0 ? [] : miswrittenInProse(blob)));

export function withoutTrailing(characters: string, path: string): string {
  let end = path.length;
  while (end > 0 && characters.includes(path.charAt(end - 1))) end -= 1;
  return path.slice(0, end);
}

/** Most `@` stand in code spans, which need no parser where each line closes its own. */
function excerptOutsideCode(blob: TextBlob, mayMention: (text: string) => boolean): TextBlob {
  const isPlain = (line: string) => line.split("`").length % 2 === 1 && !/``|\\`/.test(line);
  const mayBeInProse = (paragraph: string) =>
    mayMention(paragraph) && (!paragraph.split("\n").every(isPlain) || mayMention(paragraph.replace(/`[^`]*`/g, "`")));
  return excerptOf(blob, (text) => mayMention(text) && text.split(/\n(?=\n|[-*] )/).some(mayBeInProse));
}

type NodeTest = (node: Nodes, source: string) => boolean;

function masked(blob: TextBlob, isHidden: NodeTest): string {
  const { body, root } = documentOf(blob);
  let [text, from] = ["", 0];
  for (const [start, end] of rangesOf(root, body, isHidden)) {
    text += body.slice(from, start) + fill(body.slice(start, end), "`");
    from = end;
  }
  return text + body.slice(from);
}

function rangesOf(node: Nodes, body: string, test: NodeTest): [number, number][] {
  const [start, end] = [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
  if (test(node, body.slice(start, end))) return [[start, end]];
  return "children" in node ? node.children.flatMap((child) => rangesOf(child, body, test)) : [];
}

function fill(text: string, character: string): string {
  return text.replace(/[^\n]+/g, character);
}
