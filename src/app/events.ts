import type { Probot } from "probot";
import { type Job, parseJob } from "../github/job.js";
import { ACCEPT_ACTION, CHECK_NAME, pullNumberOf } from "../github/run-identity.js";

export interface JobSink {
  add(job: Job, delivery: string): Promise<void>;
  /** Forgets the waiting work of the pull request or merge group that `job` is about. */
  drop(job: Job): Promise<void>;
}

/** The events that start work. All others are answered and ignored; no label affects the gate. */
export const HANDLED_EVENTS = [
  "pull_request.opened",
  "pull_request.reopened",
  "pull_request.ready_for_review",
  "pull_request.synchronize",
  "pull_request.edited",
  "pull_request.closed",
  "check_run.rerequested",
  "check_run.requested_action",
  "check_suite.rerequested",
  "merge_group.checks_requested",
  "merge_group.destroyed",
] as const;

export type HandledEvent = (typeof HANDLED_EVENTS)[number];

interface Event {
  id: string;
  payload: { installation?: { id: number }; repository?: { name: string; owner: { login: string } | null } };
}

/** Handlers only queue identifiers. A job reads the rest when it starts, so the order of events does not matter. */
export function handleEvents(probot: Probot, sink: JobSink): void {
  const queue = (event: Event, work: object) => sink.add(jobOf(event, work), event.id);

  probot.on(["pull_request.opened", "pull_request.reopened", "pull_request.ready_for_review"], (event) =>
    queue(event, reviewWork(event.payload)),
  );

  probot.on("pull_request.synchronize", async (event) => {
    const { before } = event.payload;
    await queue(event, reviewWork(event.payload));
    if (before && !/^0+$/.test(before)) await queue(event, { kind: "commit", sha: before });
  });

  // A new base keeps the head commit, and with it the old verdict.
  probot.on("pull_request.edited", async (event) => {
    if (event.payload.changes?.base) await queue(event, reviewWork(event.payload));
  });

  // A waiting review is left to find the pull request closed: this event may have been overtaken by `reopened`.
  probot.on("pull_request.closed", (event) =>
    queue(event, { kind: "commit", sha: event.payload.pull_request.head.sha }),
  );

  probot.on("check_run.rerequested", async (event) => {
    const { name, external_id, head_sha } = event.payload.check_run;
    if (name !== CHECK_NAME) return;
    const number = pullNumberOf(external_id);
    await queue(event, { ...(number ? { kind: "review", number } : { kind: "commit", sha: head_sha }), force: true });
  });

  probot.on("check_run.requested_action", async (event) => {
    const { check_run, requested_action, sender } = event.payload;
    const number = pullNumberOf(check_run.external_id);
    if (check_run.name !== CHECK_NAME || requested_action?.identifier !== ACCEPT_ACTION || !number) return;
    await queue(event, {
      kind: "accept",
      number,
      checkRunId: check_run.id,
      sha: check_run.head_sha,
      user: sender.login,
    });
  });

  probot.on("check_suite.rerequested", (event) =>
    queue(event, { kind: "commit", sha: event.payload.check_suite.head_sha, force: true }),
  );

  probot.on("merge_group.checks_requested", (event) => queue(event, mergeGroupWork(event.payload.merge_group)));

  probot.on("merge_group.destroyed", async (event) => {
    const group = event.payload.merge_group;
    await sink.drop(jobOf(event, mergeGroupWork(group)));
    await queue(event, { kind: "commit", sha: group.head_sha });
  });
}

interface PullPayload {
  action: string;
  pull_request: { number: number; head?: { sha: string }; base?: { ref: string } };
}

function reviewWork({ action, pull_request: { number, head, base } }: PullPayload): object {
  return { kind: "review", number, seen: { sha: head?.sha, base: base?.ref, opened: action === "opened" } };
}

function mergeGroupWork(group: Record<"head_sha" | "base_sha" | "head_ref" | "base_ref", string>): object {
  const { head_sha: headSha, base_sha: baseSha, head_ref: headRef, base_ref: baseRef } = group;
  return { kind: "merge-group", headSha, baseSha, headRef, baseRef };
}

/** Throws when the payload lacks an identifier. */
function jobOf({ payload: { installation, repository } }: Event, work: object): Job {
  const place = { installationId: installation?.id, owner: repository?.owner?.login, repo: repository?.name };
  return parseJob({ version: 1, ...place, ...work });
}
