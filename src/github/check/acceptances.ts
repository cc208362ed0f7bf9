import type { Policy } from "../../policy/policy.js";
import type { Review } from "../../review/result.js";
import type { Commenter } from "../comments/commenter.js";
import { acceptedCommitsOf } from "../comments/summary.js";
import { absentOn } from "../failure.js";
import type { JobOf } from "../job.js";
import type { Pull } from "../read/pull.js";
import { runsInHistory, runsOnCommits, type StoredRun } from "./run-history.js";
import { type AppApi, pullNumberOf, restateRun, runsOn } from "./runs.js";

/** A press of the Accept button. It is stored in the run that showed the button, and covers what that run showed. */
interface Acceptance {
  /** The commit of that run. */
  sha: string;
  user: string;
  blockers: Record<string, number>;
}

export interface Acceptances {
  pull: Pull;
  /** Oldest first. */
  found: Acceptance[];
  /** Commits that the summary comment names, but whose runs hold no acceptance any more. */
  expiredOn: string[];
}

export function mayAccept(user: string, pull: Pull, rule: Policy["accept"]): boolean {
  return rule === "writers" || (rule === "others" && user.toLowerCase() !== pull.user?.login.toLowerCase());
}

/** Stores the press before anything else can fail. Gives the run that holds it, or nothing if it is refused. */
export async function recordAcceptance(api: AppApi, pull: Pull, job: JobOf<"accept">) {
  const { checkRunId, sha = pull.head.sha, user } = job;
  const run = (await runsOn(api, sha)).find(({ id }) => id === checkRunId);
  const state = pullNumberOf(run?.external_id) === pull.number ? run?.state : undefined;
  if (!run || !state?.offer || !mayAccept(user, pull, state.offer.to)) return undefined;
  const asking = api.octokit.rest.repos.getCollaboratorPermissionLevel({ ...api.repo, username: user });
  const permission = (await absentOn([404], asking))?.data.permission;
  if (permission !== "write" && permission !== "admin") return undefined;
  return state.acceptedBy ? run : restateRun(api, run, { ...state, acceptedBy: user });
}

/**
 * Those of the commenter's pull request: in `known` runs, and where the review needs them, on earlier commits. The
 * summary comment only says where to look, so editing it forges nothing.
 */
export async function acceptancesOf(api: AppApi, commenter: Commenter, review: Review, known: readonly StoredRun[]) {
  const { pull, isFirstReview } = commenter;
  const needsEarlier = review.conclusion === "failure" && review.policy.accept !== "none" && !isFirstReview;
  const named = needsEarlier ? await acceptedCommitsOf(commenter) : [];
  const others = named?.filter((sha) => sha !== pull.head.sha);
  const earlier = others ? await runsOnCommits(api, others) : await runsInHistory(api, pull);
  const found = [...earlier, ...known]
    .sort((a, b) => a.id - b.id)
    .flatMap(({ head_sha, external_id, state }) =>
      pullNumberOf(external_id) === pull.number && state?.offer && state.acceptedBy
        ? { sha: head_sha, user: state.acceptedBy, blockers: state.offer.blockers }
        : [],
    );
  const expiredOn = named?.filter((sha) => !found.some((acceptance) => acceptance.sha === sha)) ?? [];
  return { pull, found, expiredOn } satisfies Acceptances;
}
