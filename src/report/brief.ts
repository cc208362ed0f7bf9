import { type Finding, isBlocking, type Review, unreadMessage } from "../review/result.js";
import { visible } from "../text/quote.js";
import { messageWithPlaces } from "./finding-text.js";
import { plainPlace } from "./inert.js";

/** One line for each of these findings and each file that blocks unread, for a hook or an agent to act on. */
export function briefReport({ findings, unread }: Pick<Review, "findings" | "unread">): string[] {
  return [...unread.filter(isBlocking).map(unreadMessage), ...findings.map(briefFinding)];
}

function briefFinding(finding: Finding): string {
  const { severity, check, snippet } = finding;
  const text = `${plainPlace(finding)}: ${severity} ${check}: ${messageWithPlaces(finding)}`;
  return visible(snippet ? `${text}\n${snippet.text}` : text);
}
