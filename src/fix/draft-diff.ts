import { structuredPatch } from "diff";
import type { Colors } from "picocolors/types.js";
import { oneLine } from "../report/inert.js";
import { decode } from "../text/decode.js";
import { visible } from "../text/quote.js";
import { redact } from "../text/secrets.js";
import type { Draft, DraftFile } from "./draft.js";

/** A unified diff to read, not to apply: hidden characters are spelt out, and secrets are masked. */
export function draftDiff({ files, originals }: Draft, colors: Colors): string {
  const kept = new Set([...files.values()].map((file) => file?.origin));
  return [
    ...[...files].flatMap(([path, file]) => {
      const before = file?.origin === undefined ? undefined : originals.get(file.origin);
      return file && (file !== before || file.origin !== path) ? fileDiff(before, { path, file }, colors) : [];
    }),
    ...[...originals].flatMap(([path, file]) => (kept.has(path) ? [] : fileDiff(file, undefined, colors))),
  ].join("\n");
}

function fileDiff(before: DraftFile | undefined, after: { path: string; file: DraftFile } | undefined, colors: Colors) {
  const textOf = (file?: DraftFile) => (file ? redact(decode(file.bytes)) : "");
  const { hunks } = structuredPatch("", "", textOf(before), textOf(after?.file), "", "", { context: 2 });
  const tint = (line: string) => (line[0] === "+" ? colors.green(line) : line[0] === "-" ? colors.red(line) : line);
  const range = (start: number, count: number) => `${count ? start : start - 1},${count}`;
  return [
    colors.bold(`--- ${before?.origin ? `a/${oneLine(before.origin)}` : "/dev/null"}`),
    colors.bold(`+++ ${after ? `b/${oneLine(after.path)}` : "/dev/null"}`),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      colors.cyan(`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`),
      ...lines.map((line) => tint(visible(line))),
    ]),
  ];
}
