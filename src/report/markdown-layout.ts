import { plural } from "../text/wording.js";
import { type Column, titleOf } from "./terminal-layout.js";

/** A part of the report whose last blocks can be left out. One without blocks is not shown. */
export interface Section {
  title?: string;
  /** The label under which it is closed until the reader opens it. */
  fold?: string;
  blocks: string[];
  /** Short, and so given room before all others. */
  isKept?: boolean;
}

export function folded(label: string, blocks: readonly string[]): string[] {
  return [`<details><summary>${label}</summary>`, ...blocks, "</details>"];
}

export function withinLimit(maxBytes: number, sections: Section[]): string {
  const roomForTitles = 600;
  const sizeOf = (block: string) => Buffer.byteLength(block) + 2;
  const reserved = sections.flatMap(({ blocks, isKept }) => (isKept ? blocks : []));
  let room = reserved.reduce((left, block) => left - sizeOf(block), maxBytes - roomForTitles);
  let leftOut = 0;
  const parts = sections.flatMap(({ title, fold, blocks, isKept }) => {
    const present = blocks.filter(Boolean);
    const kept = present.filter((block) => {
      if (!isKept) room -= sizeOf(block);
      return isKept || room >= 0;
    });
    leftOut += present.length - kept.length;
    if (!kept.length) return [];
    return fold ? folded(fold, kept) : [...(title ? [`#### ${title}`] : []), ...kept];
  });
  const overflow = `Left out for length: ${plural(leftOut, "more entry", "more entries")}. \`context-review diff\` prints them all.`;
  return [...parts, ...(leftOut ? [overflow] : [])].join("\n\n");
}

export function table(columns: readonly Column[], rows: readonly string[][]): string {
  // A backslash before a bar would cancel the escape, and inside a table's code span it cannot be escaped itself.
  const escaped = (cell: string) => cell.replace(/\\(?=\|)/g, "\\ ").replaceAll("|", "\\|");
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(titleOf)),
    line(columns.map((column) => (typeof column === "string" ? "---" : "--:"))),
    ...rows.map((row) => line(row.map(escaped))),
  ].join("\n");
}
