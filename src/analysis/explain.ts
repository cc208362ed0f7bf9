import { tokensOf } from "../agents/agent.js";
import type { Explanation } from "../agents/explanation.js";
import { AGENTS } from "../agents/index.js";
import { agentsInUse } from "../review/context-files.js";
import type { Tree } from "../tree/tree.js";
import { readPolicy } from "./read-policy.js";
import { Reader } from "./reader.js";

export interface ExplainOptions {
  agent?: string;
  cwd?: string;
  touch?: string;
}

export async function explain(tree: Tree, options: ExplainOptions = {}): Promise<Explanation> {
  const reader = new Reader();
  const snapshot = await reader.open(tree);
  return reader.withinLimits(async () => {
    const { policy } = await readPolicy(reader, snapshot);
    const chosen = options.agent
      ? AGENTS.filter(({ id }) => id === options.agent)
      : agentsInUse([snapshot], policy.agents);
    const agents = await reader.settle(() =>
      chosen.map((agent) => ({
        id: agent.id,
        name: agent.name,
        files: agent
          .load(snapshot, "")
          .files.map((file) => ({ path: file.path, load: file.load, tokens: tokensOf(file), arrival: file.arrival })),
      })),
    );
    return { version: 1, agents };
  });
}
