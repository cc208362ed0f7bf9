import { isMap, isScalar, LineCounter, parseDocument } from "yaml";
import { holdsItself } from "../snapshot/settings-file.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { type Fields, KEY_LINE, looseFields } from "./front-matter-fields.js";

interface FrontMatter {
  /**
   * loose: YAML only once some values are quoted, as in `description: Use when: x`.
   * displaced: something stands above the opening dashes.
   */
  status: "absent" | "valid" | "loose" | "invalid" | "unclosed" | "displaced";
  /** What the author meant, whatever the status. Whether an agent gets it is that agent's affair. */
  fields: Fields;
  /** The line at fault, or of the opening dashes. */
  line: number;
  /** The text below a block that opens the file, or else the whole text. */
  body: string;
}

const FENCE = /^---[ \t]*$/;
const KNOWN_KEY = /^(name|description|paths|globs|applyTo|alwaysApply|trigger|inclusion|allowed-tools|argument-hint):/;
const MAX_BANNER_LINES = 20;

export const frontMatterOf = perBlob(({ text, lines }): FrontMatter => {
  const absent: FrontMatter = { status: "absent", fields: new Map(), line: 1, body: text };
  const open = openingIn(lines);
  if (open < 0) return absent;
  const close = lines.findIndex((line, index) => index > open && FENCE.test(line));
  if (open === 0 && close > 0) return { ...parseBlock(lines.slice(1, close)), body: lines.slice(close + 1).join("\n") };

  // Dashes are also a rule or a heading's underline, and a fence may show front matter as an example.
  const fencesIn = (part: string[]) => part.filter((line) => /^\s*(```|~~~)/.test(line)).length;
  const isExample = fencesIn(lines.slice(0, open)) % 2 === 1 && fencesIn(lines.slice(open)) > 0;
  if (isExample || !KNOWN_KEY.test(lines[open + 1] ?? "") || (open > 0 && close < 0)) return absent;
  const end = close < 0 ? lines.indexOf("", open) : close;
  const fields = looseFields(lines.slice(open + 1, end < 0 ? undefined : end), open + 2);
  return { status: open > 0 ? "displaced" : "unclosed", fields, line: open + 1, body: text };
});

/** The first dashes near the top, or those of a block that was appended to the file. */
function openingIn(lines: readonly string[]): number {
  const first = lines.slice(0, MAX_BANNER_LINES).findIndex((line) => FENCE.test(line));
  const last = lines.findLastIndex((line) => line.trim());
  if (first === 0 || (first > 0 && KNOWN_KEY.test(lines[first + 1] ?? "")) || !FENCE.test(lines[last] ?? ""))
    return first;
  return lines.findLastIndex((line, index) => index < last && FENCE.test(line));
}

function parseBlock(lines: string[]): Omit<FrontMatter, "body"> {
  const strict = parseYaml(lines);
  if (strict.fields) return { status: "valid", fields: strict.fields, line: 1 };
  const repaired = parseYaml(lines.map(repair));
  if (repaired.fields) return { status: "loose", fields: repaired.fields, line: strict.line };
  const fields = looseFields(lines, 2);
  return { status: fields.size ? "invalid" : "valid", fields, line: repaired.line };
}

function repair(line: string): string {
  const [, key, value = ""] = KEY_LINE.exec(line) ?? [];
  if (!key) return line.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length));
  return parseYaml([line]).fields ? line : `${key}: ${JSON.stringify(value.trim())}`;
}

function parseYaml(lines: string[]): { fields?: Fields; line: number } {
  const lineCounter = new LineCounter();
  const document = parseDocument(lines.join("\n"), { lineCounter, uniqueKeys: false, prettyErrors: false });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line + 1;
  if (document.errors[0]) return { line: lineAt(document.errors[0].pos[0]) };
  if (holdsItself(document)) return { line: 2 };
  if (!isMap(document.contents)) return document.contents ? { line: 2 } : { fields: new Map(), line: 1 };
  const fields: Fields = new Map();
  for (const { key, value } of document.contents.items) {
    if (!isScalar(key)) continue;
    const line = lineAt(key.range[0]);
    const endLine = Math.max(line, lineAt((value?.range[1] ?? 1) - 1));
    try {
      fields.set(String(key.value), { value: value?.toJS(document) ?? null, line, endLine });
    } catch {
      // An unquoted `**/*.ts` parses as an alias, and fails only here.
      const alias = lines.slice(line - 2, endLine - 1).findIndex((text) => /^\s*- +\*/.test(text));
      return { line: line + Math.max(alias, 0) };
    }
  }
  return { fields, line: 1 };
}

/** The line of the dashes that close the front matter, or 0 without any. */
export function closingLineOf({ lines }: TextBlob, openingLine = 1): number {
  return lines.findIndex((text, index) => index >= openingLine && text.trimEnd() === "---") + 1;
}
