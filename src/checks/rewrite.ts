import type { Edit } from "./check.js";
import type { ContextFile } from "./repository.js";

export interface Rewrite {
  line: number;
  /** Matches what is to be replaced, everywhere on the line. */
  find: RegExp;
  to: string;
}

// Anything else would need quoting that depends on where it stands.
const PLAIN_NAME = /^[\p{L}\d_./:@+[\] -]+$/u;

/** The edits that make all of these replacements, or none when one cannot be made. */
export function editsFor(file: ContextFile, rewrites: readonly (Rewrite | undefined)[]): Edit[] | undefined {
  const lines = new Map<number, string>();
  const distinct = new Map(rewrites.map((rewrite) => [`${rewrite?.line} ${rewrite?.find.source}`, rewrite]));
  for (const rewrite of distinct.values()) {
    const original = rewrite && file.blob.lines[rewrite.line - 1];
    if (!rewrite || !original || !PLAIN_NAME.test(rewrite.to) || original.search(rewrite.find) < 0) return undefined;
    const text = lines.get(rewrite.line) ?? original;
    lines.set(
      rewrite.line,
      text.replace(rewrite.find, () => rewrite.to),
    );
  }
  return [...lines].map(([line, text]) => ({ kind: "replace", path: file.path, line, endLine: line, lines: [text] }));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
