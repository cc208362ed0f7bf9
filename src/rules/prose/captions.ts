import { documentOf } from "../../markdown/document.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { frameOf } from "./frames.js";
import type { Statement } from "./statements.js";

const CAPTIONED = /^\s*# ([^\n`]{1,120})\n([^\n#`]{1,120})\s*$/;
const INSISTS = /\b(?:only|always|must|siempre)\b/i;

/** Code of one command, under a comment that insists on it, reads as "the comment: `the command`". Any other gives "". */
export function sentenceOfCode(code: string): string {
  const [, caption = "", command] = CAPTIONED.exec(code) ?? [];
  return INSISTS.test(caption) ? `${caption}: \`${command}\`` : "";
}

export function captionedCommandsOf(blob: TextBlob): Statement[] {
  return documentOf(blob).blocks.flatMap((block) => {
    const text = block.kind === "code" ? sentenceOfCode(block.text) : "";
    if (!text) return [];
    const titles = [...block.headings, ...block.leadIns].map(({ text }) => text.slice(-200)).reverse();
    const { line, endLine } = block;
    return { text, start: 0, end: block.text.length, line, endLine, block, titles, frame: frameOf(titles) };
  });
}
