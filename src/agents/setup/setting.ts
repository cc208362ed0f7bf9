import { type JSONPath, type ParseError, parse, stripComments, visit } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import type * as z from "zod";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { lineOfKey, tableAt } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { lineOfOffset } from "../../text/lines.js";
import type { Fault, Flaw } from "./setup.js";

/** One value in a settings file, which knows its place there. A key that is not set has the value undefined. */
export class Setting {
  constructor(
    readonly value: unknown,
    private readonly lineAt: (keys: JSONPath) => number | undefined = () => 1,
    readonly keys: JSONPath = [],
  ) {}

  get(...keys: JSONPath): Setting {
    const inside = (outer: unknown, key: string | number): unknown =>
      typeof outer === "object" && outer && Object.hasOwn(outer, key) ? Reflect.get(outer, key) : undefined;
    return new Setting(keys.reduce(inside, this.value), this.lineAt, [...this.keys, ...keys]);
  }

  get members(): Setting[] {
    return Object.keys(tableAt(this.value) ?? {}).map((key) => this.get(key));
  }

  get items(): Setting[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.get(index)) : [];
  }

  /** Itself if it is a string, or else the strings in its list. */
  get strings(): Setting[] {
    return [this, ...this.items].filter(({ text }) => text);
  }

  get text(): string {
    return typeof this.value === "string" ? this.value : "";
  }

  get isSet(): boolean {
    return this.value !== undefined;
  }

  get key(): string {
    return String(this.keys.at(-1) ?? "");
  }

  /** Its keys without positions in lists, which other edits shift. */
  get name(): string {
    return this.keys.filter((key) => typeof key === "string").join(".");
  }

  /** Its own, or that of the nearest value around it. */
  get line(): number {
    return this.keys.map((_, index) => this.lineAt(this.keys.slice(0, index + 1))).findLast(Boolean) ?? 1;
  }

  /** The same for any order of keys and any layout. */
  get canonical(): string {
    if (typeof this.value !== "object" || this.keys.length > MAX_DEPTH) return this.text || typeOrValue(this.value);
    const members = this.members.map(({ key, canonical }) => [key, canonical]).sort();
    return JSON.stringify([...members, ...this.items.map(({ canonical }) => canonical)]);
  }

  flaw(fault: Fault, loses: Flaw["loses"] = "entry", name = this.name): Flaw {
    return { kind: "flaw", line: this.line, loses, name, fault };
  }

  /** Where it departs from a schema. */
  mismatches(schema: z.ZodType, loses: Flaw["loses"]): Flaw[] {
    const issues = this.isSet ? (schema.safeParse(this.value, { error: expectation }).error?.issues ?? []) : [];
    return issues.map(({ path, message: expected }) => {
      const setting = this.get(...path.filter((key) => typeof key !== "symbol"));
      return setting.flaw({ is: setting.isSet ? "bad-value" : "missing-key", expected }, loses);
    });
  }
}

const MAX_DEPTH = 8;
const MAX_SEARCHED_BYTES = 65_536;
const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "`true` or `false`",
  number: "a number",
  string: "a string",
};

function typeOrValue(value: unknown): string {
  return typeof value === "object" ? typeof value : String(value);
}

function expectation(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "invalid_type") return TYPE_NAMES[issue.expected] ?? "an object";
  return issue.code === "invalid_value" ? `one of \`${issue.values.join("`, `")}\`` : "another value";
}

/** `root` is what the author meant, as far as it can be read. */
export type Syntax = (blob: TextBlob) => { root: Setting; error?: Pick<Flaw, "line" | "fault">; repeats?: Flaw[] };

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

function jsonError(text: string, offset: number): Pick<Flaw, "line" | "fault"> {
  const before = stripComments(text.slice(0, offset), " ").trimEnd();
  const isComma = before.endsWith(",") && /[\]}]/.test(text.charAt(offset));
  const cause = isComma ? "trailing comma" : /^\/[/*]/.test(text.slice(offset)) ? "comment" : undefined;
  const line = lineOfOffset(text, isComma ? before.length : offset);
  return { line, fault: { is: "syntax", language: "JSON", cause } };
}

export const toml: Syntax = (blob) => {
  try {
    return { root: searchedFor(parseToml(blob.text, { integersAsBigInt: "asNeeded" }), blob) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { root: new Setting(undefined), error: { line: error.line, fault: { is: "syntax", language: "TOML" } } };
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
