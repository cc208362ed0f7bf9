import { z } from "zod";
import { ExpectedError } from "../expected-error.js";

const id = z.int().positive();
const sha = z.string().regex(/^[0-9a-f]{40,64}$/);
const flag = z.boolean().optional();
const place = { version: z.literal(1), installationId: id, owner: z.string().min(1), repo: z.string().min(1) };

// What the event said: where to report if the pull request cannot be read, and whether this is its first commit.
const seen = z.object({ sha, base: z.string(), opened: flag }).optional().catch(undefined);

// Identifiers only: events arrive late, twice and out of order, so a job reads everything else when it starts.
const jobSchema = z.discriminatedUnion("kind", [
  // `force` starts a new check run even if the verdict stays the same, as the Re-run button expects.
  // `quiet` adds no comment, for a pull request that nobody is working on.
  z.object({ ...place, kind: z.literal("review"), number: id, force: flag, quiet: flag, seen }),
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
]);

export type Job = z.infer<typeof jobSchema>;
export type JobOf<Kind extends Job["kind"]> = Extract<Job, { kind: Kind }>;
type JobPlace = Pick<Job, keyof typeof place>;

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
  if (job.kind === "commit") return `${repository}/commit/${job.sha}`;
  return job.kind === "merge-group" ? `${repository}/queue/${job.headSha}` : `${repository}/pull/${job.number}`;
}

/** Jobs with one key do the same work: of those that wait, any one can stand for the rest. */
export function jobKey(job: Job): string {
  if (job.kind === "accept") return `${lockKey(job)}/accept/${job.checkRunId}/${job.user}`;
  return lockKey(job) + (job.force ? "/force" : "") + (job.kind === "review" && job.quiet ? "/quiet" : "");
}
