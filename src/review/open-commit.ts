import type { Agent } from "../agents/agent.js";
import { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Tree } from "../tree/tree.js";
import { agentsInUse } from "./agents-in-use.js";
import { type ReadPolicy, readPolicy, withDeclarations } from "./read-policy.js";
import type { ReviewOptions } from "./review.js";

/** One commit as its own policy declares it. */
export interface OpenCommit {
  reader: Reader;
  snapshot: Snapshot;
  inForce: ReadPolicy;
  /** Those in use. */
  agents: Agent[];
}

/** Runs an analysis of one commit, which starts over whenever a file proves too complex to read. */
export async function analyseCommit<T>(
  tree: Tree,
  { cache, orgPolicy }: Pick<ReviewOptions, "cache" | "orgPolicy">,
  analyse: (commit: OpenCommit) => Promise<T>,
): Promise<T> {
  const reader = new Reader(cache);
  const committed = await reader.open(tree);
  return reader.withinLimits(async () => {
    const inForce = await readPolicy(reader, committed, orgPolicy);
    const snapshot = withDeclarations(reader, committed, inForce.policy);
    return analyse({ reader, snapshot, inForce, agents: agentsInUse([snapshot], inForce.policy) });
  });
}
