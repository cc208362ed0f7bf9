import type { Misreading } from "../../agents/losses.js";
import type { Edit } from "../../edits/edit.js";
import { closingLineOf, frontMatterOf } from "../../markdown/front-matter.js";
import { globsOf } from "../../markdown/front-matter-fields.js";

/** `isShared`: another agent reads the file as it is meant, so what is there must stay. */
export function frontMatterEdits(
  { path, blob, line, problem, outcome }: Misreading,
  isShared: boolean,
): Edit[] | undefined {
  const { fields } = frontMatterOf(blob);
  const field = "key" in problem ? fields.get(problem.key) : undefined;
  const replace = (from: number, endLine: number, lines: string[]): Edit[] => [
    { kind: "replace", path, line: from, endLine, lines },
  ];

  // Such a key would start to grant or withhold something, which is for its author to confirm.
  if (outcome === "unheeded") return undefined;
  const written = field ? blob.lines.slice(field.line - 1, field.endLine) : [];
  // Writing the value anew would drop a comment.
  if (written.some((text) => /(^|\s)#/.test(text))) return undefined;
  if (problem.is === "wrong-key" && field) {
    const globs = globsOf(field).join(",");
    // One string is the form that every agent reads, and only Cursor's `globs` wants it bare.
    const value = problem.expected === "globs" ? globs : globs ? JSON.stringify(globs) : String(field.value);
    return replace(field.line, field.endLine, [...(isShared ? written : []), `${problem.expected}: ${value}`]);
  }
  if (problem.is === "bad-value" && field && problem.replacement && !problem.replacement.includes("---")) {
    return replace(field.line, field.endLine, [`${problem.key}: ${problem.replacement}`]);
  }
  if (problem.is === "displaced") {
    const close = closingLineOf(blob, line);
    return replace(1, close, [...blob.lines.slice(line - 1, close), ...blob.lines.slice(0, line - 1)]);
  }
  if (problem.is !== "invalid" && problem.is !== "loose") return undefined;
  const lastLine = closingLineOf(blob) - 1;
  const quoted = withValuesQuoted(blob.lines.slice(1, lastLine));
  const isMended = frontMatterOf(blob.withText(["---", ...quoted, "---"].join("\n"))).status === "valid";
  return isMended ? replace(2, lastLine, quoted) : undefined;
}

/** Leaves alone the lines below `key: |` or `key: >`, which are text. */
function withValuesQuoted(lines: readonly string[]): string[] {
  let textKeyIndent = Infinity;
  return lines.map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > textKeyIndent) return line;
    const opensText = /^[\s-]*\w[\w-]*: +[|>]/.test(line);
    textKeyIndent = opensText ? indent : Infinity;
    return opensText ? line : quoteValue(line);
  });
}

/** YAML takes a leading `*` for an alias, and ": " in a bare value for another key. */
function quoteValue(line: string): string {
  const [, lead = "", value = ""] = /^(\s*- +|[\w-]+: +)([^\s"'[{].*)$/.exec(line) ?? [];
  const [bare = "", comment] = ` ${value}`.split(/\s#/);
  // Within quotes, a comment would become part of the glob.
  const needsQuotes = value.startsWith("*") ? comment === undefined : lead.includes(":") && bare.includes(": ");
  return needsQuotes ? lead + JSON.stringify(value.trim()) : line;
}
