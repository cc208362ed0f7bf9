// Claude Code's own limit for one rule.
const MAX_PATTERNS = 1_000;
const MAX_EXPANDED_LENGTH = 2_000;

/** "*.{ts,tsx}" becomes "*.ts" and "*.tsx". Past the limit, patterns keep their braces. */
export function expandBraces(pattern: string): string[] {
  if (pattern.length > MAX_EXPANDED_LENGTH) return [pattern];
  const done = new Set<string>();
  const open = [pattern];
  for (let next = open.pop(), steps = 0; next !== undefined; next = open.pop(), steps += 1) {
    const group = steps + open.length < 2 * MAX_PATTERNS && /\{([^{}]*)\}/.exec(next);
    if (!group) {
      done.add(next);
      continue;
    }
    const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
    open.push(
      ...(group[1] ?? "")
        .split(",")
        .reverse()
        .map((choice) => before + choice.trim() + after),
    );
  }
  return [...done];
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
