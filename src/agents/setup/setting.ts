import type { JSONPath } from "jsonc-parser";
import * as z from "zod/mini";
import { tableAt } from "../../snapshot/settings-file.js";
import type { Flaw, Problem } from "./setup.js";

/** Built by `lazily`, since most repositories have few of these files. */
export type Schema = () => z.ZodMiniType;

export function optionalKeys<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.partial(z.object(shape));
}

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

  flaw(problem: Problem, loses: Flaw["loses"] = "entry", name = this.name): Flaw {
    return { kind: "flaw", line: this.line, loses, name, problem };
  }

  /** Where it departs from a schema. */
  mismatches(schema: Schema, loses: Flaw["loses"]): Flaw[] {
    const issues = this.isSet ? (schema().safeParse(this.value, { error: expectation }).error?.issues ?? []) : [];
    return issues.map(({ path, message: expected }) => {
      const setting = this.get(...path.filter((key) => typeof key !== "symbol"));
      return setting.flaw({ is: setting.isSet ? "bad-value" : "missing-key", expected }, loses);
    });
  }
}

export const MAX_DEPTH = 8;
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
