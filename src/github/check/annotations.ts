import type { Finding } from "../../review/result.js";

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "notice" | "warning" | "failure";
  title: string;
  message: string;
}

// Each fifty cost a request, and nobody reads this many.
const MOST_ANNOTATIONS = 250;
const MOST_CHARACTERS = 4_000;

/** An error that blocks nothing, because it is accepted or the policy is advisory, shows as a warning. */
export function annotationsOf(findings: readonly Finding[], blocks: (finding: Finding) => boolean): Annotation[] {
  return findings.slice(0, MOST_ANNOTATIONS).map((finding) => {
    const { path, check, severity, message } = finding;
    const line = Math.max(1, finding.line);
    return {
      path,
      start_line: line,
      end_line: line,
      annotation_level: severity === "notice" ? "notice" : blocks(finding) ? "failure" : "warning",
      title: check,
      message: [...message].slice(0, MOST_CHARACTERS).join(""),
    };
  });
}
