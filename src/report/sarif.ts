import type { Log, Result, Location as SarifLocation } from "sarif";
import type { Location } from "../checks/check.js";
import type { Finding, Review } from "../review/result.js";
import { code } from "../text/quote.js";
import { checkUrl, HOME_URL } from "./links.js";

const LEVELS = { error: "error", warning: "warning", notice: "note" } as const;
// GitHub refuses a run with more.
const MOST_RESULTS = 25_000;

/** The review as a SARIF 2.1.0 log, for code scanning. */
export function sarifReport(review: Review, version: string): Log {
  const findings = review.findings.slice(0, MOST_RESULTS);
  const ruleIds = [...new Set(findings.map(({ check }) => check))].sort();
  const rules = ruleIds.map((id) => ({
    id,
    shortDescription: { text: `Agent context: ${id}` },
    helpUri: checkUrl(id),
    help: { text: `See ${checkUrl(id)}` },
  }));
  const notifications = review.unread.map(({ path, reason, blocking }) => ({
    level: blocking ? ("error" as const) : ("note" as const),
    message: { text: plain(`${code(path)} was not read: ${reason}.`) },
    locations: [locationOf({ path, line: 1 })],
  }));
  const executionSuccessful = !review.unread.some(({ blocking }) => blocking);
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "context-review", version, informationUri: HOME_URL, rules } },
        invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
        results: findings.map((finding) => resultOf(finding, ruleIds.indexOf(finding.check))),
      },
    ],
  };
}

function resultOf(finding: Finding, ruleIndex: number): Result {
  const { check, severity, message, related, fingerprint, agents } = finding;
  return {
    ruleId: check,
    ruleIndex,
    level: LEVELS[severity],
    message: { text: plain(message) },
    locations: [locationOf(finding)],
    ...(related.length > 0 && { relatedLocations: related.map((place, id) => ({ id, ...locationOf(place) })) }),
    // The only fingerprint that GitHub reads.
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1` },
    properties: { agents },
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function plain(message: string): string {
  return message.replace(/[[\]]/g, "\\$&").replace(/\{\d+\}/g, "{$&}");
}

function locationOf({ path, line }: Location): SarifLocation {
  const uri = Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line } } };
}
