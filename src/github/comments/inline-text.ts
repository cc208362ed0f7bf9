import { type Links, placeUrl } from "../../report/links.js";
import { findingMarkdown } from "../../report/markdown.js";
import type { Finding } from "../../review/result.js";
import { code } from "../../text/quote.js";
import { digestOf, marker } from "../marker.js";
import type { OwnComment } from "./commenter.js";
import { editsText } from "./edit-text.js";
import type { Placement } from "./placement.js";

/** Stands in a marker in place of the wording's digest. */
export const FIXED = "fixed";

/** Changes when a comment on the finding would be out of date, and not when its line merely moves. */
export function wordingOf({ severity, message, edits = [] }: Finding): string {
  return digestOf([severity, message, edits.map((edit) => ("lines" in edit ? edit.lines : edit))]);
}

export function inlineText(finding: Finding, links: Links, { suggestion, isOnCause }: Partial<Placement>): string {
  const place = `[${code(`${finding.path}:${finding.line}`)}](${placeUrl(finding, links)})`;
  return [
    marker("finding", [finding.fingerprint, wordingOf(finding)]),
    (isOnCause ? `**${place}** · ` : "") + findingMarkdown(finding, links),
    suggestion ?? editsText(finding.edits),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Keeps the message for those who read the replies, and drops a suggestion that nobody should commit now. */
export function fixedText({ body, words: [fingerprint = ""] }: OwnComment, sha: string): string {
  const [, message = ""] = body.split(/\r?\n\r?\n/);
  return [
    marker("finding", [fingerprint, FIXED]),
    `✅ Fixed as of ${sha.slice(0, 7)}.`,
    "<details><summary>The finding</summary>",
    message,
    "</details>",
  ].join("\n\n");
}
