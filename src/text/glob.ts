// Glob libraries compile to regular expressions, where nine "*a" in a row take seconds. Authors of pull requests write
// these patterns, so they are matched here in time proportional to pattern length times path length.
import { expandBraces } from "./braces.js";

/**
 * rooted: a pattern describes the whole path. basename: one without a slash also matches a name at any depth.
 * gitignore: also ignores letter case, takes in all below a matching folder, and lets "!" exclude.
 */
export type GlobStyle = "rooted" | "basename" | "gitignore";

export type Matcher = (path: string) => boolean;

const ANY = Symbol("any run");
type Run<T> = (((item: T) => boolean) | typeof ANY)[];

export function hasWildcard(text: string): boolean {
  return /[*?[\]{}()\\]/.test(text);
}

export function globMatcher(globs: readonly string[], style: GlobStyle): Matcher {
  let matcher: Matcher | undefined;
  return (path) => {
    matcher ??= style === "gitignore" ? gitignoreMatcher(globs) : plainMatcher(globs, style);
    return matcher(path.normalize());
  };
}

function plainMatcher(globs: readonly string[], style: GlobStyle): Matcher {
  const patterns = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => expandBraces(withoutExtendedGroups(glob)))
    .map((glob) => compile(style === "basename" && !glob.includes("/") ? `**/${glob}` : glob.replace(/^\.\//, "")));
  return (path) => {
    const names = path.split("/");
    return patterns.some((pattern) => fits(pattern, names));
  };
}

function gitignoreMatcher(globs: readonly string[]): Matcher {
  const patterns = globs.flatMap(expandBraces).map((glob) => {
    const bare = glob.toLowerCase().replace(/^!|\/$/g, "");
    const pattern = compile(bare.includes("/") ? bare.replace(/^\//, "") : `**/${bare}`);
    return { pattern, excludes: glob.startsWith("!"), needsFolder: glob.endsWith("/") };
  });
  return (path) => {
    const names = path.toLowerCase().split("/");
    return names.some((_, index) => {
      const leading = names.slice(0, index + 1);
      const isFolder = index < names.length - 1;
      const last = patterns.findLast(
        ({ pattern, needsFolder }) => (isFolder || !needsFolder) && fits(pattern, leading),
      );
      return last !== undefined && !last.excludes;
    });
  };
}

// "@(a|b)" is a choice. The rarer groups become "*", which errs towards a match.
function withoutExtendedGroups(glob: string): string {
  return glob.replace(/([@?+*!])\(([^()]*)\)/g, (_, kind: string, choices: string) =>
    "@?".includes(kind) ? `{${choices.replaceAll("|", ",")}${kind === "?" ? "," : ""}}` : "*",
  );
}

function compile(glob: string): Run<string> {
  return glob
    .normalize()
    .split("/")
    .map((part) => {
      if (part === "**") return ANY;
      if (!hasWildcard(part)) return (name) => name === part;
      const pattern = (part.match(/\\.|\[[^\]]{1,200}\]|[\s\S]/g) ?? []).map(compileCharacter);
      return (name) => fits(pattern, name);
    });
}

function compileCharacter(token: string): Run<string>[number] {
  if (token === "*") return ANY;
  if (token === "?") return () => true;
  if (token.length < 3) return (character) => character === token.at(-1);
  const isNegated = /^\[[!^]/.test(token);
  const ranges = token.slice(isNegated ? 2 : 1, -1).match(/.-.|./gs) ?? [];
  return (character) =>
    ranges.some((range) => range.charAt(0) <= character && character <= range.slice(-1)) !== isNegated;
}

// Only the latest wildcard is ever retried: whatever an earlier one could take, it can take too.
function fits<T>(pattern: Run<T>, items: ArrayLike<T>): boolean {
  let [step, retryStep, retryAt] = [0, -1, 0];
  for (let at = 0; at < items.length; ) {
    const test = pattern[step];
    if (test === ANY) {
      retryStep = ++step;
      retryAt = at;
    } else if (test?.(items[at] as T)) {
      step += 1;
      at += 1;
    } else if (retryStep < 0) return false;
    else {
      step = retryStep;
      at = ++retryAt;
    }
  }
  while (pattern[step] === ANY) step += 1;
  return step === pattern.length;
}
