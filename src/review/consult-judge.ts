// The judge runs on a finished review. It can add to that, and nothing that befalls it changes the rest.
import type { Location } from "../checks/check.js";
import { ruleConflict } from "../checks/rule-conflict/index.js";
import { staleClaim } from "../checks/stale-claim.js";
import type { Change, Repository } from "../context/repository.js";
import type { JudgedFinding } from "../judge/findings.js";
import type { JudgeAccount, JudgeOptions } from "../judge/options.js";
import { pathMatcher } from "../policy/policy.js";
import type { Reader } from "../snapshot/reader.js";
import { code } from "../text/quote.js";
import { findingOf, worstFirst } from "./findings.js";
import { type GradedFinding, grade, isEnabled } from "./grading.js";
import { type Finding, isSerious, type Review } from "./result.js";
import { conclusionOf } from "./verdict.js";

interface FinishedReview {
  review: Review;
  head: Repository;
  /** An audit has none. */
  change?: Change;
  /** All that the built-in checks find at the head. */
  builtIn: readonly GradedFinding[];
}

const CHECK_OF = { conflicts: ruleConflict, code: staleClaim };
const OUTDATED = /^stale-|^(?:repo-mismatch|broken-import|dead-glob)$/;
// A built-in finding is on the line where its sentence starts.
const WRAPPED_LINES = 2;

export async function consultJudge(reviewed: FinishedReview, reader: Reader, options?: JudgeOptions): Promise<Review> {
  const { review, head, change } = reviewed;
  const consent = options?.always || head.policy.judge;
  if (!consent || (!change && !options)) return review;
  const reads = consent === "code" && change ? "code" : "instructions";
  if (!options)
    return { ...review, judge: failed(reads, "the policy asks for it, but this review was given no model") };

  try {
    const [{ materialOfChange, materialOfCommit }, { judge }] = await Promise.all([
      import("../judge/material.js"),
      import("../judge/judge.js"),
    ]);
    const wanted = {
      conflicts: isEnabled(ruleConflict, head.policy),
      code: reads === "code" && isEnabled(staleClaim, head.policy),
      isIgnored: pathMatcher(head.policy.ignore),
    };
    const material = await reader.settle(() =>
      change ? materialOfChange(change, wanted) : materialOfCommit(head, wanted),
    );
    const { findings: judged, account } = await judge(material, options);
    const findings = await reader.settle(() => withJudged(judged, reviewed));
    const conclusion = conclusionOf(findings, review.unread, head.policy);
    return { ...review, conclusion, findings, judge: { ...account, reads } };
  } catch (error) {
    return {
      ...review,
      judge: failed(reads, `it stopped with ${code(error instanceof Error ? error.message : "an error")}`),
    };
  }
}

function failed(reads: JudgeAccount["reads"], problem: string): JudgeAccount {
  const excerpts = { judged: 0, remembered: 0, leftOut: 0 };
  return {
    status: "failed",
    reads,
    questions: 0,
    tokens: 0,
    excerpts,
    files: [],
    filesLeftOut: [],
    problems: [problem],
  };
}

function withJudged(judged: readonly JudgedFinding[], { review, head, change, builtIn }: FinishedReview): Finding[] {
  const silenced = builtIn.filter((found) => found.silenced);
  const reported = [...review.findings];
  const added = new Map<string, Finding>();
  for (const found of judged) {
    const [graded] = grade(CHECK_OF[found.kind], [found], head, change);
    if (!graded || graded.silenced || silenced.some((other) => hasSameCause(found, other.check.id, other))) continue;
    const twin = reported.find((other) => isSerious(other) && hasSameCause(found, other.check, other));
    if (twin) reported[reported.indexOf(twin)] = merged(twin, found);
    else {
      const finding = findingOf(graded, head, change?.basePathOf(found.path));
      const { suggestion } = found;
      added.set(finding.fingerprint, { ...finding, byModel: true, ...(suggestion && { suggestion }) });
    }
  }
  return [...reported, ...added.values()].sort(worstFirst);
}

function hasSameCause(found: JudgedFinding, check: string, other: Location & { related?: Location[] }): boolean {
  const cites = (place: Location, reach: number) =>
    [other, ...(other.related ?? [])].some(
      ({ path, line }) => path === place.path && Math.abs(line - place.line) <= reach,
    );
  if (!found.against) return OUTDATED.test(check) && cites(found, 0);
  return check === ruleConflict.id && cites(found, WRAPPED_LINES) && cites(found.against, WRAPPED_LINES);
}

/** The built-in finding keeps its severity, fingerprint and fix, and gains the model's reason and other lines. */
function merged(finding: Finding, found: JudgedFinding): Finding {
  const known = [finding, ...finding.related];
  const further = [{ path: found.path, line: found.line }, ...found.related].filter(
    (place) => !known.some(({ path, line }) => path === place.path && line === place.line),
  );
  const end = finding.fix ? ` ${finding.fix}` : "";
  const start = finding.message.slice(0, finding.message.length - end.length);
  return {
    ...finding,
    message: `${start} A model agrees: ${found.reason}.${end}`,
    related: [...finding.related, ...further],
  };
}
