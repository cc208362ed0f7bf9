import { z } from "zod";
import type { Policy } from "../../policy/policy.js";
import { classifyFailure } from "../failure.js";
import type { JobOf } from "../job.js";
import type { Pull } from "../read/pull.js";
import { CHECK_NAME, externalIdOf } from "../run-identity.js";
import type { CheckRuns, Run } from "./check-runs.js";
import { type RunState, readState } from "./run-state.js";

/** A press of the Accept button. It is stored in the run that showed the button, and covers what that run showed. */
export interface Acceptance {
  runId: number;
  user: string;
  blockers: Record<string, number>;
}

type Stored = { id: number; external_id?: string | null; state?: RunState };

export function mayAccept(user: string, pull: Pull, rule: Policy["accept"]): boolean {
  return rule === "writers" || (rule === "others" && user.toLowerCase() !== pull.user?.login.toLowerCase());
}

/** Stores the press before anything else can fail. Gives the run that holds it, or nothing if it is refused. */
export async function recordAcceptance(checks: CheckRuns, pull: Pull, { checkRunId, user }: JobOf<"accept">) {
  const run = await checks.find(checkRunId);
  const state = run?.external_id === externalIdOf(pull.number) ? run.state : undefined;
  if (!run || !state?.offer || !mayAccept(user, pull, state.offer.to)) return undefined;
  const path = `collaborators/${encodeURIComponent(user)}/permission`;
  const access = await checks.api.find(path, z.object({ permission: z.string() }));
  if (access?.permission !== "write" && access?.permission !== "admin") return undefined;
  return state.acceptedBy ? run : checks.restate(run, { ...state, acceptedBy: user });
}

export function acceptancesIn(runs: readonly Stored[], pull: Pull): Acceptance[] {
  return runs.flatMap(({ id, external_id, state }) =>
    external_id === externalIdOf(pull.number) && state?.offer && state.acceptedBy
      ? { runId: id, user: state.acceptedBy, blockers: state.offer.blockers }
      : [],
  );
}

/**
 * Those on `runs` and on earlier commits. The summary comment only says where to look, so editing it forges nothing.
 * Without one, the pull request's history is searched.
 */
export async function allAcceptances(checks: CheckRuns, pull: Pull, runs: readonly Run[], pointers?: number[]) {
  const unseen = pointers?.filter((id) => !runs.some((run) => run.id === id));
  const earlier = unseen ? await Promise.all(unseen.map((id) => checks.find(id))) : await runsInHistory(checks, pull);
  const stored = new Map([...earlier, ...runs].flatMap((run) => (run ? [[run.id, run]] : [])));
  return acceptancesIn([...stored.values()], pull).sort((a, b) => a.runId - b.runId);
}

const RUNS = `checkSuites(first: 1, filterBy: { appId: $app }) { nodes {
  checkRuns(last: 20, filterBy: { checkName: $check, checkType: ALL }) { nodes { databaseId externalId text } } } }`;

const HISTORY = `pullRequest(number: $number) {
  commits(last: 100) { nodes { commit { ${RUNS} } } }
  timelineItems(last: 50, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ${RUNS} } } } } }`;

const nodes = <T>(node: z.ZodType<T>) =>
  z.object({ nodes: z.array(node.nullable()) }).transform((list) => list.nodes.filter((each) => each !== null));

const storedRun = z.object({ databaseId: z.int(), externalId: z.string().nullable(), text: z.string().nullable() });
const commits = nodes(
  z.object({ commit: z.object({ checkSuites: nodes(z.object({ checkRuns: nodes(storedRun) })) }).nullable() }),
);
const historySchema = z.object({ pullRequest: z.object({ commits, timelineItems: commits }) });

async function runsInHistory({ api, appId }: CheckRuns, { number }: Pull): Promise<Stored[]> {
  try {
    const variables = { number, app: appId, check: CHECK_NAME };
    const { pullRequest } = await api.retrying(() =>
      api.query("$number: Int!, $app: Int!, $check: String!", HISTORY, variables, historySchema),
    );
    return [...pullRequest.commits, ...pullRequest.timelineItems]
      .flatMap(({ commit }) => commit?.checkSuites ?? [])
      .flatMap(({ checkRuns }) => checkRuns)
      .map(({ databaseId, externalId, text }) => ({ id: databaseId, external_id: externalId, state: readState(text) }));
  } catch (error) {
    // A server that refuses the query for good only costs another press of the button.
    if (classifyFailure(error).retry) throw error;
    return [];
  }
}
