import type { Finding, Review } from "../review/result.js";
import { code, visible } from "../text/quote.js";
import { oneLine } from "./inert.js";
import { messageWithPlaces } from "./terminal.js";

/** One line for each of these findings and each file that blocks unread, for a hook or an agent to act on. */
export function briefReport({ findings, unread }: Pick<Review, "findings" | "unread">): string[] {
  return [
    ...unread.filter(({ blocking }) => blocking).map(({ path, reason }) => `${code(path)} was not read: ${reason}.`),
    ...findings.map(briefFinding),
  ];
}

function briefFinding(finding: Finding): string {
  const { path, line, severity, check, snippet } = finding;
  const text = `${oneLine(path)}:${line}: ${severity} ${check}: ${messageWithPlaces(finding)}`;
  return visible(snippet ? `${text}\n${snippet.text}` : text);
}
