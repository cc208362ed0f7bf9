import type { EmitterWebhookEvent } from "@octokit/webhooks";
import type { Probot } from "probot";
import { ACCEPT_BUTTON, CHECK_NAME, pullNumberOf, pullSubject } from "../github/check/runs.js";
import { type Job, type JobPlace, parseJob } from "../github/job.js";
import { isOwnerRepository } from "../github/read/policy.js";
import { parseJson } from "../text/json.js";
import { type JobQueue, QueueFailure } from "./queue/job-queue.js";
import type { Answer, Delivery } from "./server.js";

/** The events that start work. All others are answered and ignored; no label affects the gate. */
export const HANDLED_EVENTS = [
  "pull_request.opened",
  "pull_request.reopened",
  "pull_request.ready_for_review",
  "pull_request.synchronize",
  "pull_request.edited",
  "pull_request.stacked",
  "pull_request.closed",
  "check_run.rerequested",
  "check_run.requested_action",
  "check_suite.rerequested",
  "merge_group.checks_requested",
  "merge_group.destroyed",
  "push",
] as const;

export type HandledEvent = (typeof HANDLED_EVENTS)[number];

type Event = EmitterWebhookEvent<HandledEvent>;
type Payload<Name extends Event["name"]> = Extract<Event, { name: Name }>["payload"];
/** A job without its repository. */
type Work = Job extends infer Each ? (Each extends Job ? Omit<Each, keyof JobPlace> : never) : never;

const NO_COMMIT = /^0+$/;

/** Checks a delivery's signature and hands it to Probot. Any answer but a 2xx lets recovery ask for it again. */
export async function receive({ webhooks }: Probot, { id, event, signature, body }: Delivery): Promise<Answer> {
  // `verify` throws on an empty body.
  if (!(await webhooks.verify(body, signature).catch(() => false))) {
    return { status: 401, text: "The signature does not match. WEBHOOK_SECRET must be the App's webhook secret." };
  }
  const payload = parseJson(body);
  if (!payload || typeof payload !== "object" || Array.isArray(payload)) {
    return { status: 400, text: "The body is not a JSON object." };
  }
  try {
    await webhooks.receive({ id, name: event, payload } as EmitterWebhookEvent);
    return { status: 202, text: "Accepted." };
  } catch (error) {
    const causes = error instanceof AggregateError ? error.errors : [error];
    return causes.some((cause) => cause instanceof QueueFailure)
      ? { status: 503, text: "The queue cannot be reached." }
      : { status: 400, text: "The payload lacks a field that this event has on GitHub." };
  }
}

/** Handlers only queue identifiers. A job reads the rest when it starts, so the order of events does not matter. */
export function handleEvents({ webhooks }: Probot, jobs: JobQueue): void {
  webhooks.on([...HANDLED_EVENTS], async (event: Event) => {
    if (event.name === "merge_group" && event.payload.action === "destroyed") {
      await jobs.drop(jobOf(event, groupReview(event.payload)));
    }
    await Promise.all(workFor(event).map(async (work) => jobs.add(jobOf(event, work), event.id)));
  });
}

function workFor({ name, payload }: Event): Work[] {
  switch (name) {
    case "pull_request":
      return onPullRequest(payload);
    case "check_run":
      return onCheckRun(payload);
    case "check_suite":
      return [{ kind: "commit", sha: payload.check_suite.head_sha, force: true }];
    case "merge_group":
      return [
        payload.action === "destroyed" ? { kind: "commit", sha: payload.merge_group.head_sha } : groupReview(payload),
      ];
    case "push":
      return onPush(payload);
  }
}

function onPullRequest(payload: Payload<"pull_request">): Work[] {
  const { action, pull_request: pull } = payload;
  // A waiting review is left to find the pull request closed: this event may have been overtaken by `reopened`.
  if (action === "closed") return [{ kind: "commit", sha: pull.head.sha }];
  // A new base keeps the head commit, and with it the old verdict. No other edit matters.
  if (action === "edited" && !payload.changes?.base) return [];

  const previousSha = action === "synchronize" && !NO_COMMIT.test(payload.before ?? "0") ? payload.before : undefined;
  const stack = ("stack" in payload && payload.stack) || ("stack" in pull ? pull.stack : undefined);
  const seen = pull.base && {
    sha: pull.head.sha,
    ...pullSubject({ ...pull, stack }).state,
    opened: action === "opened",
    previousSha,
    updatedAt: pull.updated_at,
  };
  const review: Work = { kind: "review", number: pull.number, seen };
  return previousSha ? [review, { kind: "commit", sha: previousSha }] : [review];
}

function onCheckRun(payload: Payload<"check_run">): Work[] {
  const { id, name, external_id, head_sha: sha } = payload.check_run;
  const number = pullNumberOf(external_id);
  if (name !== CHECK_NAME) return [];
  if (payload.action === "rerequested") {
    return [number ? { kind: "review", number, force: true } : { kind: "commit", sha, force: true }];
  }
  if (!number || payload.requested_action?.identifier !== ACCEPT_BUTTON.identifier) return [];
  return [{ kind: "accept", number, checkRunId: id, sha, user: payload.sender.login }];
}

function groupReview({ merge_group: group }: Payload<"merge_group">): Work {
  const { head_sha: headSha, base_sha: baseSha, head_ref: headRef, base_ref: baseRef } = group;
  return { kind: "merge-group", headSha, baseSha, headRef, baseRef };
}

function onPush({ ref, before, after, repository }: Payload<"push">): Work[] {
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  if (!branch || NO_COMMIT.test(after)) return [];
  const holdsOwnerPolicy = isOwnerRepository(repository.name) && branch === repository.default_branch;
  // A new branch is no pull request's base, but the owner's first one may bring a policy.
  if (NO_COMMIT.test(before)) return holdsOwnerPolicy ? [{ kind: "owner" }] : [];
  return [{ kind: "push", branch, before, after, holdsOwnerPolicy }];
}

/** Throws when the payload lacks an identifier. */
function jobOf({ payload }: Event, work: Work): Job {
  const { installation, repository } = payload;
  const place = { installationId: installation?.id, owner: repository?.owner?.login, repo: repository?.name };
  return parseJob({ version: 1, ...place, ...work });
}
