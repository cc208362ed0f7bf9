import type { Change } from "../checks/repository.js";
import { groupBy } from "../text/group.js";
import { bySeverity, type Fault } from "./faults.js";

/** Faults at the head minus those at the base, and the other way round. */
export function compareFaults(
  before: Fault[],
  after: Fault[],
  change: Change,
): Record<"introduced" | "resolved", Fault[]> {
  const origins = new Map<Fault, Fault>();
  const pairUp = (keyOf: (fault: Fault, basePath: string) => string | undefined) => {
    const taken = new Set(origins.values());
    const open = groupBy(
      before.filter((fault) => !taken.has(fault)),
      (fault) => keyOf(fault, fault.path),
    );
    for (const fault of after.filter((candidate) => !origins.has(candidate))) {
      const key = keyOf(fault, change.basePathOf(fault.path));
      const origin = key === undefined ? undefined : open.get(key)?.shift();
      if (origin) origins.set(fault, origin);
    }
  };
  pairUp(({ check, subject }, path) => [check.id, path, subject].join("\0"));
  pairUp(({ check, subject }) => (check.followsText ? [check.id, subject].join("\0") : undefined));

  const isNew = (fault: Fault) => {
    const origin = origins.get(fault);
    return !origin || origin.silenced || fault.worsened || bySeverity(fault, origin) < 0;
  };
  const remaining = new Set(origins.values());
  // Nobody knows whether a file that could not be read still has its faults.
  const isGone = (fault: Fault) => !remaining.has(fault) && !change.head.snapshot.unread.has(fault.path);
  return {
    introduced: after.filter((fault) => !fault.silenced && isNew(fault)),
    resolved: before.filter((fault) => !fault.silenced && isGone(fault)),
  };
}
