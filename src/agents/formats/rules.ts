import { linesOf } from "../../markdown/blocks.js";
import { bodyOf } from "../../markdown/body.js";
import { documentOf } from "../../markdown/document.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { type Field, type Fields, globsOf, textOf } from "../../markdown/front-matter-fields.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { type GlobStyle, globMatcher } from "../../text/glob.js";
import { nearest } from "../../text/nearest.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { Load } from "../agent.js";
import type { FoundFile, Reach, Read, Reading, Source, Way } from "../source.js";
import { readYaml, type Strictness } from "./yaml-reading.js";

const SCOPE_KEY = /^(paths?|globs?|appl(y|ies)[-_]?to|file[-_]?match[-_]?pattern)$/i;

/** A folder of rule files, searched at any depth unless `holds` says otherwise. */
export function rules(path: string, reach: Reach, read: Read, options: Partial<Source> = {}): Source {
  return { kind: "rule", path, reach, read, holds: { endings: [".md"], depth: Infinity }, ...options };
}

export const FLAT = { holds: { endings: [".md"], depth: 1 } };

export function filterOf(field: Field | undefined, style: GlobStyle, globs = globsOf(field)): Way["filter"] {
  // Agents that match like gitignore drop a final "/**" first, which frees "api/**" to match at any depth.
  const patterns = style === "gitignore" ? globs.map((glob) => glob.replace(/\/\*\*$/, "")) : globs;
  return field && globs.length ? { globs, line: field.line, matches: globMatcher(patterns, style) } : undefined;
}

/** For an agent whose matcher nobody has seen: a leading slash or a bare folder gets the benefit of the doubt. */
export function unconfirmedFilterOf(field: Field | undefined, style: GlobStyle, globs = globsOf(field)): Way["filter"] {
  const bare = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, ""));
  const folders = bare.filter((glob) => !glob.endsWith("*")).map((glob) => `${glob}/**`);
  const filter = filterOf(field, style, [...bare, ...folders]);
  return filter && { ...filter, globs };
}

export function isCatchAll(glob: string): boolean {
  return glob === "**" || glob === "**/*";
}

/** A rule that the model picks by its description. */
export function listedRule({ path }: FoundFile, description: string, body: string): Way {
  return { load: "listed", text: `- ${path}: ${description}`, body };
}

/** Another agent's key for globs, where this agent's own is missing. */
export function foreignScopeKey(fields: Fields, expected: string, outcome: Load): Reading["misread"] {
  if (fields.has(expected) || textOf(fields.get("alwaysApply")) === "true") return undefined;
  for (const [key, field] of fields) {
    const globs = SCOPE_KEY.test(key) ? globsOf(field) : [];
    const changesNothing = outcome === "always" && globs.some((glob) => isCatchAll(glob) || glob === "*");
    if (globs.length && !changesNothing)
      return { line: field.line, problem: { is: "wrong-key", key, expected }, outcome };
  }
  return undefined;
}

/** Rules that `paths` scopes and that otherwise always load. `empty` is what `paths: []` means. */
export function scopedByPaths(options: {
  yaml: Strictness;
  filterOf(field?: Field): Way["filter"];
  textOf?: (file: FoundFile) => string;
  empty?: "never";
}): Read {
  return (file) => {
    const { fields, body, flaw } = readYaml(file.blob, options.yaml);
    const text = options.textOf?.(file) ?? body;
    const paths = fields.get("paths");
    const filter = options.filterOf(paths);
    if (filter?.globs.some((glob) => glob !== "**")) return { ways: [{ load: "scoped", text, filter }] };
    if (options.empty && Array.isArray(paths?.value) && !filter) return { ways: [] };
    // A flaw matters only where it costs the rule its scope.
    const wasScoped = globsOf(frontMatterOf(file.blob).fields.get("paths")).some((glob) => glob !== "**");
    const misread =
      flaw && wasScoped ? { ...flaw, outcome: "always" as const } : foreignScopeKey(fields, "paths", "always");
    return { ways: [{ load: "always", text }], misread };
  };
}

/** Rules in which one key names the mode, as in `trigger: glob`. */
export function byModeKey(options: {
  key: string;
  modes: Record<string, Load>;
  globsKey?: string;
  /** The mode without a valid key. */
  fallback(fields: Fields): Load;
}): Read {
  const { key, modes, globsKey = "", fallback } = options;
  const names = Object.keys(modes);
  const expected = `one of ${listOf(
    names.map((name) => code(name)),
    "or",
  )}`;
  return (file) => {
    const { fields, body: text } = readYaml(file.blob, "lenient");
    const named = textOf(fields.get(key));
    const load = (Object.hasOwn(modes, named) && modes[named]) || fallback(fields);
    const line = fields.get(key)?.line ?? 1;
    const lacking = (missing: string): Reading => ({
      ways: [{ load: "manual", text }],
      misread: { line, problem: { is: "missing-key", key: missing }, outcome: "manual" },
    });
    const isUnknown = named !== "" && !Object.hasOwn(modes, named) && modes[nearest(named, names)] !== load;
    const misread = isUnknown
      ? ({ line, problem: { is: "bad-value", key, expected }, outcome: "unheeded" } as const)
      : undefined;
    if (load === "scoped") {
      const filter = unconfirmedFilterOf(fields.get(globsKey), "basename");
      return filter ? { ways: [{ load, text, filter }] } : lacking(globsKey);
    }
    const description = textOf(fields.get("description"));
    if (load === "listed")
      return description ? { ways: [listedRule(file, description, text)], misread } : lacking("description");
    return { ways: [{ load, text }], misread };
  };
}

/** The text without its front matter and without the HTML comments that open a top-level block. */
export const withoutNotes = perBlob((blob) => {
  if (!/^ {0,3}<!--/m.test(blob.text)) return frontMatterOf(blob).body;
  const lines = bodyOf(blob.text).split("\n");
  for (const node of documentOf(excerptOf(blob, (text) => text.includes("<!--"))).root.children.toReversed()) {
    if (node.type !== "html" || !node.value.trimStart().startsWith("<!--") || !node.value.includes("-->")) continue;
    const { line, endLine } = linesOf(node);
    const rest = node.value.replace(/<!--[\s\S]*?(-->|$)/g, (all, close) => (close ? "" : all));
    lines.splice(line - 1, endLine - line + 1, rest);
  }
  return lines.join("\n").trim();
});
