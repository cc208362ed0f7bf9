/** Branch protection requires a check by its name, so this never changes. */
export const CHECK_NAME = "context-review";

/** The identifier of the Accept button. */
export const ACCEPT_ACTION = "accept";

export const MERGE_GROUP_ID = "merge-group";

/** A check run's `pull_requests` is empty for forks, so its `external_id` holds the number. */
export function externalIdOf(number: number): string {
  return `pull:${number}`;
}

/** Undefined for the run of a merge group. */
export function pullNumberOf(externalId: string | null | undefined): number | undefined {
  return Number(/^pull:(\d{1,15})$/.exec(externalId ?? "")?.[1]) || undefined;
}
