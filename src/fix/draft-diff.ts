import { structuredPatch } from "diff";
import type { Colors } from "picocolors/types.js";
import { oneLine } from "../report/inert.js";
import { decode } from "../text/decode.js";
import { visible } from "../text/quote.js";
import { redact } from "../text/secrets.js";
import type { Draft, DraftFile } from "./draft.js";

/** A unified diff to read, not to apply: hidden characters are spelt out, and secrets are masked. */
export function draftDiff({ files }: Draft, colors: Colors): string {
  return [...files].flatMap(([path, file]) => (file ? fileDiff(path, file, colors) : [])).join("\n");
}

function fileDiff(path: string, { bytes, original }: DraftFile, colors: Colors): string[] {
  const [before, after] = [original ? redact(decode(original.bytes)) : "", redact(decode(bytes))];
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 2 });
  const tint = (line: string) => (line[0] === "+" ? colors.green(line) : line[0] === "-" ? colors.red(line) : line);
  const range = (start: number, count: number) => `${count ? start : start - 1},${count}`;
  return [
    colors.bold(`--- ${original ? `a/${oneLine(original.path)}` : "/dev/null"}`),
    colors.bold(`+++ b/${oneLine(path)}`),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      colors.cyan(`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`),
      ...lines.map((line) => tint(visible(line))),
    ]),
  ];
}
