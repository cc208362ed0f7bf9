import { bodyOf } from "../markdown/body.js";
import { perBlob } from "../snapshot/text-blob.js";
import { wordsOf } from "./prose/words.js";

/** The words of a line or block without what differs between editors: markers, emphasis, case, a final stop. */
export function keyOf(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/^[\s>]*([-*+]|\d+[.)])?\s+(\[[ x]\] )?|[*_`]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.。;]$/, "");
}

// Copies name the agent or file that they were made for, and are copies all the same.
const AGENT_NAME =
  /\b((agents?|claude|gemini|qwen|warp|copilot-instructions)\.md|claude( code)?|codex|cursor|(github )?copilot|gemini( cli)?|windsurf)\b|\.(agents|claude|codex|cursor|gemini)\//g;
const ANY_AGENT = "<agent>";

export function namesAnAgent(key: string): boolean {
  return key.includes(ANY_AGENT);
}

interface KeyedLine {
  line: number;
  /** The heading above it. */
  section: string;
}

/** The lines that say something, by key, each at its first place. It needs no parse, so it can pick the files that do. */
export const keyedLinesOf = perBlob(({ text }) => {
  const lines = new Map<string, KeyedLine>();
  let section = "";
  const body = bodyOf(text).replace(/<!--(?:(?!<!--)[\s\S])*?-->/g, (comment) => comment.replace(/[^\n]/g, ""));
  for (const [index, line] of body.split("\n").entries()) {
    const key = keyOf(line).replace(AGENT_NAME, ANY_AGENT);
    if (/^#+ /.test(key)) section = key.replace(/^#+ /, "");
    else if (/\p{L}/u.test(key) && !/^\s*(```|~~~|@\S+\s*$)/.test(line) && !lines.has(key)) {
      lines.set(key, { line: index + 1, section });
    }
  }
  return lines;
});

/** Whether one line reads as an edit of the other. */
export function isRewording(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), new Set(wordsOf(b))];
  return 2 * first.filter((word) => second.has(word)).length >= Math.max(first.length, second.size);
}
