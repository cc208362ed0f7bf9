import { isForeign } from "../agents/ownership.js";
import type { Check, DraftFinding, Location, Severity } from "../checks/check.js";
import type { Change, Repository } from "../checks/repository.js";
import { ignoresOf } from "../markdown/ignores.js";
import type { Policy } from "../policy/policy.js";
import { globMatcher } from "../text/glob.js";
import { groupBy } from "../text/group.js";

/** The drafts of one check with one path and subject, merged and graded by the policy. */
export interface GradedFinding extends DraftFinding {
  check: Check;
  severity: Severity;
  /** An inline ignore covers it. */
  silenced: boolean;
}

const RANK = { error: 0, warning: 1, notice: 2 };

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return RANK[a.severity] - RANK[b.severity];
}

export function isEnabled(check: Check, policy: Policy): boolean {
  return (policy.checks[check.id] ?? check.severity) !== "off";
}

export function grade(
  check: Check,
  drafts: readonly DraftFinding[],
  repository: Repository,
  change?: Change,
): GradedFinding[] {
  const isOutOfBounds = outOfBounds(repository);
  const graded = drafts
    .filter(({ path }) => !isOutOfBounds(path))
    .map((draft) => ({ ...draft, severity: severityOf(check, draft, repository.policy) }))
    .sort(bySeverity);
  return [...groupBy(graded, ({ path, subject }) => `${path}\0${subject}`).values()].map((group) => {
    const [worst] = group;
    const amounts = group.flatMap(({ amount }) => amount ?? []);
    return {
      ...worst,
      check,
      agents: [...new Set(group.flatMap(({ agents }) => agents))],
      worsened: group.some(({ worsened }) => worsened),
      amount: amounts.length ? Math.max(...amounts) : undefined,
      silenced: [worst, ...(worst.related ?? [])].some((place) =>
        isIgnoredAt(place, check, worst.severity, repository, change),
      ),
    };
  });
}

function severityOf(check: Check, draft: DraftFinding, policy: Policy): Severity {
  const severity = policy.checks[check.id] ?? draft.severity ?? check.severity;
  return severity === "off" ? "notice" : severity;
}

function outOfBounds({ policy, files }: Repository): (path: string) => boolean {
  // "examples" and "examples/" mean the folder, as they do in .gitignore.
  const globs = policy.ignore.flatMap((glob) => {
    const bare = glob.replace(/^\.?\/|\/$/g, "");
    return bare ? [bare, `${bare}/**`] : [];
  });
  const isIgnored = globMatcher(globs, "rooted");
  return (path) => isIgnored(path) || (isForeign(path) && !files.has(path));
}

function isIgnoredAt(place: Location, check: Check, severity: Severity, repository: Repository, change?: Change) {
  const blob = repository.snapshot.fetched(place.path);
  // A pull request may not wave its own error through.
  const isTrusted = (line: number) =>
    severity !== "error" || repository.side === "base" || !change?.addedLines(place.path).has(line);
  return (blob ? ignoresOf(blob) : []).some(
    ({ checks, line, from, to }) =>
      checks.includes(check.id) && from <= place.line && place.line <= to && isTrusted(line),
  );
}
