import type { Agent } from "../agents/agent.js";
import { AGENTS } from "../agents/index.js";
import { isForeign } from "../agents/ownership.js";
import { ExpectedError } from "../expected-error.js";
import { DEFAULT_POLICY } from "../policy/policy.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { nearest } from "../text/nearest.js";
import { code } from "../text/quote.js";

export function agentsInUse(snapshots: readonly Snapshot[], policy = DEFAULT_POLICY): Agent[] {
  const isMarked = (agent: Agent) =>
    snapshots.some((snapshot) => agent.markers(snapshot).some((path) => !isForeign(path, snapshot)));
  return AGENTS.filter((agent) => policy.agents[agent.id] ?? isMarked(agent));
}

/** The agent that a person names, in use or not. */
export function agentWithId(id: string): Agent {
  const agent = AGENTS.find((candidate) => candidate.id === id);
  if (agent) return agent;
  const ids = AGENTS.map((candidate) => candidate.id);
  throw new ExpectedError(
    `There is no agent ${code(id)}. Did you mean ${code(nearest(id, ids))}? The agents are ${ids.join(", ")}.`,
  );
}
