import type { Edit } from "../../checks/check.js";
import { code, fenced } from "../../text/quote.js";

const MOST_BYTES = 20_000;
const MOST_EDITS = 10;

/** Undefined if quoting would alter the text, since committing the block would then write the altered text. */
export function suggestionOf(lines: readonly string[]): string | undefined {
  const text = lines.join("\n");
  const block = fenced(text, "suggestion");
  // An empty block deletes the lines, which is not the same as leaving one blank line.
  const isExact = block.split("\n").slice(1, -1).length === lines.length && block.includes(`\n${text}`);
  return isExact && Buffer.byteLength(block) <= MOST_BYTES ? block : undefined;
}

/** A fix that is no suggestion, as steps to follow by hand. Empty when it is too long to help. */
export function editsText(edits: readonly Edit[] = []): string {
  const text = edits.map(stepText).join("\n\n");
  return edits.length > MOST_EDITS || Buffer.byteLength(text) > MOST_BYTES ? "" : text;
}

function stepText(edit: Edit): string {
  const path = code(edit.path);
  if (edit.kind === "rename") return `Rename ${path} to ${code(edit.to)}.`;
  if (edit.kind === "delete") return `Delete ${path}.`;
  const block = fenced(edit.lines.join("\n"));
  if (edit.kind === "create") return `Create ${path} with:\n\n${block}`;
  if (edit.endLine < edit.line) return `Before line ${edit.line} of ${path}, add:\n\n${block}`;
  const lines = edit.endLine > edit.line ? `lines ${edit.line} to ${edit.endLine}` : `line ${edit.line}`;
  return edit.lines.length ? `Replace ${lines} of ${path} with:\n\n${block}` : `Delete ${lines} of ${path}.`;
}
