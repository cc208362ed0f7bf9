// A finding for the formats that have no links, and that show it on the head's files.
import type { Location } from "../checks/check.js";
import { unreadFinding } from "../review/findings.js";
import { type Finding, isSerious, type Review } from "../review/result.js";
import { quotePlace } from "../text/quote.js";
import { listOf } from "../text/wording.js";

export const MOST_RELATED = 5;
export const UNREAD_ADVICE = "Unread text cannot pass: shorten it, or stop loading it.";

/** Each unread file as a finding: first if it fails the review, and otherwise last. */
export function findingsAndUnread({ findings, unread }: Review): Finding[] {
  const files = unread.map(unreadFinding);
  return [...files.filter(isSerious), ...findings, ...files.filter((file) => !isSerious(file))];
}

/** A line of the base would be another line in the head's file. */
export function lineAtHead({ line, onBase }: Location): number {
  return onBase ? 1 : Math.max(1, line);
}

/** The message, led by its line where only the base has that. */
export function messageAtHead({ line, onBase, message }: Finding): string {
  return onBase ? `Line ${line} on the base branch: ${message}` : message;
}

/** The same, followed by the related places that it does not name. */
export function messageWithPlaces(finding: Finding): string {
  const message = messageAtHead(finding);
  const further = finding.related
    .slice(0, MOST_RELATED)
    .filter((place) => !message.includes(quotePlace(place)))
    .map((place) => quotePlace(place) + (place.onBase ? " on the base branch" : ""));
  return further.length ? `${message} See ${listOf(further)}.` : message;
}
