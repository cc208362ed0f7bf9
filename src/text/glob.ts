import ignore, { type Ignore } from "ignore";
import { Minimatch } from "minimatch";
import { expandBraces } from "./braces.js";

/**
 * rooted: a pattern describes the whole path. basename: one without a slash also matches a name at any depth.
 * gitignore: also ignores letter case, takes in all below a matching folder, and lets "!" exclude.
 */
export type GlobStyle = "rooted" | "basename" | "gitignore";

export type Matcher = (path: string) => boolean;

// Authors of pull requests write these patterns, and a library's time can grow steeply with their wildcards. No real
// pattern comes near these bounds, so one past them matches nothing.
const MOST_CHARACTERS = 1_000;
const MOST_WILDCARDS = 16;
const MOST_ANY_DEPTH = 4;

export function hasWildcard(text: string): boolean {
  return /[*?[\]{}()\\]/.test(text);
}

export function globMatcher(globs: readonly string[], style: GlobStyle): Matcher {
  let matcher: Matcher | undefined;
  return (path) => {
    matcher ??= compile(globs, style);
    return matcher(path.normalize());
  };
}

export function gitIgnoreRules(patterns: readonly string[], { ignoreCase }: { ignoreCase: boolean }): Ignore {
  return ignore({ ignoreCase }).add(patterns.filter(isBounded));
}

function compile(globs: readonly string[], style: GlobStyle): Matcher {
  const patterns = globs.flatMap((glob) => expandBraces(glob.normalize()));
  if (style === "gitignore") {
    const rules = gitIgnoreRules(patterns, { ignoreCase: true });
    return (path) => ignore.isPathValid(path) && rules.ignores(path);
  }
  const options = { dot: true, nobrace: true, nocomment: true, platform: "linux" } as const;
  const compiled = patterns
    .filter((pattern) => !pattern.startsWith("!") && isBounded(pattern))
    .map((pattern) => (style === "basename" && !pattern.includes("/") ? `**/${pattern}` : pattern.replace(/^\.\//, "")))
    .map((pattern) => new Minimatch(pattern, options));
  return (path) => compiled.some((pattern) => pattern.match(path));
}

function isBounded(pattern: string): boolean {
  const stars = pattern.match(/\*+/g) ?? [];
  return (
    pattern.length <= MOST_CHARACTERS &&
    stars.length <= MOST_WILDCARDS &&
    stars.filter(({ length }) => length > 1).length <= MOST_ANY_DEPTH
  );
}
