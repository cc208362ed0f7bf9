// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
import type { Review } from "../review/result.js";
import { findingsAndUnread, lineAtHead, messageWithPlaces } from "./finding-text.js";

const SEVERITIES = { error: "major", warning: "minor", notice: "info" } as const;

/** GitLab's Code Quality report. */
export function gitlabReport(review: Review): object[] {
  return findingsAndUnread(review).map((finding) => ({
    description: messageWithPlaces(finding),
    check_name: finding.check,
    fingerprint: finding.fingerprint,
    severity: SEVERITIES[finding.severity],
    location: { path: finding.path, lines: { begin: lineAtHead(finding) } },
  }));
}
