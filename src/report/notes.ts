import { POLICY_PATHS } from "../policy/policy.js";
import type { Review } from "../review/result.js";
import { code } from "../text/quote.js";
import { listOfFirst } from "../text/wording.js";
import { judgeLine } from "./judge-line.js";

const MOST_FILES = 4;

export function isPolicy(path: string): boolean {
  return POLICY_PATHS.includes(path);
}

/** All that a reviewer should know besides findings, changes and figures, each one line of Markdown. */
export function notesOf({ notes, otherFiles, judge }: Review): string[] {
  // The policy has a note of its own.
  const others = otherFiles.filter((path) => !isPolicy(path));
  const quoted = others.map((path) => code(path));
  const names = listOfFirst(MOST_FILES, quoted, "more file");
  return [
    ...(names ? [`Agents may also read or run ${names}, which this change touches.`] : []),
    ...notes,
    ...(judge ? [judgeLine(judge)] : []),
  ];
}
