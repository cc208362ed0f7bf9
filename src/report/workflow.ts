import { type Review, unreadMessage } from "../review/result.js";
import { visible } from "../text/quote.js";
import { lineAtHead, messageWithPlaces } from "./finding-text.js";
import { headline } from "./headline.js";
import { oneLine, withoutWorkflowCommands } from "./inert.js";

/** GitHub Actions annotations, worst first because a step shows only ten of each level, and then the verdict. */
export function workflowReport(review: Review, { audit = false } = {}): string {
  // A step that passes should not be marked in red.
  const worst = review.conclusion === "neutral" ? "warning" : "error";
  const unread = (blocking: boolean) =>
    review.unread
      .filter((file) => file.blocking === blocking)
      .map((file) => annotation(blocking ? worst : "notice", file.path, 1, "unread", unreadMessage(file)));
  return [
    ...unread(true),
    ...review.findings.map((finding) => {
      const { severity, path, check, snippet } = finding;
      const message = messageWithPlaces(finding) + (snippet ? `\n\n${snippet.text}` : "");
      return annotation(severity === "error" ? worst : severity, path, lineAtHead(finding), check, message);
    }),
    ...unread(false),
    `context-review: ${headline(review, { audit })} (${review.conclusion})`,
  ].join("\n");
}

function annotation(level: string, path: string, line: number, check: string, message: string): string {
  const title = `context-review: ${check}`;
  return `::${level} file=${property(oneLine(path))},line=${line},title=${property(title)}::${data(visible(message))}`;
}

function data(text: string): string {
  return withoutWorkflowCommands(text).replace(/[%\r\n]/g, encodeURIComponent);
}

function property(text: string): string {
  return data(text).replace(/[:,]/g, encodeURIComponent);
}
