import { braceExpand } from "minimatch";

// Claude Code's own limit for one rule.
const MAX_PATTERNS = 1_000;
const MAX_EXPANDED_LENGTH = 2_000;

/** "*.{ts, tsx}" becomes "*.ts" and "*.tsx". */
export function expandBraces(pattern: string): string[] {
  if (pattern.length > MAX_EXPANDED_LENGTH) return [pattern];
  // As people write them, a group can have spaces, or only one choice.
  const tidy = pattern
    .replace(/\{[^{}]*\}/g, (group) => group.replace(/ *([{,}]) */g, "$1"))
    .replace(/\{([^{},]*)\}/g, "$1");
  return braceExpand(tidy, { braceExpandMax: MAX_PATTERNS });
}

/** Splits a list of globs at the commas outside braces. */
export function splitGlobs(list: string): string[] {
  const globs: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of list.matchAll(/[{},]/g)) {
    if (mark !== ",") depth = Math.max(0, depth + (mark === "{" ? 1 : -1));
    else if (depth === 0) {
      globs.push(list.slice(start, index));
      start = index + 1;
    }
  }
  return [...globs, list.slice(start)].map((glob) => glob.trim()).filter(Boolean);
}
