import * as z from "zod";
import { ExpectedError } from "../expected-error.js";
import type { OrgPolicy } from "../review/read-policy.js";
import type { Review } from "../review/result.js";
import type { Tree } from "../tree/tree.js";
import type { ReviewContext } from "./read/review.js";

const id = z.int().positive();
const sha = z.string().regex(/^[0-9a-f]{40,64}$/);
const flag = z.boolean().optional();
const place = { version: z.literal(1), installationId: id, owner: z.string().min(1), repo: z.string().min(1) };

// What the event said. It tells a read that lags behind, and where to report if the pull request cannot be read.
const seen = z
  .object({
    sha,
    base: z.string(),
    stackBase: z.string().optional(),
    opened: flag,
    previousSha: z.string().optional(),
    updatedAt: z.string().optional(),
  })
  .optional()
  .catch(undefined);

// Identifiers only: events arrive late, twice and out of order, so a job reads everything else when it starts.
const jobSchema = z.discriminatedUnion("kind", [
  // `force` starts a new check run even if the verdict stays the same, as the Re-run button expects.
  // `quiet` adds no comment, for a pull request that nobody is working on.
  // `baseMoved` is quiet unless the findings have changed.
  // `judged` holds answers of the judge that came after the verdict, so that no replica has to ask again.
  z.object({
    ...place,
    kind: z.literal("review"),
    number: id,
    force: flag,
    quiet: flag,
    baseMoved: flag,
    seen,
    judged: z.string().optional(),
  }),
  z.object({
    ...place,
    kind: z.literal("accept"),
    number: id,
    checkRunId: id,
    sha: sha.optional(),
    user: z.string().min(1),
  }),
  // Tidies a commit that a pull request or merge group has left. With `force`, re-runs everything on it.
  z.object({ ...place, kind: z.literal("commit"), sha, force: flag }),
  z.object({
    ...place,
    kind: z.literal("merge-group"),
    headSha: sha,
    baseSha: sha,
    headRef: z.string(),
    baseRef: z.string(),
    force: flag,
  }),
  // Finds out whether a push to a branch can change the verdicts of the pull requests into it.
  // `holdsOwnerPolicy`: it is the default branch of the owner's `.github` repository.
  z.object({ ...place, kind: z.literal("push"), branch: z.string(), before: sha, after: sha, holdsOwnerPolicy: flag }),
  // Has those in `scope` reviewed again, newest first and a batch at a time, starting under the number `below`.
  z.object({
    ...place,
    kind: z.literal("branch"),
    branch: z.string(),
    scope: z.enum(["all", "affecting-agents"]),
    below: id.optional(),
  }),
  // The same for all pull requests of the owner, whose policy has changed, in the order of their repositories' names.
  z.object({
    ...place,
    kind: z.literal("owner"),
    from: z.object({ repo: z.string(), below: id.optional() }).optional(),
  }),
]);

export type Job = z.infer<typeof jobSchema>;
export type JobOf<Kind extends Job["kind"]> = Extract<Job, { kind: Kind }>;
export type JobPlace = Pick<Job, keyof typeof place>;

/** What a job works with. Its client is authenticated as the job's installation. */
export interface JobContext extends ReviewContext {
  /** Without a slug, the one on the App's check run is used. */
  app: { id: number; slug?: string };
  /** The library's `audit`, without a cache, so that it reads every file that it needs. */
  audit(tree: Tree, options: { orgPolicy?: OrgPolicy }): Promise<unknown>;
  log: { warn(fields: object, message: string): void };
  isLastAttempt: boolean;
}

export interface JobResult {
  /** A conclusion, or why there is none. `superseded`: the pull request moved on during the review. */
  outcome: Review["conclusion"] | "superseded" | "closed" | "refused" | "delegated";
  /** To be queued before this job counts as done. */
  next: Job[];
  /** The least time before a `branch` or `owner` job among them starts. */
  waitMs?: number;
}

/** Reads a job back from a queue. */
export function parseJob(data: unknown): Job {
  const { data: job } = jobSchema.safeParse(data);
  if (!job) throw new ExpectedError("The queued job is malformed, or a later release of context-review wrote it.");
  return job;
}

export function placeOf({ version, installationId, owner, repo }: Job): JobPlace {
  return { version, installationId, owner, repo };
}

/** Jobs with one lock key write to the same comments, so they must not run at the same time. */
export function lockKey(job: Job): string {
  const repository = `${job.owner}/${job.repo}`.toLowerCase();
  if (job.kind === "owner") return `${repository}/owner`;
  if (job.kind === "commit") return `${repository}/commit/${job.sha}`;
  if (job.kind === "push" || job.kind === "branch") return `${repository}/${job.kind}/${job.branch}`;
  return job.kind === "merge-group" ? `${repository}/queue/${job.headSha}` : `${repository}/pull/${job.number}`;
}

/** Jobs with one key do the same work: of those that wait, any one can stand for the rest. */
export function jobKey(job: Job): string {
  if (job.kind === "accept") return `${lockKey(job)}/accept/${job.checkRunId}/${job.user}`;
  if (job.kind === "push") return `${lockKey(job)}/${job.before}/${job.after}`;
  if (job.kind === "branch") return `${lockKey(job)}/${job.scope}/${job.below ?? "newest"}`;
  if (job.kind === "owner") return `${lockKey(job)}/${job.from?.repo ?? ""}/${job.from?.below ?? "newest"}`;
  const { quiet, baseMoved, judged } = job.kind === "review" ? job : {};
  const words = [job.force && "force", quiet ? "quiet" : baseMoved && "base-moved", judged && "judged"];
  return [lockKey(job), ...words.filter(Boolean)].join("/");
}
