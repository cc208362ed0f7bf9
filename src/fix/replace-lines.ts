import { isUtf8 } from "node:buffer";
import type { Edit } from "../checks/check.js";

type Replacement = Pick<Extract<Edit, { kind: "replace" }>, "line" | "endLine" | "lines">;

/** The line ending that a file starts with. */
export function lineEndingOf(bytes: Uint8Array): string {
  return /\r\n?|\n/.exec(Buffer.from(bytes).toString())?.[0] ?? "\n";
}

/**
 * Replaces ranges of lines that do not overlap, and keeps every other byte. An `endLine` before `line` inserts.
 * Undefined when the lines are not there, or the file is not UTF-8.
 */
export function replaceLines(bytes: Uint8Array, replacements: readonly Replacement[]): Uint8Array | undefined {
  if (!isUtf8(bytes)) return undefined;
  const whole = Buffer.from(bytes).toString();
  const mark = whole.startsWith("\uFEFF") ? "\uFEFF" : "";
  const usualEnding = lineEndingOf(bytes);
  const isOpenEnded = /[^\r\n]/.test(whole.slice(mark.length).slice(-1));
  const old: string[] =
    (whole.slice(mark.length) + (isOpenEnded ? usualEnding : "")).match(/[^\r\n]*(\r\n?|\n)/g) ?? [];
  const endingOf = (line = "") => /(\r\n?|\n)$/.exec(line)?.[0] ?? usualEnding;

  const pieces: string[] = [];
  let done = 0;
  for (const { line, endLine, lines } of replacements.toSorted((a, b) => a.line - b.line || a.endLine - b.endLine)) {
    if (line <= done || endLine < line - 1 || endLine > old.length) return undefined;
    const ending = (index: number) => endingOf(old[Math.min(line + index, endLine) - 1]);
    pieces.push(old.slice(done, line - 1).join(""), lines.map((text, index) => text + ending(index)).join(""));
    done = endLine;
  }
  const body = pieces.join("") + old.slice(done).join("");
  const text = mark + (isOpenEnded ? body.replace(/([^\r\n])(\r\n?|\n)$/, "$1") : body);
  return Buffer.from(text);
}
