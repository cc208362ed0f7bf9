import type { Finding } from "../../review/result.js";
import { findSecrets } from "../../text/secrets.js";
import { suggestionFor } from "./edit-text.js";
import type { Anchor, PullDiff, Side } from "./pull-diff.js";

export interface Placement {
  anchor: Anchor;
  /** A block that replaces exactly the anchored lines. */
  suggestion?: string;
  /** It does not sit on the faulty line, so it must name that line. */
  namesPlace?: boolean;
}

const SIDES = { base: "LEFT", head: "RIGHT" } satisfies Record<string, Side>;

/** `secrets` are the review's findings of that check. */
export function placementOf(finding: Finding, diff: PullDiff, secrets: readonly Finding[]): Placement | undefined {
  const placement = onOwnLine(finding, diff) ?? onCause(finding, diff);
  if (!placement) return undefined;
  // GitHub copies the diff down to a comment's line into the comment and its mail, where no force push removes it.
  const { path, line = 0, side } = placement.anchor;
  const isBelowSecret = side === "RIGHT" && secrets.some((secret) => secret.path === path && secret.line <= line);
  const copiesSecret = isBelowSecret || findSecrets(diff.copiedBy(placement.anchor)).length > 0;
  return copiesSecret ? { anchor: { path }, namesPlace: true } : placement;
}

/** Whether more pages of the diff could still give the finding a place. */
export function isUndecided({ path, cause }: Finding, diff: PullDiff): boolean {
  return !(cause ? diff.has(cause.path, SIDES[cause.side]) : diff.has(path, "RIGHT"));
}

function onOwnLine(finding: Finding, diff: PullDiff): Placement | undefined {
  if (finding.onBase) return undefined;
  const fix = suggestionFor(finding);
  const range = fix && diff.lines(finding.path, "RIGHT", fix.first, fix.last);
  if (range) return { anchor: range, suggestion: fix.block };
  const anchor = diff.lines(finding.path, "RIGHT", finding.line);
  return anchor && { anchor };
}

function onCause({ cause }: Finding, diff: PullDiff): Placement | undefined {
  if (!cause) return undefined;
  const { path, line } = cause;
  const anchor = (line && diff.lines(path, SIDES[cause.side], line)) || diff.file(path, SIDES[cause.side]);
  return anchor && { anchor, namesPlace: true };
}
