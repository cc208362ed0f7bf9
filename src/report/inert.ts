// What is printed may be read by a terminal or by a GitHub Actions runner. Neither may find a command in it.
import { visible } from "../text/quote.js";
import { redact } from "../text/secrets.js";

/** Repository text, such as a path or a commit's subject, on one line with its control characters spelt out. */
export function oneLine(text: string): string {
  return visible(redact(text)).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

/** The runner obeys "::" after any blank space at the start of a line, and "##[" anywhere. */
export function withoutWorkflowCommands(text: string): string {
  return text.replace(/^([^\S\n]*)::/gm, "$1\\::").replaceAll("##[", "##\\[");
}

/** JSON that parses to the very same value, with everything that could act as a command written as an escape. */
export function inertJson(value: unknown): string {
  const escaped = (text: string) =>
    text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu, escaped);
}

export function plainPlace({ path, line }: { path: string; line: number }): string {
  return `${oneLine(path)}:${line}`;
}
