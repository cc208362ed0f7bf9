import path from "node:path";
import { ExpectedError } from "../expected-error.js";
import { resolvePath } from "../text/paths.js";
import { code } from "../text/quote.js";

/** A path as a person types it (from the root or absolute, with either slash) as a path in the repository. */
export function repositoryPath(typed: string, root: string): string {
  const { isAbsolute, relative } = /^[a-z]:[\\/]|^[\\/]{2}/i.test(root) ? path.win32 : path.posix;
  const slashed = typed.replaceAll("\\", "/");
  const fromRoot = (isAbsolute(slashed) ? relative(root, slashed) : slashed).replaceAll("\\", "/");
  const resolved = /^[a-z]:\//i.test(fromRoot) ? undefined : resolvePath("", fromRoot);
  if (resolved === undefined) {
    throw new ExpectedError(`${code(typed)} is outside the repository. Give a path from its root.`);
  }
  return resolved;
}
