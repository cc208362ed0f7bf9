import { groupBy } from "../text/group.js";
import type { Edit, Replacement } from "./edit.js";

const LINE_ENDING = /\r\n?|\n/;

export function replacementsByPath(edits: readonly Edit[]) {
  return groupBy(
    edits.filter((edit) => edit.kind === "replace"),
    ({ path }) => path,
  );
}

/** The line ending that a text starts with. */
export function lineEndingOf(text: string): string {
  return LINE_ENDING.exec(text)?.[0] ?? "\n";
}

/**
 * Replaces ranges of lines and keeps all else: line endings, a byte-order mark, a missing final newline. An `endLine`
 * before `line` inserts. Undefined when the lines are not there or two ranges overlap.
 */
export function replaceLines(text: string, replacements: readonly Omit<Replacement, "kind" | "path">[]) {
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const usualEnding = lineEndingOf(text);
  const isOpenEnded = /[^\r\n]/.test(text.slice(mark.length).slice(-1));
  const old: string[] = (text.slice(mark.length) + (isOpenEnded ? usualEnding : "")).match(/[^\r\n]*(\r\n?|\n)/g) ?? [];
  const endingOf = (line = "") => LINE_ENDING.exec(line)?.[0] ?? usualEnding;

  const pieces: string[] = [];
  let done = 0;
  for (const { line, endLine, lines } of replacements.toSorted((a, b) => a.line - b.line || a.endLine - b.endLine)) {
    if (line <= done || endLine < line - 1 || endLine > old.length) return undefined;
    const ending = (index: number) => endingOf(old[Math.min(line + index, endLine) - 1]);
    pieces.push(old.slice(done, line - 1).join(""), lines.map((added, index) => added + ending(index)).join(""));
    done = endLine;
  }
  const body = pieces.join("") + old.slice(done).join("");
  return mark + (isOpenEnded ? body.replace(/([^\r\n])(\r\n?|\n)$/, "$1") : body);
}

/** A file's bytes as text that gives the same bytes back. */
export function exactText(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString();
}
