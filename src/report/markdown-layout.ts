import { plural } from "../text/wording.js";

/** A part of the report whose last blocks can be left out. One without blocks is not shown. */
export interface Section {
  title?: string;
  /** The label under which it is closed until the reader opens it. */
  fold?: string;
  blocks: string[];
  /** Short, and so given room before all others. */
  isKept?: boolean;
}

export interface Column<Row> {
  title: string;
  right?: boolean;
  cell(row: Row): string;
}

export function folded(label: string, blocks: readonly string[]): string[] {
  return [`<details><summary>${label}</summary>`, ...blocks, "</details>"];
}

export function withinLimit(maxBytes: number, sections: Section[]): string {
  const roomForFrames = 600;
  const sizeOf = (block: string) => Buffer.byteLength(block) + 2;
  const reserved = sections.flatMap(({ blocks, isKept }) => (isKept ? blocks : []));
  let room = reserved.reduce((left, block) => left - sizeOf(block), maxBytes - roomForFrames);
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

export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  // A backslash before a bar would cancel the escape, and inside a table's code span it cannot be escaped itself.
  const escaped = (cell: string) => cell.replace(/\\(?=\|)/g, "\\ ").replaceAll("|", "\\|");
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(({ title }) => title)),
    line(columns.map(({ right }) => (right ? "--:" : "---"))),
    ...rows.map((row) => line(columns.map(({ cell }) => escaped(cell(row))))),
  ].join("\n");
}
