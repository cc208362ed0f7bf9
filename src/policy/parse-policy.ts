import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { nearest } from "../text/nearest.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import { DEFAULT_POLICY, type ParsedPolicy, type PolicyProblem } from "./policy.js";
import { type KnownIds, policySchema } from "./schema.js";

/** Reads a policy file. Where it has problems, the top-level keys that are sound still count. */
export function parsePolicy(text: string, known: KnownIds): ParsedPolicy {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const problems: PolicyProblem[] = document.errors
    .slice(0, 1)
    .map(({ message, pos }) => ({ line: lineAt(pos[0]), what: `This is not valid YAML: ${code(message)}.` }));

  const data = dataOf(document);
  if (data instanceof Error) {
    const line = text.split("\n").findIndex((row) => /(^|[\s[,])\*/.test(row)) + 1 || 1;
    const what = `This is not valid YAML: ${code(data.message)}. A glob that starts with \`*\` needs quotes.`;
    return { policy: { ...DEFAULT_POLICY, ...modeOf(document) }, problems: [{ line, what }] };
  }

  const schema = policySchema(known);
  const issues = schema.safeParse(data).error?.issues ?? [];
  const described = issues.flatMap((issue) => describe(issue, schema, data));
  if (!problems.length) {
    problems.push(...described.map(({ path, what }) => ({ line: lineAt(offsetOf(document, path)), what })));
  }
  const unsound = new Set(described.map(({ path }) => path[0]));
  const sound = unsound.has(undefined) ? [] : Object.entries(data).filter(([key]) => !unsound.has(key));
  return { policy: { ...DEFAULT_POLICY, ...Object.fromEntries(sound) }, problems };
}

function dataOf(document: Document): object | Error {
  try {
    // A key with nothing under it, such as `checks:` above commented lines, means the default.
    return document.toJS({ reviver: (key, value) => (key !== "" && value === null ? undefined : value) }) ?? {};
  } catch (error) {
    // An alias that has no anchor, or that holds itself.
    if (error instanceof ReferenceError || error instanceof RangeError) return error;
    throw error;
  }
}

function modeOf(document: Document): { mode?: "advisory" } {
  return document.get("mode") === "advisory" ? { mode: "advisory" } : {};
}

type Path = readonly PropertyKey[];

function describe(issue: z.core.$ZodIssue, schema: z.ZodType, data: unknown): { path: Path; what: string }[] {
  const { path } = issue;
  const name = path.length ? code(path.filter((key) => typeof key === "string").join(".")) : "The policy";
  if (issue.code === "unrecognized_keys") {
    const noun = path.at(-1) === "checks" ? "check" : path.at(-1) === "agents" ? "agent" : "key";
    return issue.keys.map((key) => ({
      path: [...path, key],
      what: `${code(key)} is not a known ${noun}. The nearest is ${code(nearest(key, keysAt(schema, path)))}.`,
    }));
  }
  const value = path.reduce((inner, key) => Reflect.get(Object(inner), key), data);
  const found = code(typeof value === "string" ? value : String(JSON.stringify(value)), 60);
  if (issue.code === "invalid_value") {
    const options = issue.values.map(String);
    const hint =
      options.length > 5
        ? `The nearest valid value is ${code(nearest(String(value), options))}.`
        : `It takes ${listOf(
            options.map((option) => code(option)),
            "or",
          )}.`;
    return [{ path, what: `${name} cannot be ${found}. ${hint}` }];
  }
  const expected = issue.code === "invalid_type" ? KINDS[issue.expected] : undefined;
  return [{ path, what: `${name} cannot be ${found}. ${expected ? `It takes ${expected}` : issue.message}.` }];
}

const KINDS: Record<string, string> = {
  array: "a list",
  boolean: "`true` or `false`",
  int: "a whole number",
  number: "a whole number, written without separators",
  object: "keys with values",
  string: "text",
};

function keysAt(schema: z.core.$ZodType, path: Path): string[] {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (!(inner instanceof z.ZodObject)) return [];
  return path.length ? keysAt(inner.shape[String(path[0])], path.slice(1)) : Object.keys(inner.shape);
}

function offsetOf(document: Document, path: Path): number | undefined {
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.map(({ key }) => key).find((key) => isScalar(key) && String(key.value) === path.at(-1))
    : document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : undefined;
}
