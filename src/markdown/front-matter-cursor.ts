import { perBlob } from "../snapshot/text-blob.js";
import { lineOfOffset } from "../text/lines.js";
import { type Field, type Fields, unquote } from "./front-matter-fields.js";

/** Front matter as Cursor reads it: line by line, not as YAML. Undefined when Cursor finds no block. */
export const cursorFrontMatterOf = perBlob(({ text }): { fields: Fields; body: string } | undefined => {
  const open = text.length - text.trimStart().length;
  // The next three dashes end the block, even in the middle of a line.
  const close = text.startsWith("---", open) ? text.indexOf("---", open + 3) : -1;
  if (close < 0) return undefined;

  const fields: Fields = new Map();
  const firstLine = lineOfOffset(text, open);
  let list: Field | undefined;
  for (const [index, row] of text
    .slice(open + 3, close)
    .split("\n")
    .entries()) {
    const line = firstLine + index;
    const colon = row.indexOf(":");
    if (list && /^\s+- /.test(row)) {
      if (!Array.isArray(list.value)) list.value = [];
      (list.value as unknown[]).push(plainValue("", row.trim().slice(2)));
      list.endLine = line;
    } else if (colon >= 0 && !row.trimStart().startsWith("#")) {
      const key = row.slice(0, colon).trim();
      const field = { value: plainValue(key, row.slice(colon + 1)), line, endLine: line };
      fields.set(key, field);
      list = field.value === "" ? field : undefined;
    }
  }
  return { fields, body: text.slice(close + 3).trim() };
});

function plainValue(key: string, written: string): string | boolean {
  const comment = key === "description" ? -1 : written.indexOf(" #");
  const value = (comment < 0 ? written : written.slice(0, comment)).trim();
  return value === "true" || value === "false" ? value === "true" : unquote(value);
}
