import { headline } from "../../report/headline.js";
import type { Links } from "../../report/links.js";
import { markdownReport } from "../../report/markdown.js";
import type { Review } from "../../review/result.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { listOf, plural } from "../../text/wording.js";
import type { Pull } from "../read/pull.js";
import { ACCEPT_ACTION } from "../run-identity.js";
import { type Acceptance, mayAccept } from "./acceptances.js";
import { annotationsOf } from "./annotations.js";
import type { Blocker } from "./blockers.js";
import type { RunResult } from "./check-runs.js";
import type { RunState } from "./run-state.js";

const REPORT_BYTES = 50_000;
const MOST_NAMED = 8;
const BUTTON = { label: "Accept", description: "Let the present findings pass", identifier: ACCEPT_ACTION };

/** A review once acceptances are counted. */
export interface Verdict {
  review: Review;
  open: Blocker[];
  accepted: (Blocker & { user: string })[];
}

/** Today's policy decides whose acceptance counts, so one given under a laxer base branch does not carry over. */
export function verdictOf(review: Review, blockers: Blocker[], acceptances: Acceptance[], pull?: Pull): Verdict {
  const valid = acceptances.filter(({ user }) => pull && mayAccept(user, pull, review.policy.accept));
  const userOf = ({ id, amount }: Blocker) => valid.find((each) => amount <= (each.blockers[id] ?? -Infinity))?.user;
  const open = blockers.filter((blocker) => !userOf(blocker));
  const accepted = blockers.flatMap((blocker) => {
    const user = userOf(blocker);
    return user ? { ...blocker, user } : [];
  });
  return { review: accepted.length && !open.length ? { ...review, conclusion: "success" } : review, open, accepted };
}

export function offerOf({ review, open }: Verdict): RunState["offer"] {
  const to = review.policy.accept;
  if (!open.length || to === "none") return undefined;
  const ascending = open.toSorted((a, b) => a.amount - b.amount);
  return { to, blockers: Object.fromEntries(ascending.map(({ id, amount }) => [id, amount])) };
}

/** The report, and who accepted what. */
export function verdictText({ review, accepted }: Verdict, links: Links, withoutHeadline = false): string {
  const byUser = [...groupBy(accepted, ({ user }) => user)].slice(0, MOST_NAMED);
  const room = Math.floor(MOST_NAMED / byUser.length);
  const lines = byUser.map(([user, blockers]) => {
    const names = [...new Set(blockers.map(({ name }) => name))];
    const more = names.length > room ? [plural(names.length - room, "other")] : [];
    return `☑️ ${code(user)} accepted ${listOf([...names.slice(0, room), ...more])}.`;
  });
  return [markdownReport(review, { ...links, withoutHeadline, maxBytes: REPORT_BYTES }), ...lines].join("\n\n");
}

export function acceptHint({ to }: NonNullable<RunState["offer"]>, where: string): string {
  const who = to === "others" ? "someone with write access other than the author" : "someone with write access";
  return `To merge it as it is, ${who} can press **Accept** ${where}.`;
}

export function resultOf(verdict: Verdict, links: Links, offer?: RunState["offer"]): Omit<RunResult, "state"> {
  const { review, open, accepted } = verdict;
  const users = [...new Set(accepted.map(({ user }) => user))];
  const acceptedIds = new Set(accepted.map(({ id }) => id));
  const prefix = users.length && !open.length ? `Accepted by ${listOf(users.slice(0, 3))}: ` : "";
  return {
    conclusion: review.conclusion,
    title: prefix + headline(review),
    summary: verdictText(verdict, links, true) + (offer ? `\n\n${acceptHint(offer, "above")}` : ""),
    annotations: annotationsOf(
      review.findings,
      ({ severity, fingerprint }) => open.length > 0 && severity === "error" && !acceptedIds.has(fingerprint),
    ),
    actions: offer ? [BUTTON] : [],
  };
}
