import { z } from "zod";
import { classifyFailure, optional } from "../failure.js";
import { type Pull, tipOf } from "../read/pull.js";
import { CHECK_NAME } from "../run-identity.js";
import type { CheckRuns, Run } from "./check-runs.js";
import { readState } from "./run-state.js";

export type StoredRun = Pick<Run, "id" | "head_sha" | "external_id" | "state">;

const MOST_COMMITS_BY_REST = 10;

const COMMIT = `oid checkSuites(first: 1, filterBy: { appId: $app }) { nodes {
  checkRuns(last: 20, filterBy: { checkName: $check, checkType: ALL }) { nodes { databaseId externalId text } } } }`;

const HISTORY = `pullRequest(number: $number) {
  commits(last: 100) { nodes { commit { ${COMMIT} } } }
  timelineItems(last: 50, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ${COMMIT} } } } } }`;

const nodes = <T>(node: z.ZodType<T>) =>
  z.object({ nodes: z.array(node.nullable()) }).transform((list) => list.nodes.filter((each) => each !== null));

const runs = nodes(z.object({ databaseId: z.int(), externalId: z.string().nullable(), text: z.string().nullable() }));
const commits = nodes(
  z.object({ commit: z.object({ oid: z.string(), checkSuites: nodes(z.object({ checkRuns: runs })) }).nullable() }),
);
const historySchema = z.object({ pullRequest: z.object({ commits, timelineItems: commits }) });

/** The App's runs on these commits. One that GitHub no longer has, or never had, has none. */
export async function runsOnCommits(checks: CheckRuns, shas: readonly string[]): Promise<StoredRun[]> {
  const runsOn = (sha: string) =>
    checks.on(sha).catch((error) => {
      if (classifyFailure(error).retry) throw error;
      return [];
    });
  return (await Promise.all(shas.map(runsOn))).flat();
}

/** The App's runs on a pull request's earlier commits. What cannot be found only costs another press of Accept. */
export async function runsInHistory(checks: CheckRuns, pull: Pull): Promise<StoredRun[]> {
  return (await optional(byQuery(checks, pull))) ?? (await optional(byRest(checks, pull))) ?? [];
}

async function byQuery({ api, appId }: CheckRuns, { number }: Pull): Promise<StoredRun[]> {
  const variables = { number, app: appId, check: CHECK_NAME };
  const { pullRequest } = await api.retrying(() =>
    api.query("$number: Int!, $app: Int!, $check: String!", HISTORY, variables, historySchema),
  );
  return [...pullRequest.commits, ...pullRequest.timelineItems]
    .flatMap(({ commit }) => commit ?? [])
    .flatMap(({ oid, checkSuites }) =>
      checkSuites
        .flatMap(({ checkRuns }) => checkRuns)
        .map((run) => ({ id: run.databaseId, head_sha: oid, external_id: run.externalId, state: readState(run.text) })),
    );
}

/** Costs a request for each commit, and misses those that a force push replaced. */
async function byRest(checks: CheckRuns, { base, head }: Pull): Promise<StoredRun[]> {
  const schema = z.object({ commits: z.array(z.object({ sha: z.string() })) });
  const { commits } = await checks.api.get(`compare/${await tipOf(checks.api, base.ref)}...${head.sha}`, schema);
  const earlier = commits.map(({ sha }) => sha).filter((sha) => sha !== head.sha);
  return runsOnCommits(checks, earlier.slice(-MOST_COMMITS_BY_REST));
}
