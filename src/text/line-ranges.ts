export interface LineRange {
  line: number;
  endLine: number;
}

/** The text of these ranges. One that is given twice counts once. */
export function textOfLines(ranges: readonly LineRange[], lines: readonly string[]): string {
  const distinct = new Map(ranges.map((range) => [range.line, range]));
  return [...distinct.values()].flatMap(({ line, endLine }) => lines.slice(line - 1, endLine)).join("\n");
}
