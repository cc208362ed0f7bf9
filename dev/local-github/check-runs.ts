import { z } from "zod";
import { type Call, invalid, validated } from "./http.js";
import { appJson, timestamp } from "./shapes.js";

const bytes = (most: number) => z.string().refine((text) => Buffer.byteLength(text) <= most, `over ${most} bytes`);
const line = z.int().positive();

const annotation = z
  .object({
    path: z.string().min(1),
    start_line: line,
    end_line: line,
    annotation_level: z.enum(["notice", "warning", "failure"]),
    message: bytes(65_536).min(1),
    title: z.string().max(255).optional(),
  })
  .refine(({ start_line, end_line }) => start_line <= end_line, "ends before it starts");

const update = z.object({
  external_id: z.string().optional(),
  status: z.enum(["queued", "in_progress", "completed"]).optional(),
  conclusion: z
    .enum(["action_required", "cancelled", "failure", "neutral", "success", "skipped", "timed_out"])
    .optional(),
  output: z
    .object({
      title: z.string().min(1),
      summary: bytes(65_535).min(1),
      text: bytes(65_535).optional(),
      annotations: z.array(annotation).max(50).optional(),
    })
    .optional(),
  actions: z
    .array(z.object({ label: z.string().max(20), identifier: z.string().max(20), description: z.string().max(40) }))
    .max(3)
    .optional(),
});

type Update = z.infer<typeof update>;
export type CheckRun = Awaited<ReturnType<typeof newCheckRun>>;

export async function newCheckRun({ github, caller, repository, body }: Call) {
  const { name, head_sha } = validated(z.object({ name: z.string().min(1), head_sha: z.string() }), body);
  if (!(await repository.git.commitAt(head_sha))) throw invalid(`No commit found for SHA: ${head_sha}`);
  const id = github.nextId();
  const url = `${repository.url}/check-runs/${id}`;
  const repo = { id: repository.id, name: repository.name, url: repository.url };
  const run = {
    id,
    node_id: `CR_${id}`,
    name,
    head_sha,
    external_id: "",
    url,
    html_url: `${repository.htmlUrl}/runs/${id}`,
    details_url: github.webUrl,
    status: "queued",
    conclusion: null as string | null,
    started_at: timestamp(),
    completed_at: null as string | null,
    output: {
      title: null as string | null,
      summary: null as string | null,
      text: null as string | null,
      annotations_count: 0,
      annotations_url: `${url}/annotations`,
    },
    check_suite: { id: repository.id },
    app: appJson(github, caller.app),
    pull_requests: repository.pulls
      .filter((pull) => pull.headSha === head_sha && pull.state === "open" && !pull.fork)
      .map((pull) => ({
        id: pull.id,
        number: pull.number,
        url: pull.url,
        head: { ref: pull.headRef, sha: head_sha, repo },
        base: { ref: pull.baseRef, sha: pull.recordedBaseSha, repo },
      })),
    annotations: [] as z.infer<typeof annotation>[],
    actions: [] as NonNullable<Update["actions"]>,
  };
  // Tests can read these two, but GitHub's JSON does not have them.
  return Object.defineProperties(run, { annotations: { enumerable: false }, actions: { enumerable: false } });
}

export function updateCheckRun(run: CheckRun, body: unknown): CheckRun {
  const { external_id, status, conclusion, output, actions } = validated(update, body);
  if (status === "completed" && !conclusion && !run.conclusion) throw invalid("A completed run needs a conclusion");
  run.external_id = external_id ?? run.external_id;
  run.actions = actions ?? run.actions;
  if (conclusion) Object.assign(run, { status: "completed", conclusion, completed_at: timestamp() });
  // A completed run never goes back.
  else if (status && run.status !== "completed") run.status = status;
  if (output) {
    const { annotations = [], ...texts } = output;
    // An update replaces the texts, so one that it leaves out is gone. Annotations are appended.
    Object.assign(run.output, { text: null }, texts, { annotations_count: run.annotations.push(...annotations) });
  }
  return run;
}
