import { difference } from "../checks/growth.js";
import type { AgentGrowth } from "../review/result.js";
import { groupBy } from "../text/group.js";

export interface AgentGroup extends AgentGrowth {
  names: string[];
}

/** Agents that start with the same text share a row. The largest change comes first, then the largest total. */
export function agentGroups(agents: readonly AgentGrowth[]): AgentGroup[] {
  const keyOf = ({ alwaysLoaded, ceiling, scoped, onDemand }: AgentGrowth) =>
    [alwaysLoaded.base, alwaysLoaded.head, ceiling, difference(scoped), difference(onDemand)].join();
  const size = ({ alwaysLoaded }: AgentGrowth) => Math.abs(difference(alwaysLoaded));
  return [...groupBy(agents, keyOf).values()]
    .map((group) => ({ ...group[0], names: group.map(({ name }) => name) }))
    .sort((a, b) => size(b) - size(a) || b.alwaysLoaded.head - a.alwaysLoaded.head);
}
