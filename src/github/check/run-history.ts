import * as z from "zod";
import { queryRepository } from "../client.js";
import { absentOn, optional } from "../failure.js";
import type { PullPosition } from "../read/pull.js";
import { readState } from "./run-state.js";
import { type AppApi, CHECK_NAME, type Run, runsOn } from "./runs.js";

export interface StoredRun extends Pick<Run, "id" | "head_sha" | "external_id" | "state"> {
  status: string;
}

const MOST_COMMITS_BY_REST = 10;

const COMMIT = `oid checkSuites(first: 1, filterBy: { appId: $app }) { nodes {
  checkRuns(last: 20, filterBy: { checkName: $check, checkType: ALL }) { nodes { databaseId externalId status text } } } }`;

const HISTORY = {
  declarations: "$number: Int!, $app: Int!, $check: String!",
  selection: `pullRequest(number: $number) {
    commits(last: 100) { nodes { commit { ${COMMIT} } } }
    timelineItems(last: 50, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
      nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ${COMMIT} } } } } }`,
};

const nodes = <T>(node: z.ZodType<T>) =>
  z.object({ nodes: z.array(node.nullable()) }).transform((list) => list.nodes.filter((each) => each !== null));

const runs = nodes(
  z.object({ databaseId: z.int(), externalId: z.string().nullable(), status: z.string(), text: z.string().nullable() }),
);
const commits = nodes(
  z.object({ commit: z.object({ oid: z.string(), checkSuites: nodes(z.object({ checkRuns: runs })) }).nullable() }),
);
const historySchema = z.object({ pullRequest: z.object({ commits, timelineItems: commits }) });

/** The App's runs on these commits. One that GitHub no longer has, or never had, has none. */
export async function runsOnCommits(api: AppApi, shas: readonly string[]): Promise<StoredRun[]> {
  const lists = await Promise.all(shas.map((sha) => absentOn([404, 422], runsOn(api, sha))));
  return lists.flatMap((list) => list ?? []);
}

/** The App's runs on a pull request's commits, those that a force push replaced included, as far as GitHub tells. */
export async function runsInHistory(api: AppApi, pull: PullPosition): Promise<StoredRun[]> {
  return (await optional(byQuery(api, pull))) ?? (await optional(byRest(api, pull))) ?? [];
}

async function byQuery(api: AppApi, { number }: PullPosition): Promise<StoredRun[]> {
  const variables = { number, app: api.app.id, check: CHECK_NAME };
  const { pullRequest } = await queryRepository(api, { ...HISTORY, variables }, historySchema);
  return [...pullRequest.commits, ...pullRequest.timelineItems]
    .flatMap(({ commit }) => commit ?? [])
    .flatMap(({ oid, checkSuites }) =>
      checkSuites
        .flatMap(({ checkRuns }) => checkRuns)
        .map(({ databaseId, externalId, status, text }) => ({
          id: databaseId,
          head_sha: oid,
          external_id: externalId,
          status: status.toLowerCase(),
          state: readState(text),
        })),
    );
}

/** Costs a request for each commit, and misses those that a force push replaced. */
async function byRest(api: AppApi, { number, head }: PullPosition): Promise<StoredRun[]> {
  const { octokit, repo } = api;
  const query = { ...repo, pull_number: number, per_page: 100 };
  const commits = await octokit.paginate(octokit.rest.pulls.listCommits, query);
  const earlier = commits.map(({ sha }) => sha).filter((sha) => sha !== head.sha);
  return runsOnCommits(api, earlier.slice(-MOST_COMMITS_BY_REST));
}
