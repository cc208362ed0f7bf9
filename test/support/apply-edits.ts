import { expect } from "vitest";
import { audited } from "./review.js";

/** `files` after a finding's edits. */
export function applyEdits(files, edits) {
  const result = { ...files };
  for (const edit of edits.toSorted((a, b) => (b.line ?? 0) - (a.line ?? 0))) {
    if (edit.kind === "create") result[edit.path] = `${edit.lines.join("\n")}\n`;
    if (edit.kind === "rename") result[edit.to] = result[edit.path];
    if (edit.kind === "rename") result[edit.path] = null;
    if (edit.kind === "replace") {
      const lines = result[edit.path].split("\n");
      result[edit.path] = lines.toSpliced(edit.line - 1, edit.endLine - edit.line + 1, ...edit.lines).join("\n");
    }
  }
  return result;
}

/** Applies a finding's edits, asserts that its check is then silent, and gives the files. */
export async function mended(files, { check, edits }) {
  expect(edits).toBeDefined();
  const result = applyEdits(files, edits);
  expect(await audited(check, result)).toEqual([]);
  return result;
}
