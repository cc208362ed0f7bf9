import { z } from "zod";
import type { Policy } from "../../policy/policy.js";
import type { JobOf } from "../job.js";
import type { Pull } from "../read/pull.js";
import { externalIdOf } from "../run-identity.js";
import type { CheckRuns } from "./check-runs.js";
import type { StoredRun } from "./run-history.js";

/** A press of the Accept button. It is stored in the run that showed the button, and covers what that run showed. */
export interface Acceptance {
  /** The commit of that run. */
  sha: string;
  user: string;
  blockers: Record<string, number>;
}

export function mayAccept(user: string, pull: Pull, rule: Policy["accept"]): boolean {
  return rule === "writers" || (rule === "others" && user.toLowerCase() !== pull.user?.login.toLowerCase());
}

/** Stores the press before anything else can fail. Gives the run that holds it, or nothing if it is refused. */
export async function recordAcceptance(checks: CheckRuns, pull: Pull, job: JobOf<"accept">) {
  const { checkRunId, sha = pull.head.sha, user } = job;
  const run = (await checks.on(sha)).find(({ id }) => id === checkRunId);
  const state = run?.external_id === externalIdOf(pull.number) ? run.state : undefined;
  if (!run || !state?.offer || !mayAccept(user, pull, state.offer.to)) return undefined;
  const path = `collaborators/${encodeURIComponent(user)}/permission`;
  const access = await checks.api.find(path, z.object({ permission: z.string() }));
  if (access?.permission !== "write" && access?.permission !== "admin") return undefined;
  return state.acceptedBy ? run : checks.restate(run, { ...state, acceptedBy: user });
}

/** Oldest first. */
export function acceptancesIn(runs: readonly StoredRun[], pull: Pull): Acceptance[] {
  return runs
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ head_sha, external_id, state }) =>
      external_id === externalIdOf(pull.number) && state?.offer && state.acceptedBy
        ? { sha: head_sha, user: state.acceptedBy, blockers: state.offer.blockers }
        : [],
    );
}
