import type { Links } from "../../report/links.js";
import { findingMarkdown, placeHeading } from "../../report/markdown.js";
import type { Finding } from "../../review/result.js";
import { digestOf, marker, readMarker } from "../marker.js";
import type { OwnComment } from "./commenter.js";
import { editsText, suggestionFor } from "./edit-text.js";
import type { Placement } from "./placement.js";

// Stands in a marker in place of the wording's digest.
const FIXED = "fixed";

export function inlineText(finding: Finding, links: Links, { suggestion, namesPlace }: Partial<Placement>): string {
  // A model's proposal is its snippet too, for the places that have no suggestions.
  const snippet = suggestion && finding.suggestion ? undefined : finding.snippet;
  const textWith = (to: Links) => {
    const message = (namesPlace ? placeHeading(finding, to) : "") + findingMarkdown({ ...finding, snippet }, to);
    return [message, suggestion ?? editsText(finding.edits)].filter(Boolean).join("\n\n");
  };
  // Links name the commit, so the digest leaves them out: a push alone is no reason for an edit.
  return `${marker("finding", [finding.fingerprint, digestOf(textWith({}))])}\n\n${textWith(links)}`;
}

/** The new text of a comment whose finding is back or reads differently now. */
export function updatedText({ body, words, lines }: OwnComment, finding: Finding, links: Links): string | undefined {
  const fix = suggestionFor(finding);
  // A suggestion replaces the lines on which the comment sits now, so these must be exactly those of the edit.
  const fits = fix && body.endsWith(fix.block) && lines?.first === fix.first && lines.last === fix.last;
  const text = inlineText(finding, links, {
    suggestion: fits ? fix.block : undefined,
    namesPlace: words[1] === FIXED || body.includes("-->\n\n**"),
  });
  return readMarker("finding", text)?.[1] === words[1] ? undefined : text;
}

/** Keeps the message for those who read the replies, and drops a suggestion that nobody should commit now. */
export function fixedText({ body, words: [fingerprint = "", wording] }: OwnComment, sha: string): string | undefined {
  if (wording === FIXED) return undefined;
  const [, message = ""] = body.split(/\r?\n\r?\n/);
  return [
    marker("finding", [fingerprint, FIXED]),
    `✅ Fixed as of ${sha.slice(0, 7)}.`,
    "<details><summary>The finding</summary>",
    message,
    "</details>",
  ].join("\n\n");
}
