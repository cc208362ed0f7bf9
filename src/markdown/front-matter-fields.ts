import { stringsIn } from "../snapshot/settings-file.js";
import { splitGlobs } from "../text/braces.js";

export interface Field {
  value: unknown;
  line: number;
  endLine: number;
}

export type Fields = Map<string, Field>;

export const KEY_LINE = /^([A-Za-z_][\w-]*):(?:[ \t](.*))?$/;

/** The field as one trimmed string; "" when it is missing, a list or a map. */
export function textOf(field?: Field): string {
  const value = field?.value ?? "";
  return typeof value === "object" ? "" : String(value).trim();
}

/** The field as a switch, quoted or not; undefined when it is neither true nor false. */
export function flagOf(field?: Field): boolean | undefined {
  const word = textOf(field).toLowerCase();
  return word === "true" || word === "false" ? word === "true" : undefined;
}

/** The globs of a list or of a comma-separated string. */
export function globsOf(field?: Field): string[] {
  return stringsIn(field?.value).flatMap(splitGlobs);
}

export function unquote(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}

/** Reads keys line by line, for a block that is not YAML. */
export function looseFields(lines: readonly string[], firstLine: number): Fields {
  const fields: Fields = new Map();
  let field: Field | undefined;
  for (const [index, text] of lines.entries()) {
    const line = firstLine + index;
    const [, key, value = ""] = KEY_LINE.exec(text) ?? [];
    if (key) {
      field = { value: unquote(value.trim()).replace(/^[>|][+-]?$/, ""), line, endLine: line };
      fields.set(key, field);
    } else if (field && /^[\s-]/.test(text)) {
      const item = /^\s*- (.*)/.exec(text)?.[1]?.trim();
      if (item && field.value === "") field.value = [];
      if (!Array.isArray(field.value)) field.value = `${field.value} ${text.trim()}`.trim();
      else if (item) field.value.push(unquote(item));
      field.endLine = line;
    }
  }
  return fields;
}
