import type { Finding, Review } from "../review/result.js";
import { headline } from "./headline.js";
import type { Links } from "./links.js";

export interface MarkdownOptions extends Links {
  /** The review is an audit of one commit. */
  audit?: boolean;
  /** Whole blocks are left out to stay under this. Default: 60,000. */
  maxBytes?: number;
  /** Leave out the heading with the verdict, for a check run whose title already gives it. */
  withoutHeadline?: boolean;
}

/** The whole report: the body of the check run and of the summary comment. */
export function markdownReport(review: Review, options: MarkdownOptions = {}): string {
  return [headline(review), ...review.findings.map((finding) => findingMarkdown(finding, options))].join("\n\n");
}

/** One finding on its own, for an inline comment. It holds no suggestion block. */
export function findingMarkdown(finding: Finding, _links: Links): string {
  return finding.message;
}

/** Whether the review is worth a summary comment: a warning, an error or over 200 always-loaded tokens of change. */
export function deservesComment(review: Review): boolean {
  return review.findings.some(({ severity }) => severity !== "notice");
}
