import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Document, isCollection, isMap, isNode, isScalar, LineCounter, parseDocument, Scalar, visit } from "yaml";
import { code } from "../text/quote.js";
import { describeIssue, type KeyPath } from "./describe-issue.js";
import type { PolicyFile, PolicyProblem, Setting } from "./policy.js";
import { type KnownIds, policySchema } from "./schema.js";

// Work on keys and on problems grows with the square of their number.
const MOST_BYTES = 64 * 1024;
const MOST_PROBLEMS = 50;

/** Reads a policy file. A value with a problem is left out, and the others still count. */
export function parsePolicy(bytes: Uint8Array, known: KnownIds): PolicyFile {
  if (bytes.length > MOST_BYTES) return unreadable("it is larger than 64 KiB");
  // YAML allows only plain spaces where editors and web pages put others.
  const text = legacyHookDecode(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ");
  if (text.includes("\0")) return unreadable("it is not text. Save it as UTF-8");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    uniqueKeys,
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const lineOf = (path: KeyPath) => lineAt(offsetOf(document, path));
  const data = dataOf(document, text);
  if (data instanceof Error) return unreadable(`it is not valid YAML, as ${code(data.message)}`);

  const schema = policySchema(known);
  const found = schema.safeParse(data).error?.issues.slice(0, MOST_PROBLEMS) ?? [];
  const issues = found.flatMap((issue) => describeIssue(issue, schema, data)).slice(0, MOST_PROBLEMS);
  const sound = schema.safeParse(issues.reduce((rest, { path }) => without(rest, path), data)).data ?? {};
  const settings = leavesOf(sound).map((leaf) => ({ ...leaf, line: lineOf(leaf.path) }));
  // What follows from a syntax error would only mislead.
  const [error] = document.errors;
  const problems: PolicyProblem[] = error
    ? [{ line: lineAt(error.pos[0]), what: `This is not valid YAML: ${code(error.message)}.` }]
    : issues.map(({ path, what }) => ({ line: lineOf(path), what }));
  return { settings: new Map(settings.map((setting) => [setting.path.join("."), setting])), problems };
}

// The parts of `{ ceiling: 1,000,000 }` are not yet joined when YAML compares keys.
function uniqueKeys(a: unknown, b: unknown): boolean {
  return isScalar(a) && isScalar(b) && typeof a.value === "string" && a.value === b.value;
}

function unreadable(reason: string): PolicyFile {
  return { settings: new Map(), problems: [{ line: 1, what: `The policy cannot be read: ${reason}.` }] };
}

function dataOf(document: Document, text: string): unknown {
  try {
    restoreMisreadValues(document, text);
    // A key with nothing under it, such as `checks:` above commented lines, means the default.
    return document.toJS({ reviver: (_, value) => value ?? undefined }) ?? {};
  } catch (error) {
    // Aliases that hold themselves, multiply or merge what is no map.
    if (error instanceof Error) return error;
    throw error;
  }
}

/** Gives back as text what YAML reads otherwise than its writer means. */
function restoreMisreadValues(document: Document, text: string): void {
  const anchors = new Set(text.match(/(?<=&)[^\s,[\]{}&]+/g));
  visit(document, {
    // A glob that starts with `*`.
    Alias: (_, alias) => (anchors.has(alias.source) ? undefined : new Scalar(`*${alias.source}`)),
    // `10.000` would be ten.
    Scalar(_, scalar) {
      if (/^\d{1,3}\.\d{3}$/.test(scalar.source ?? "")) scalar.value = scalar.source;
    },
    // `{ ceiling: 10,000 }` would be ten, and a key "000".
    Map(_, { items }) {
      for (let index = items.length - 1; index > 0; index -= 1) {
        const [{ key, value }, previous] = [items[index] ?? {}, items[index - 1]];
        const start = previous?.value ?? previous?.key;
        if (value || !isScalar(key) || !/^\d/.test(key.source ?? "") || !isScalar(start)) continue;
        start.range = [start.range?.[0] ?? 0, key.range?.[1] ?? 0, 0];
        start.value = text.slice(start.range[0], start.range[1]);
        items.splice(index, 1);
      }
      // `{ceiling:1500}` is one key without a value, which must not pass for a default.
      for (const pair of items) pair.value ??= new Scalar("");
    },
  });
}

function without(data: unknown, [key, ...rest]: KeyPath): unknown {
  if (key === undefined || typeof data !== "object") return undefined;
  // Indexes must hold for the next issue, so a list keeps a hole.
  if (Array.isArray(data)) return data.map((item, index) => (index === key || item === key ? undefined : item));
  const entries = Object.entries(data ?? {}).map(([name, value]) => [
    name,
    name === key ? without(value, rest) : value,
  ]);
  return Object.fromEntries(entries.filter(([name]) => name !== key || rest.length));
}

function leavesOf(value: unknown, path: string[] = []): Omit<Setting, "line">[] {
  if (typeof value !== "object" || Array.isArray(value)) return value === undefined ? [] : [{ path, value }];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Where the key or item stands, or else the nearest that holds it. */
function offsetOf(document: Document, path: KeyPath): number | undefined {
  if (!path.length) return undefined;
  const [parent, last] = [document.getIn(path.slice(0, -1), true), path.at(-1)];
  const nodes = isMap(parent) ? parent.items.map(({ key }) => key) : isCollection(parent) ? parent.items : [];
  const node = nodes.find((item, index) => index === last || (isScalar(item) && String(item.value) === last));
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
