import type { ContextFile } from "../context/repository.js";
import type { Place } from "../rules/caveats.js";
import { groupBy } from "../text/group.js";
import { escapeRegExp } from "../text/matches.js";
import type { Edit } from "./edit.js";

export interface Rewrite {
  line: number;
  /** Matches what is to be replaced, everywhere on the line. */
  find: RegExp;
  /** If set, only the matches at these offsets are replaced. */
  only?: number[];
  to: string;
}

// Anything else would need quoting that depends on where it stands.
const PLAIN_NAME = /^[\p{L}\d_./:@+[\] -]+$/u;
const MAX_LINE = 5_000;
const NOT_SHOWN = /\]\([^()]*\)|<!--.*?-->/g;

/** The edits that make all of these replacements, or none when one cannot be made. */
export function editsFor(file: ContextFile, rewrites: readonly (Rewrite | undefined)[]): Edit[] | undefined {
  if (!rewrites.every((rewrite) => rewrite !== undefined)) return undefined;
  const edits: Edit[] = [];
  for (const [line, group] of groupBy(rewrites, ({ line }) => line)) {
    const text = rewritten(file.blob.lines[line - 1] ?? "", group);
    if (text === undefined) return undefined;
    edits.push({ kind: "replace", path: file.path, line, endLine: line, lines: [text] });
  }
  return edits;
}

function rewritten(original: string, rewrites: Rewrite[]): string | undefined {
  if (original.length > MAX_LINE) return undefined;
  const replacements = new Map<number, { end: number; to: string }>();
  for (const { find, only, to } of rewrites) {
    const matches = [...original.matchAll(find)].filter(({ index }) => only?.includes(index) ?? true);
    if (!matches.length || !PLAIN_NAME.test(to)) return undefined;
    for (const { index, 0: old } of matches) replacements.set(index, { end: index + old.length, to });
  }
  let [text, from] = ["", 0];
  for (const [start, { end, to }] of [...replacements].sort(([a], [b]) => a - b)) {
    if (start < from) return undefined;
    text += original.slice(from, start) + to;
    from = end;
  }
  return text + original.slice(from);
}

/** Replaces `old` at this place and nowhere else on its line, where the same letters may mean something else. */
export function rewriteAt(
  { blob }: ContextFile,
  { block, start, line }: Place & { line: number },
  old: string,
  to: string,
): Rewrite | undefined {
  const raw = blob.lines[line - 1] ?? "";
  if (raw.length > MAX_LINE) return undefined;
  const find = new RegExp(escapeRegExp(old), "g");
  const offsetsIn = (text: string) => Array.from(text.matchAll(find), ({ index }) => index);
  const lineStart = block.text.lastIndexOf("\n", start) + 1;
  const shown = offsetsIn(block.text.slice(lineStart).split("\n", 1)[0] ?? "");

  const written = offsetsIn(block.kind === "code" ? raw : raw.replace(NOT_SHOWN, ({ length }) => " ".repeat(length)));
  const offset = shown.length === written.length ? written[shown.indexOf(start - lineStart)] : undefined;
  return offset === undefined ? undefined : { line, find, only: [offset], to };
}
