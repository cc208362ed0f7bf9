import { isForeign } from "../agents/ownership.js";
import type { Check, DraftFinding, Location, Severity } from "../checks/check.js";
import type { Change, Repository } from "../context/repository.js";
import { ignoresOf } from "../markdown/ignores.js";
import { isLocked } from "../policy/loosening.js";
import { type Policy, pathMatcher } from "../policy/policy.js";
import { groupBy } from "../text/group.js";

/** The drafts of one check with one path and subject, merged and graded by the policy. */
export interface GradedFinding extends DraftFinding {
  check: Check;
  severity: Severity;
  /** The inline ignores that cover it. */
  ignoredAt: (Location & { reason: string })[];
  /**
   * Whether those ignores hide it even as a new finding. In an audit any ignore does. In a change only an added one does,
   * since an old one was written for other faults, and never for an error, which its author could then let through.
   */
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
  const isOutOfBounds = outOfBounds(check, repository);
  const graded = drafts
    .filter(({ path }) => !isOutOfBounds(path))
    .map((draft) => ({ ...draft, severity: severityOf(check, draft, repository.policy) }))
    .sort(bySeverity);
  return [...groupBy(graded, ({ path, subject }) => `${path}\0${subject}`).values()].map((group) => {
    const [worst] = group;
    const amounts = group.flatMap(({ amount }) => amount ?? []);
    const ignoredAt = [worst, ...(worst.related ?? [])].flatMap((place) => ignoresAt(place, check, repository));
    return {
      ...worst,
      check,
      agents: [...new Set(group.flatMap(({ agents }) => agents))],
      worsened: group.some(({ worsened }) => worsened),
      amount: amounts.length ? Math.max(...amounts) : undefined,
      ignoredAt,
      silenced: ignoredAt.some(
        ({ path, line }) => !change || (worst.severity !== "error" && change.addedLines(path).has(line)),
      ),
    };
  });
}

/** Cut only after the comparison, so that old findings cannot crowd out a new one. */
export function withoutFloods(findings: readonly GradedFinding[]): GradedFinding[] {
  const groups = groupBy(findings, ({ check, path }) => `${check.id}\0${path}`);
  return [...groups.values()].flatMap((group) => group.slice(0, group[0].check.mostPerFile));
}

function severityOf(check: Check, draft: DraftFinding, policy: Policy): Severity {
  const severity = policy.checks[check.id] ?? draft.severity ?? check.severity;
  return severity === "off" ? "notice" : severity;
}

function outOfBounds(check: Check, { policy, files, snapshot }: Repository): (path: string) => boolean {
  if (check.judgesTotals) return () => false;
  const { ignore, floor } = policy;
  const lists = floor && isLocked(`checks.${check.id}`, floor.locked) ? [ignore, floor.ignore] : [ignore];
  const matchers = lists.map(pathMatcher);
  return (path) => matchers.every((matches) => matches(path)) || (isForeign(path, snapshot) && !files.has(path));
}

function ignoresAt({ path, line }: Location, check: Check, { snapshot }: Repository): GradedFinding["ignoredAt"] {
  const blob = snapshot.fetched(path);
  return (blob ? ignoresOf(blob) : [])
    .filter(({ checks, from, to }) => checks.includes(check.id) && from <= line && line <= to)
    .map((ignore) => ({ path, line: ignore.line, reason: ignore.reason }));
}
