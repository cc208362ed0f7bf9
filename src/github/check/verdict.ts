import { lineAtHead, messageAtHead } from "../../report/finding-text.js";
import { headline } from "../../report/headline.js";
import type { Links } from "../../report/links.js";
import { markdownReport } from "../../report/markdown.js";
import type { Finding, Review } from "../../review/result.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { listOf, listOfFirst } from "../../text/wording.js";
import type { Reviewed } from "../read/review.js";
import { type Acceptances, mayAccept } from "./acceptances.js";
import { type Blocker, blockersOf } from "./blockers.js";
import type { RunState } from "./run-state.js";
import type { Annotation, RunResult } from "./runs.js";

const REPORT_BYTES = 50_000;
const MOST_NAMED = 8;
// Each fifty cost a request, and nobody reads this many.
const MOST_ANNOTATIONS = 250;
const ANNOTATION_CHARACTERS = 4_000;

/** A review once acceptances are counted. */
export interface Verdict {
  review: Review;
  open: Blocker[];
  accepted: (Blocker & { user: string })[];
  /** The commits whose runs hold an acceptance. */
  acceptedOn: string[];
  /** The commits whose acceptance GitHub has deleted. */
  expiredOn: string[];
}

/** Today's policy decides whose acceptance counts, so one given under a laxer base branch does not carry over. */
export async function verdictOf(reviewed: Reviewed, acceptances?: Acceptances): Promise<Verdict> {
  const { review } = reviewed;
  const blockers = await blockersOf(reviewed);
  const valid = acceptances?.found.filter(({ user }) => mayAccept(user, acceptances.pull, review.policy.accept)) ?? [];
  const userOf = ({ id, aliases, amount }: Blocker) =>
    valid.find(({ blockers: stored }) => {
      const isCovered = ([key, needed]: [string, number]) => needed <= (stored[key] ?? -Infinity);
      return isCovered([id, amount]) || (aliases?.length && aliases.every(isCovered));
    })?.user;
  const open = blockers.filter((blocker) => !userOf(blocker));
  const accepted = blockers.flatMap((blocker) => {
    const user = userOf(blocker);
    return user ? { ...blocker, user } : [];
  });
  const conclusion = accepted.length && !open.length ? "success" : review.conclusion;
  const acceptedOn = acceptances?.found.map(({ sha }) => sha) ?? [];
  return { review: { ...review, conclusion }, open, accepted, acceptedOn, expiredOn: acceptances?.expiredOn ?? [] };
}

export function offerOf({ review, open }: Verdict): RunState["offer"] {
  const to = review.policy.accept;
  if (!open.length || to === "none") return undefined;
  const amounts = open.flatMap(({ id, amount, aliases = [] }) => [[id, amount] as const, ...aliases]);
  // Ascending, so that of two with one id the larger stays.
  return { to, blockers: Object.fromEntries(amounts.sort(([, a], [, b]) => a - b)) };
}

/** The report, and who accepted what. */
export function verdictText(verdict: Verdict, links: Links, withoutHeadline = false): string {
  const { review, open, accepted, expiredOn } = verdict;
  const byUser = [...groupBy(accepted, ({ user }) => user)].slice(0, MOST_NAMED);
  const room = Math.floor(MOST_NAMED / byUser.length);
  const lines = byUser.map(([user, blockers]) => {
    const names = [...new Set(blockers.map(({ name }) => name))];
    return `☑️ ${code(user)} accepted ${listOfFirst(room, names, "other")}.`;
  });
  if (open.length && expiredOn.length) {
    const commits = listOf(expiredOn.slice(-3).map((sha) => sha.slice(0, 7)));
    lines.push(
      `⌛ What was accepted at ${commits} must be accepted again. That was stored in a check run, which GitHub deletes after the repository's retention period for Actions.`,
    );
  }
  return [markdownReport(review, { ...links, withoutHeadline, maxBytes: REPORT_BYTES }), ...lines].join("\n\n");
}

export function acceptHint({ to }: NonNullable<RunState["offer"]>, where: string): string {
  const who = to === "others" ? "someone with write access other than the author" : "someone with write access";
  return `To merge it as it is, ${who} can press **Accept** ${where}.`;
}

export function resultOf(verdict: Verdict, links: Links, offer?: RunState["offer"]): RunResult {
  const { review, open, accepted } = verdict;
  const users = [...new Set(accepted.map(({ user }) => user))];
  const acceptedIds = new Set(accepted.map(({ id }) => id));
  const prefix = users.length && !open.length ? `Accepted by ${listOf(users.slice(0, 3))}: ` : "";
  return {
    conclusion: review.conclusion,
    title: prefix + headline(review),
    summary: verdictText(verdict, links, true) + (offer ? `\n\n${acceptHint(offer, "above")}` : ""),
    annotations: review.findings
      .slice(0, MOST_ANNOTATIONS)
      .map((finding) => annotationOf(finding, open.length > 0 && !acceptedIds.has(finding.fingerprint))),
  };
}

/** An error that blocks nothing, because it is accepted or the policy is advisory, shows as a warning. */
function annotationOf(finding: Finding, mayBlock: boolean): Annotation {
  const { path, check, severity } = finding;
  const line = lineAtHead(finding);
  return {
    path,
    start_line: line,
    end_line: line,
    annotation_level: severity === "error" ? (mayBlock ? "failure" : "warning") : severity,
    title: check,
    message: [...messageAtHead(finding)].slice(0, ANNOTATION_CHARACTERS).join(""),
  };
}
