import { resolvePath } from "../../text/paths.js";
import type { Setting } from "./setting.js";
import type { Program } from "./setup.js";

/** Where a program runs, and what its variables stand for. */
export type Surroundings = Omit<Program, "command">;

const LEADING_VARIABLE = /^(?:\$(\w+)|\$\{(\w+)(?::?-[^}]*)?\}|\$\(git rev-parse --show-toplevel\))(?:\/|$)/;
// Looking a path up takes time with the square of its depth.
const MAX_LENGTH = 300;

/** A command with the folder that its `cwd` key may give it. */
export function programAt(command: string, owner: Setting, at: Surroundings): Program {
  const cwd = owner.get("cwd").text;
  return cwd ? { command, variables: at.variables, folder: pathNamedBy(cwd, at) } : { command, ...at };
}

/** The path in the repository that a word of a program names, if it can be told. */
export function pathNamedBy(word: string, { folder, variables }: Surroundings) {
  if (word.length > MAX_LENGTH) return undefined;
  const [start = "", bare, braced] = LEADING_VARIABLE.exec(word) ?? [];
  const [name, rest] = [bare ?? braced, word.slice(start.length)];
  // A plugin's `git rev-parse` runs in someone else's repository.
  const top = folder === undefined ? undefined : "";
  const base = !start ? folder : !name ? top : Object.hasOwn(variables, name) ? variables[name] : undefined;
  return base === undefined || /^~|[$`*?{%:\\<]/.test(rest) ? undefined : resolvePath(base, rest);
}
