import { stripVTControlCharacters } from "node:util";
import type { Colors } from "picocolors/types.js";
import { CODE_SPAN, visible } from "../text/quote.js";

export interface Terminal {
  width: number;
  colors: Colors;
}

/** A column's title, in every format. Figures are aligned to the right. */
export type Column = string | { figure: string };

export function titleOf(column: Column): string {
  return typeof column === "string" ? column : column.figure;
}

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/gu;

/** The columns that text fills on a screen. */
export function widthOf(text: string): number {
  const shown = stripVTControlCharacters(text);
  if (/^[ -~]*$/.test(shown)) return shown.length;
  return [...shown.replace(/\p{M}|\u200d/gu, "")].length + (shown.match(WIDE)?.length ?? 0);
}

/** One line of Markdown, wrapped to the width. With colour, code spans are tinted and lose their backticks. */
export function paragraph(markdown: string, { width, colors }: Terminal, indent = ""): string {
  const text = visible(markdown).replace(/[\n\t]/g, " ");
  const styled = colors.isColorSupported
    ? text.replace(CODE_SPAN, (_span, _ticks, inside: string) =>
        inside.trim().replace(/\S+/g, (word) => colors.cyan(word)),
      )
    : text;
  return wrapped(styled, width - indent.length)
    .map((line) => indent + line)
    .join("\n");
}

/** A word is never cut, so that a long path can still be copied or clicked. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let room = 0;
  for (const word of text.split(" ").filter(Boolean)) {
    const needed = widthOf(word);
    if (lines.length && needed < room) {
      lines[lines.length - 1] += ` ${word}`;
      room -= needed + 1;
    } else {
      lines.push(word);
      room = width - needed;
    }
  }
  return lines;
}

/** Aligned columns under dim titles. A cell with line breaks makes its row taller. */
export function table(columns: readonly Column[], rows: readonly string[][], { colors }: Terminal): string {
  const titles = columns.some(titleOf) ? [columns.map(titleOf).map((title) => title && colors.dim(title))] : [];
  const lines = [...titles, ...rows].flatMap((row) => {
    const cells = row.map((cell) => cell.split("\n"));
    const height = Math.max(...cells.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => cells.map((cell) => cell[line] ?? ""));
  });
  const widths = columns.map((_, index) => lines.reduce((most, line) => Math.max(most, widthOf(line[index] ?? "")), 0));
  const padded = (cell: string, index: number) => {
    const space = " ".repeat((widths[index] ?? 0) - widthOf(cell));
    return typeof columns[index] === "string" ? cell + space : space + cell;
  };
  return lines.map((line) => `  ${line.map(padded).join("  ")}`.trimEnd()).join("\n");
}

/** Blocks with a blank line between them. */
export function page(blocks: readonly (string | undefined | false)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** Plain text cut to a number of columns. */
export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (widthOf(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}
