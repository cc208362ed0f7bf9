import { z } from "zod";
import { type RepositoryApi, shaped } from "../api.js";
import { CHECK_NAME } from "../run-identity.js";
import type { Annotation } from "./annotations.js";
import { type RunState, readState, stateText } from "./run-state.js";

const ANNOTATIONS_PER_REQUEST = 50;

const runSchema = z
  .object({
    id: z.int(),
    name: z.string(),
    head_sha: z.string(),
    external_id: z.string().nullish(),
    status: z.string(),
    conclusion: z.string().nullish(),
    html_url: z.string().nullish(),
    app: z.object({ id: z.int(), slug: z.string().nullish() }).nullish(),
    output: z
      .object({
        title: z.string().nullish(),
        summary: z.string().nullish(),
        text: z.string().nullish(),
        annotations_count: z.int().nullish(),
      })
      .nullish(),
  })
  .transform(({ output, ...run }) => ({ ...run, output: output ?? {}, state: readState(output?.text) }));

export type Run = z.infer<typeof runSchema>;

/** What a run is about. */
export interface Subject {
  sha: string;
  externalId: string;
  state: Pick<RunState, "base" | "group">;
}

export interface RunResult {
  conclusion: "success" | "neutral" | "failure" | "cancelled";
  title: string;
  summary: string;
  state?: RunState;
  annotations?: Annotation[];
  actions?: { label: string; description: string; identifier: string }[];
}

export function isFinished({ status }: Run): boolean {
  return status === "completed";
}

export function isAbout({ external_id, state }: Run, subject: Subject): boolean {
  return external_id === subject.externalId && state?.base === subject.state.base;
}

/** The App's own check runs in one repository. */
export class CheckRuns {
  constructor(
    readonly api: RepositoryApi,
    readonly appId: number,
  ) {}

  /** Newest first. The newest is the one that branch protection reads. */
  async on(sha: string): Promise<Run[]> {
    const schema = z.object({ check_runs: z.array(runSchema) }).transform(({ check_runs }) => check_runs);
    const query = { check_name: CHECK_NAME, app_id: this.appId, filter: "all" };
    const runs = await this.api.list(`commits/${sha}/check-runs`, schema, query);
    return runs.filter((run) => this.#isOwn(run)).sort((a, b) => b.id - a.id);
  }

  async start({ sha, externalId, state }: Subject): Promise<Run> {
    const output = { title: "Reviewing", summary: "Reading what each agent loads.", text: stateText(state) };
    const run = { name: CHECK_NAME, head_sha: sha, external_id: externalId, status: "in_progress", output };
    return shaped(runSchema, await this.api.write("POST", "check-runs", run));
  }

  /** GitHub appends annotations, so those that an earlier attempt got through are not sent again. */
  async conclude(run: Run, { conclusion, title, summary, state, annotations = [], actions }: RunResult): Promise<void> {
    const output = { title, summary, ...(state && { text: stateText(state) }) };
    let rest = annotations.slice(run.output.annotations_count ?? 0);
    for (; rest.length > ANNOTATIONS_PER_REQUEST; rest = rest.slice(ANNOTATIONS_PER_REQUEST)) {
      await this.#update(run, { output: { ...output, annotations: rest.slice(0, ANNOTATIONS_PER_REQUEST) } });
    }
    await this.#update(run, { status: "completed", conclusion, output: { ...output, annotations: rest }, actions });
  }

  async cancel(runs: readonly Run[]): Promise<void> {
    const summary = "The change was updated or closed before this review finished.";
    for (const run of runs.filter((each) => !isFinished(each))) {
      await this.conclude(run, { conclusion: "cancelled", title: "Superseded", summary });
    }
  }

  /** Changes the stored state and nothing that people see. */
  async restate(run: Run, state: RunState): Promise<Run> {
    const { title, summary } = run.output;
    await this.#update(run, { output: { title, summary, text: stateText(state) } });
    return { ...run, state };
  }

  async #update({ id }: Run, fields: object): Promise<void> {
    await this.api.write("PATCH", `check-runs/${id}`, fields);
  }

  /** The request filters already, so a run that names no app is taken at GitHub's word. */
  #isOwn({ app, name }: Run): boolean {
    return (!app || app.id === this.appId) && name === CHECK_NAME;
  }
}
