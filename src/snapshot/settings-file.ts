import { type ParseError, parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { type Document, isCollection, parseDocument, visit } from "yaml";
import { lineOfOffset } from "../text/lines.js";
import { perBlob, type TextBlob } from "./text-blob.js";

export type Table = Record<string, unknown>;

/** Each gives undefined for a file that does not parse, which then proves nothing. */
export const jsonOf = reader((text) => {
  const errors: ParseError[] = [];
  const value: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
  return errors.length ? undefined : value;
});
export const tomlOf = reader((text) => parseToml(text));
export const yamlOf = reader((text) => {
  // Looking for a repeated key takes time with the square of their number.
  const document = parseDocument(text, { logLevel: "error", merge: true, uniqueKeys: false });
  return document.errors.length || holdsItself(document) ? undefined : document.toJS();
});

/** Whether an alias stands inside the value that it names. A walk through such a value does not end. */
export function holdsItself(document: Document): boolean {
  let found = false;
  visit(document, {
    Alias(_key, { source }, above) {
      found ||= above.some((node) => isCollection(node) && node.anchor === source);
    },
  });
  return found;
}

export function parserFor(path: string) {
  return path.endsWith(".toml") ? tomlOf : /\.ya?ml$/.test(path) ? yamlOf : jsonOf;
}

function reader(parse: (text: string) => unknown): (blob: TextBlob | undefined) => Table | undefined {
  const read = perBlob((blob) => {
    try {
      return blob.unread ? undefined : tableAt(parse(blob.text));
    } catch {
      return undefined;
    }
  });
  return (blob) => blob && read(blob);
}

export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((outer, key) => (isTable(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined), value);
}

export function tableAt(value: unknown, ...keys: string[]): Table | undefined {
  const found = valueAt(value, ...keys);
  return isTable(found) ? found : undefined;
}

/** A setting that is one string or a list of them. */
export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The line that sets the last of `keys`, each looked for after the one before it. It serves JSON, TOML and YAML. */
export function lineOfKey({ text }: TextBlob, ...keys: string[]): number {
  let offset = 0;
  // An empty key is found at every offset, even past the end.
  for (const key of keys.filter(Boolean)) {
    let at = text.indexOf(key, offset);
    while (at >= 0 && !isKeyAt(text, at, key.length)) at = text.indexOf(key, at + 1);
    if (at >= 0) offset = at + key.length;
  }
  return lineOfOffset(text, offset);
}

function isKeyAt(text: string, at: number, length: number): boolean {
  const after = text.slice(at + length, at + length + 40);
  return /^[\s"'.[{,]?$/.test(text[at - 1] ?? "") && /^(?:["'] *[:=]| *=|:\s|:$|[.\]])/.test(after);
}
