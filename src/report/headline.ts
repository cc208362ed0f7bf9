import type { Review } from "../review/result.js";

/** The verdict in one line of plain text, such as "Claude Code +14,257 tokens, 1 conflict". */
export function headline(review: Review): string {
  return `${review.findings.length} findings`;
}
