import type { Edit } from "../../edits/edit.js";
import type { Finding } from "../../review/result.js";
import { code, fenced } from "../../text/quote.js";

const MOST_BYTES = 20_000;
const MOST_EDITS = 10;

/** Committing a suggestion must fix the finding, so it is offered only for a single edit that covers the faulty line. */
export function suggestionFor({ path, line, onBase, edits = [], suggestion }: Finding) {
  const [edit, ...others] = suggestion
    ? [{ kind: "replace" as const, path, line, endLine: line, lines: [suggestion] }]
    : edits;
  if (edit?.kind !== "replace" || others.length || edit.path !== path || onBase) return undefined;
  const text = edit.lines.join("\n");
  const block = fenced(text, "suggestion");
  // Quoting can alter text, and it turns one blank line into an empty block, which deletes the lines.
  const isExact = block.split("\n").length - 2 === edit.lines.length && block.includes(`\n${text}`);
  const fits = isExact && edit.line <= line && line <= edit.endLine && Buffer.byteLength(block) <= MOST_BYTES;
  return fits ? { block, first: edit.line, last: edit.endLine } : undefined;
}

/** A fix that is no suggestion, as steps to follow by hand. Empty when it is too long to help. */
export function editsText(edits: readonly Edit[] = []): string {
  const text = edits.map(stepText).join("\n\n");
  return edits.length > MOST_EDITS || Buffer.byteLength(text) > MOST_BYTES ? "" : text;
}

function stepText(edit: Edit): string {
  const path = code(edit.path);
  if (edit.kind === "rename") return `Rename ${path} to ${code(edit.to)}.`;
  const block = fenced(edit.lines.join("\n"));
  if (edit.kind === "create") return `Create ${path} with:\n\n${block}`;
  if (edit.endLine < edit.line) return `Before line ${edit.line} of ${path}, add:\n\n${block}`;
  const lines = edit.endLine > edit.line ? `lines ${edit.line} to ${edit.endLine}` : `line ${edit.line}`;
  return edit.lines.length ? `Replace ${lines} of ${path} with:\n\n${block}` : `Delete ${lines} of ${path}.`;
}
