// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
import { createHash } from "node:crypto";
import type { Review } from "../review/result.js";
import { lineAtHead, messageWithPlaces } from "./finding-text.js";

const SEVERITIES = { error: "major", warning: "minor", notice: "info" } as const;

/** GitLab's Code Quality report. */
export function gitlabReport({ findings, unread }: Review): object[] {
  return [
    ...unread.map(({ path, reason, blocking }) => ({
      description: `This file was not read: ${reason}.`,
      check_name: "unread",
      fingerprint: createHash("sha256").update(path).digest("hex").slice(0, 16),
      severity: SEVERITIES[blocking ? "error" : "notice"],
      location: { path, lines: { begin: 1 } },
    })),
    ...findings.map((finding) => ({
      description: messageWithPlaces(finding),
      check_name: finding.check,
      fingerprint: finding.fingerprint,
      severity: SEVERITIES[finding.severity],
      location: { path: finding.path, lines: { begin: lineAtHead(finding) } },
    })),
  ];
}
