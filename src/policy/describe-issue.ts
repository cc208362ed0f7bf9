import * as z from "zod/mini";
import { nearest } from "../text/nearest.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";

export type KeyPath = readonly PropertyKey[];

const NUMBER = "a whole number of tokens, such as `10000` or `10k`";
const KINDS: Record<string, string> = { int: NUMBER, number: NUMBER, string: "a path or a glob" };
const LACKS_SPACE = /^[\w-]+(?::\S| ?=)/;
const SPACE_HINT = "Write a colon and a space between a key and its value.";

/** What is wrong, in the writer's terms, with the key or item that it is wrong at. */
export function describeIssue(issue: z.core.$ZodIssue, schema: z.ZodMiniType, data: unknown) {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ path: [...path, key], what: unknownKey(key, path, schema) }));
  }
  if (issue.code === "invalid_key") return [{ path, what: unknownKey(String(path.at(-1)), path.slice(0, -1), schema) }];
  const name = path.length ? code(path.filter((key) => typeof key === "string").join(".")) : "The policy";
  const value = path.reduce((inner, key) => (typeof inner === "object" ? Object(inner)[key] : inner), data);
  const written = typeof value === "object" ? JSON.stringify(value) : String(value);
  return [{ path, what: `${name} cannot be ${code(written, 60)}. ${hintFor(issue, written)}` }];
}

function unknownKey(key: string, path: KeyPath, schema: z.ZodMiniType): string {
  const noun = path.at(-1) === "checks" ? "check" : path.at(-1) === "agents" ? "agent" : "key";
  const home = ["budget", "checks"].find((parent) => !path.length && keysAt(schema, [parent]).includes(key));
  const hint = LACKS_SPACE.test(key)
    ? SPACE_HINT
    : home
      ? `Indent it under ${code(home)}.`
      : key.includes(".")
        ? "Write each part as a key under the one before it."
        : `The nearest is ${code(nearest(key, keysAt(schema, path)))}.`;
  return `${code(key)} is not a known ${noun}. ${hint}`;
}

function hintFor(issue: z.core.$ZodIssue, written: string): string {
  if (LACKS_SPACE.test(written)) return SPACE_HINT;
  if (issue.code === "invalid_value") {
    const options = issue.values.map(String);
    if (options.length > 5) return `The nearest valid value is ${code(nearest(written, options))}.`;
    const quoted = options.map((option) => code(option));
    return `It takes ${listOf(quoted, "or")}.`;
  }
  if (issue.code !== "invalid_type") return `${issue.message}.`;
  const kind = KINDS[issue.expected] ?? "keys with values";
  const isAmbiguous = kind === NUMBER && /^\d+[.,]/.test(written);
  return `${isAmbiguous ? "Its separator can mean thousands or decimals. " : ""}It takes ${kind}.`;
}

function keysAt(schema: z.core.$ZodType | undefined, path: KeyPath): string[] {
  if (schema instanceof z.ZodMiniOptional) return keysAt(schema.def.innerType, path);
  if (schema instanceof z.ZodMiniPipe) return keysAt(schema.def.out, path);
  if (schema instanceof z.ZodMiniEnum) return schema.options.map(String);
  if (schema instanceof z.ZodMiniRecord)
    return keysAt(path.length ? schema.def.valueType : schema.def.keyType, path.slice(1));
  if (!(schema instanceof z.ZodMiniObject)) return [];
  return path.length ? keysAt(schema.shape[String(path[0])], path.slice(1)) : Object.keys(schema.shape);
}
