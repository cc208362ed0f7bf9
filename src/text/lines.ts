export interface LineRange {
  line: number;
  endLine: number;
}

/** The text of these ranges. One that is given twice counts once. */
export function textOfLines(ranges: readonly LineRange[], lines: readonly string[]): string {
  const distinct = new Map(ranges.map((range) => [range.line, range]));
  return [...distinct.values()].flatMap(({ line, endLine }) => lines.slice(line - 1, endLine)).join("\n");
}

export function lineNumbersOf({ line, endLine }: LineRange): number[] {
  return Array.from({ length: endLine - line + 1 }, (_, index) => line + index);
}

/** Gives the line of each offset in one pass over the text, so the offsets must not fall. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  let [line, nextBreak] = [firstLine, text.indexOf("\n")];
  return (offset) => {
    for (; nextBreak >= 0 && nextBreak < offset; line += 1) nextBreak = text.indexOf("\n", nextBreak + 1);
    return line;
  };
}

export function lineOfOffset(text: string, offset: number): number {
  return lineCounter(text)(offset);
}
