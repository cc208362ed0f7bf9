import type { Subject } from "../check/check-runs.js";
import type { JobOf } from "../job.js";
import { externalIdOf, MERGE_GROUP_ID } from "../run-identity.js";

export interface PullPosition {
  number: number;
  head: { sha: string };
  base: { ref: string };
}

export function pullSubject({ number, head, base }: PullPosition): Subject {
  return { sha: head.sha, externalId: externalIdOf(number), state: { base: base.ref } };
}

export function groupSubject({ headSha, baseSha, headRef, baseRef }: JobOf<"merge-group">): Subject {
  const base = baseRef.replace(/^refs\/heads\//, "");
  return { sha: headSha, externalId: MERGE_GROUP_ID, state: { base, group: { baseSha, headRef } } };
}
