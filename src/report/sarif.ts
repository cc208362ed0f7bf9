import type { Log, Result, Location as SarifLocation } from "sarif";
import type { Location } from "../checks/check.js";
import { type Finding, type Review, unreadMessage } from "../review/result.js";
import { quotePlace } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import { lineAtHead, messageAtHead } from "./finding-text.js";
import { checkUrl, type Links } from "./links.js";

const LEVELS = { error: "error", warning: "warning", notice: "note" } as const;
// GitHub refuses a run with more.
const MOST_RESULTS = 25_000;

/** The review as a SARIF 2.1.0 log, for code scanning. */
export function sarifReport(review: Review, version: string, links: Links = {}): Log {
  const findings = review.findings.slice(0, MOST_RESULTS);
  const ruleIds = [...new Set(findings.map(({ check }) => check))].sort();
  const rules = ruleIds.map((id) => ({
    id,
    shortDescription: { text: `Agent context: ${id}` },
    helpUri: checkUrl(id, links),
    help: { text: `See ${checkUrl(id, links) ?? `${id} in docs/checks.md of context-review`}` },
  }));
  const notifications = review.unread.map((file) => ({
    level: file.blocking ? ("error" as const) : ("note" as const),
    message: { text: plain(unreadMessage(file)) },
    locations: [locationOf({ path: file.path, line: 1 })],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "context-review", version, informationUri: links.docsUrl, rules } },
        // Code scanning rejects the whole log of a run that did not succeed, so unread files are only notifications.
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
        results: findings.map((finding) => resultOf(finding, ruleIds.indexOf(finding.check))),
      },
    ],
  };
}

function resultOf(finding: Finding, ruleIndex: number): Result {
  const { check, severity, related, fingerprint, agents } = finding;
  // Code scanning shows a related location only where the message links to it.
  const seeAlso = related.map((place, index) => `[${plain(quotePlace(place))}](${index + 1})`);
  return {
    ruleId: check,
    ruleIndex,
    level: LEVELS[severity],
    message: { text: plain(messageAtHead(finding)) + (seeAlso.length ? ` See ${listOf(seeAlso)}.` : "") },
    locations: [locationOf(finding)],
    ...(related.length > 0 && {
      relatedLocations: related.map((place, index) => ({ id: index + 1, ...locationOf(place) })),
    }),
    // The upload computes `primaryLocationLineHash` itself, and warns about any other value under that key.
    partialFingerprints: { "contextReview/v1": fingerprint },
    properties: { agents },
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function plain(message: string): string {
  return message.replace(/[[\]]/g, "\\$&").replace(/\{\d+\}/g, "{$&}");
}

function locationOf(location: Location): SarifLocation {
  const uri = Buffer.from(location.path).toString().split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
      region: { startLine: lineAtHead(location) },
    },
  };
}
