import type { Finding } from "../../review/result.js";
import { suggestionOf } from "./edit-text.js";
import type { Anchor, PullDiff, Side } from "./pull-diff.js";

export interface Placement {
  anchor: Anchor;
  /** A block that replaces exactly the anchored lines. */
  suggestion?: string;
  /** It sits on the change that causes the finding, so the comment must name the faulty line. */
  isOnCause?: boolean;
}

const SIDES = { base: "LEFT", head: "RIGHT" } satisfies Record<string, Side>;

export function placementOf(finding: Finding, diff: PullDiff): Placement | undefined {
  const anchor = diff.lines(finding.path, "RIGHT", finding.line);
  return anchor ? (withSuggestion(finding, diff) ?? { anchor }) : onCause(finding, diff);
}

/** Whether more pages of the diff could still give the finding a place. */
export function isUndecided(finding: Finding, diff: PullDiff): boolean {
  const { path, cause } = finding;
  return !placementOf(finding, diff) && !(cause ? diff.has(cause.path, SIDES[cause.side]) : diff.has(path, "RIGHT"));
}

// A reader who commits a suggestion takes the finding for fixed, so it must be the whole fix.
function withSuggestion({ path, line, edits = [] }: Finding, diff: PullDiff): Placement | undefined {
  const [edit, ...others] = edits;
  if (edit?.kind !== "replace" || others.length || edit.path !== path) return undefined;
  const anchor = edit.line <= line && line <= edit.endLine && diff.lines(path, "RIGHT", edit.line, edit.endLine);
  const suggestion = suggestionOf(edit.lines);
  return anchor && suggestion ? { anchor, suggestion } : undefined;
}

function onCause({ cause }: Finding, diff: PullDiff): Placement | undefined {
  if (!cause) return undefined;
  const { path, line } = cause;
  const anchor = (line && diff.lines(path, SIDES[cause.side], line)) || diff.file(path, SIDES[cause.side]);
  return anchor && { anchor, isOnCause: true };
}
