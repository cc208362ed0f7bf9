// Reads a settings file with the place of each value, and with the first error that the agent's own parser would meet.
import { type JSONPath, type ParseError, parse, stripComments, visit } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { lineOfKey } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { lineOfOffset } from "../../text/lines.js";
import { MAX_DEPTH, Setting } from "./setting.js";
import type { Flaw } from "./setup.js";

const MAX_SEARCHED_BYTES = 65_536;

/** `root` is what the author meant, as far as it can be read. */
export type Syntax = (blob: TextBlob) => { root: Setting; error?: Pick<Flaw, "line" | "problem">; repeats?: Flaw[] };

export const strictJson = json({ comments: false, trailingCommas: false });
export const jsonWithComments = json({ comments: true, trailingCommas: false });
export const jsonc = json({ comments: true, trailingCommas: true });

function json(allows: { comments: boolean; trailingCommas: boolean }): Syntax {
  const options = { disallowComments: !allows.comments, allowTrailingComma: allows.trailingCommas };
  return ({ text }) => {
    const errors: ParseError[] = [];
    try {
      const { lines, repeats } = placesIn(text);
      parse(text, errors, { ...options, allowEmptyContent: true });
      const root = new Setting(parse(text), (keys) => lines.get(JSON.stringify(keys)));
      return { root, repeats, error: errors[0] && jsonError(text, errors[0].offset) };
    } catch (error) {
      // Nesting that overflows the parser's stack.
      if (error instanceof RangeError) return { root: new Setting(undefined), error: jsonError(text, 0) };
      throw error;
    }
  };
}

function placesIn(text: string) {
  const lines = new Map<string, number>();
  const repeats: Flaw[] = [];
  const note = (line: number, path: JSONPath) => {
    if (typeof path.at(-1) === "number") lines.set(JSON.stringify(path), line + 1);
    return path.length < MAX_DEPTH;
  };
  const seen: Set<string>[] = [];
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => seen.push(new Set()) > 0 && note(line, path()),
    onObjectEnd: () => void seen.pop(),
    onArrayBegin: (_offset, _length, line, _column, path) => note(line, path()),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void note(line, path()),
    onObjectProperty(key, _offset, _length, line, _column, path) {
      const keys = [...path(), key];
      if (seen.at(-1)?.has(key)) repeats.push(new Setting(key, () => line + 1, keys).flaw({ is: "repeated-key" }));
      seen.at(-1)?.add(key);
      lines.set(JSON.stringify(keys), line + 1);
    },
  });
  return { lines, repeats };
}

function jsonError(text: string, offset: number): Pick<Flaw, "line" | "problem"> {
  const before = stripComments(text.slice(0, offset), " ").trimEnd();
  const isComma = before.endsWith(",") && /[\]}]/.test(text.charAt(offset));
  const cause = isComma ? "trailing comma" : /^\/[/*]/.test(text.slice(offset)) ? "comment" : undefined;
  const line = lineOfOffset(text, isComma ? before.length : offset);
  return { line, problem: { is: "syntax", language: "JSON", cause } };
}

export const toml: Syntax = (blob) => {
  try {
    return { root: searchedFor(parseToml(blob.text, { integersAsBigInt: "asNeeded" }), blob) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { root: new Setting(undefined), error: { line: error.line, problem: { is: "syntax", language: "TOML" } } };
  }
};

export const frontMatter: Syntax = (blob) => {
  const fields = [...frontMatterOf(blob).fields].map(([key, { value }]) => [key, value]);
  return { root: searchedFor(Object.fromEntries(fields), blob) };
};

// These parsers give no positions, so each key is looked for in the text, which only a small file can afford.
function searchedFor(value: unknown, blob: TextBlob): Setting {
  const lineAt = (keys: JSONPath) => lineOfKey(blob, ...keys.filter((key) => typeof key === "string"));
  return new Setting(value, blob.size > MAX_SEARCHED_BYTES ? undefined : lineAt);
}
