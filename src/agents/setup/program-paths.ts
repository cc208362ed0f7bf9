import { resolvePath } from "../../text/paths.js";
import type { Program } from "./setup.js";

const LEADING_VARIABLE = /^(?:\$(\w+)|\$\{(\w+)(?::?-[^}]*)?\}|\$\(git rev-parse --show-toplevel\))(?:\/|$)/;

/** The path in the repository that a word of a program names, if it can be told. */
export function pathNamedBy(word: string, { folder, variables }: Pick<Program, "folder" | "variables">) {
  const [start = "", bare, braced] = LEADING_VARIABLE.exec(word) ?? [];
  const [name, rest] = [bare ?? braced, word.slice(start.length)];
  // A plugin's `git rev-parse` runs in someone else's repository.
  const top = folder === undefined ? undefined : "";
  const base = !start ? folder : !name ? top : Object.hasOwn(variables, name) ? variables[name] : undefined;
  return base === undefined || /^~|[$`*?{%:\\<]/.test(rest) ? undefined : resolvePath(base, rest);
}
