// A settings file often has one fault many times over, such as ten deny rules in a spelling that matches nothing.

import type { Change, Sides } from "../context/repository.js";
import { groupBy } from "../text/group.js";
import type { DraftFinding, Location } from "./check.js";

/** One entry at fault. Those of one file with the same `problem` become one finding. */
export interface SetupProblem extends Location {
  problem: string;
  /** What tells it from the others of its problem. */
  id: string;
  agent: string;
}

type Draft<T> = (group: [T, ...T[]]) => Pick<DraftFinding, "explain" | "severity" | "cause">;

export function setupFindings<T extends SetupProblem>(problems: readonly T[], draft: Draft<T>): DraftFinding[] {
  return [...groupBy(problems, ({ path, problem }) => `${path}\0${problem}`).values()].map((group) => {
    const [{ path, line, problem }] = group;
    const subject = [problem, ...[...new Set(group.map(({ id }) => id))].sort()].join("\n");
    return { path, line, subject, agents: [...new Set(group.map(({ agent }) => agent))], ...draft(group) };
  });
}

/** Old problems are grouped apart from new ones, so that they neither hide them nor count as new with them. */
export function setupFindingsInChange<T extends SetupProblem>(sides: Sides<T[]>, change: Change, draft: Draft<T>) {
  const keyOf = (path: string, { problem, id }: T) => [path, problem, id].join("\0");
  const [beforeKey, afterKey] = [(one: T) => keyOf(one.path, one), (one: T) => keyOf(change.basePathOf(one.path), one)];
  const apart = (own: T[], key: (one: T) => string, others: Set<string>) =>
    [...groupBy(own, (one) => others.has(key(one))).values()].flatMap((part) => setupFindings(part, draft));
  return {
    before: apart(sides.before, beforeKey, new Set(sides.after.map(afterKey))),
    after: apart(sides.after, afterKey, new Set(sides.before.map(beforeKey))),
  };
}
