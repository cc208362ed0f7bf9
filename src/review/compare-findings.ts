import type { Change } from "../context/repository.js";
import { groupBy } from "../text/group.js";
import { bySeverity, type GradedFinding } from "./grading.js";

/** Findings at the head minus those at the base, and the other way round. */
export function compareFindings(
  before: GradedFinding[],
  after: GradedFinding[],
  change: Change,
): Record<"introduced" | "resolved", GradedFinding[]> {
  const origins = new Map<GradedFinding, GradedFinding>();
  const pairUp = (keyOf: (finding: GradedFinding, basePath: string) => string | undefined) => {
    const taken = new Set(origins.values());
    const open = groupBy(
      before.filter((finding) => !taken.has(finding)),
      (finding) => keyOf(finding, finding.path),
    );
    for (const finding of after.filter((candidate) => !origins.has(candidate))) {
      const key = keyOf(finding, change.basePathOf(finding.path));
      const origin = key === undefined ? undefined : open.get(key)?.shift();
      if (origin) origins.set(finding, origin);
    }
  };
  pairUp(({ check, subject }, path) => [check.id, path, subject].join("\0"));
  pairUp(({ check, subject }) => (check.followsText ? [check.id, subject].join("\0") : undefined));
  // Rewording an ignored line can change its subject. An error, such as another credential, is never taken for that.
  pairUp(({ check, severity, ignoredAt: [place] }, path) =>
    place && severity !== "error" ? [check.id, path, place.reason].join("\0") : undefined,
  );

  const isIntroduced = (finding: GradedFinding) => {
    const origin = origins.get(finding);
    if (!origin || finding.worsened || bySeverity(finding, origin) < 0) return !finding.silenced;
    return origin.ignoredAt.length > 0 && !finding.ignoredAt.length;
  };
  const remaining = new Set(origins.values());
  // Nobody knows whether a file that could not be read still has its findings.
  const isGone = (finding: GradedFinding) => !remaining.has(finding) && !change.head.snapshot.unread.has(finding.path);
  return {
    introduced: after.filter(isIntroduced),
    resolved: before.filter((finding) => !finding.ignoredAt.length && isGone(finding)),
  };
}
