import type { Change, ContextFile } from "../context/repository.js";
import { ignoresOf } from "../markdown/ignores.js";
import type { DraftFinding } from "./check.js";

const MAX_RELATED = 10;

/** One fault on several lines sits on the first and points to the others. */
export function placesOf(
  { path, agents }: Pick<ContextFile, "path" | "agents">,
  lines: number[],
): Pick<DraftFinding, "path" | "line" | "agents" | "related"> {
  const [line = 1, ...others] = new Set(lines);
  return { path, line, agents, related: others.slice(0, MAX_RELATED).map((other) => ({ path, line: other })) };
}

/**
 * An ignore at any place of a finding silences all of it, so ignored lines are taken out before lines are grouped. What
 * a change breaks is silenced only by an ignore that it adds.
 */
export function isSilencedAt({ path, blob }: ContextFile, line: number, check: string, change?: Change): boolean {
  return ignoresOf(blob).some(
    ({ checks, from, to, line: at }) =>
      checks.includes(check) && from <= line && line <= to && (change?.addedLines(path).has(at) ?? true),
  );
}
