import type { RestEndpointMethodTypes } from "@octokit/rest";
import type { RepositoryApi } from "../client.js";
import { classifyFailure } from "../failure.js";
import type { JobOf } from "../job.js";
import type { PullPosition } from "../read/pull.js";
import { type RunState, readState, stateText } from "./run-state.js";

/** Branch protection requires a check by its name, so this never changes. */
export const CHECK_NAME = "context-review";
export const ACCEPT_BUTTON = { label: "Accept", description: "Let the present findings pass", identifier: "accept" };

const ANNOTATIONS_PER_REQUEST = 50;

type CheckRun = RestEndpointMethodTypes["checks"]["create"]["response"]["data"];

/** A repository as the App sees it. */
export interface AppApi extends RepositoryApi {
  app: { id: number };
}

export interface Run extends Omit<CheckRun, "output"> {
  output: Partial<CheckRun["output"]>;
  state?: RunState;
}

/** What a run is about. */
export interface Subject {
  sha: string;
  externalId: string;
  state: Pick<RunState, "base" | "stackBase" | "group">;
}

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "notice" | "warning" | "failure";
  title: string;
  message: string;
}

export interface RunResult {
  conclusion: "success" | "neutral" | "failure" | "cancelled";
  title: string;
  summary: string;
  annotations?: Annotation[];
}

/** A check run's `pull_requests` is empty for forks, so its `external_id` holds the number. */
export function pullSubject({ number, head, base, stack }: PullPosition): Subject {
  const stackBase = stack?.base.ref === base.ref ? undefined : stack?.base.ref;
  return { sha: head.sha, externalId: `pull:${number}`, state: { base: base.ref, stackBase } };
}

export function groupSubject({ headSha, baseSha, headRef, baseRef }: JobOf<"merge-group">): Subject {
  const base = baseRef.replace(/^refs\/heads\//, "");
  return { sha: headSha, externalId: "merge-group", state: { base, group: { baseSha, headRef } } };
}

/** Undefined for the run of a merge group. */
export function pullNumberOf(externalId: string | null | undefined): number | undefined {
  return Number(/^pull:(\d{1,15})$/.exec(externalId ?? "")?.[1]) || undefined;
}

export function isFinished({ status }: Run): boolean {
  return status === "completed";
}

export function isAbout({ external_id, state }: Run, { externalId, state: { base, stackBase } }: Subject): boolean {
  return external_id === externalId && state?.base === base && state.stackBase === stackBase;
}

/** Those of a commit's runs that belong to this pull request or merge group, whatever base it had then. */
export function runsOf({ externalId }: Subject, runs: readonly Run[]): Run[] {
  return runs.filter(({ external_id }) => external_id === externalId);
}

/** The App's own runs on a commit, newest first. The newest is the one that branch protection reads. */
export async function runsOn({ octokit, repo, app }: AppApi, sha: string): Promise<Run[]> {
  const query = { ...repo, ref: sha, check_name: CHECK_NAME, app_id: app.id, filter: "all", per_page: 100 } as const;
  const runs = await octokit.paginate(octokit.rest.checks.listForRef, query);
  // The request filters already, so a run that names no app is taken at GitHub's word.
  const own = runs.filter((run) => run.name === CHECK_NAME && (!run.app || run.app.id === app.id));
  return own.map(withState).sort((a, b) => b.id - a.id);
}

export async function startRun({ octokit, repo }: AppApi, { sha, externalId, state }: Subject): Promise<Run> {
  const output = { title: "Reviewing", summary: "Reading what each agent loads.", text: stateText(state) };
  const run = { name: CHECK_NAME, head_sha: sha, external_id: externalId, status: "in_progress", output } as const;
  return withState((await octokit.rest.checks.create({ ...repo, ...run })).data);
}

/** If GitHub refuses what the run is to show, it shows less, so that the conclusion arrives in any case. */
export async function concludeRun(api: AppApi, run: Run, result: RunResult, state = run.state): Promise<void> {
  const { conclusion, title, summary, annotations = [] } = result;
  const text = state && stateText(state);
  const output = { title, summary, text };
  // GitHub appends annotations, so those that an earlier attempt got through are not sent again.
  let rest = annotations.slice(run.output.annotations_count ?? 0);
  for (; rest.length > ANNOTATIONS_PER_REQUEST; rest = rest.slice(ANNOTATIONS_PER_REQUEST)) {
    const part = { ...output, annotations: rest.slice(0, ANNOTATIONS_PER_REQUEST) };
    if (!(await tryUpdate(api, run, { output: part }))) break;
  }

  const ending = { status: "completed", conclusion, actions: buttonsOf(state) };
  const notice = "GitHub refused the report. `context-review diff` prints it.";
  const outputs = [
    { ...output, annotations: rest.slice(0, ANNOTATIONS_PER_REQUEST) },
    output,
    { title: "Reviewed", summary: notice, text },
  ];
  for (const each of outputs) if (await tryUpdate(api, run, { ...ending, output: each })) return;
  await update(api, run, { status: "completed", conclusion });
}

export async function cancelRuns(api: AppApi, runs: readonly Run[]): Promise<void> {
  const summary = "The change was updated or closed before this review finished.";
  for (const run of runs.filter((each) => !isFinished(each))) {
    const state = run.state && { ...run.state, offer: undefined };
    await concludeRun(api, run, { conclusion: "cancelled", title: "Superseded", summary }, state);
  }
}

/** Changes the stored state and nothing that people see. An update replaces the whole output, so all of it is sent. */
export async function restateRun(api: AppApi, run: Run, state: RunState): Promise<Run> {
  const { title, summary } = run.output;
  await update(api, run, { output: { title, summary, text: stateText(state) }, actions: buttonsOf(state) });
  return { ...run, state };
}

function withState({ output, ...run }: CheckRun): Run {
  return { ...run, output: output ?? {}, state: readState(output?.text) };
}

function buttonsOf(state?: RunState) {
  return state?.offer ? [ACCEPT_BUTTON] : [];
}

async function update({ octokit, repo }: AppApi, { id }: Run, fields: object): Promise<void> {
  await octokit.rest.checks.update({ ...repo, check_run_id: id, ...fields });
}

/** False if GitHub refuses the fields as invalid. */
async function tryUpdate(api: AppApi, run: Run, fields: object): Promise<boolean> {
  try {
    await update(api, run, fields);
    return true;
  } catch (error) {
    if (classifyFailure(error).kind !== "refused") throw error;
    return false;
  }
}
