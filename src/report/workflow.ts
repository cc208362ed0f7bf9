import type { Review } from "../review/result.js";
import { visible } from "../text/quote.js";
import { findingsAndUnread, lineAtHead, messageWithPlaces } from "./finding-text.js";
import { headline } from "./headline.js";
import { oneLine, withoutWorkflowCommands } from "./inert.js";

/** GitHub Actions annotations, worst first because a step shows only ten of each level, and then the verdict. */
export function workflowReport(review: Review, { audit = false } = {}): string {
  // A step that passes should not be marked in red.
  const worst = review.conclusion === "neutral" ? "warning" : "error";
  const annotations = findingsAndUnread(review).map((finding) => {
    const { severity, path, check, snippet } = finding;
    const level = severity === "error" ? worst : severity;
    const where = `file=${property(oneLine(path))},line=${lineAtHead(finding)}`;
    const message = messageWithPlaces(finding) + (snippet ? `\n\n${snippet.text}` : "");
    return `::${level} ${where},title=${property(`context-review: ${check}`)}::${data(visible(message))}`;
  });
  return [...annotations, `context-review: ${headline(review, { audit })} (${review.conclusion})`].join("\n");
}

function data(text: string): string {
  return withoutWorkflowCommands(text).replace(/[%\r\n]/g, encodeURIComponent);
}

function property(text: string): string {
  return data(text).replace(/[:,]/g, encodeURIComponent);
}
