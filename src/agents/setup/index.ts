import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import type { Agent, Survey } from "../agent.js";
import { AGENTS } from "../index.js";
import type { SetupFile } from "./setup.js";

export type AgentSetupFile = SetupFile & { agent: Agent };

interface Commit {
  snapshot: Snapshot;
  surveys: readonly Survey[];
  policy: { agents: Readonly<Record<string, boolean | undefined>> };
}

/**
 * The set-up files of a commit, once for each agent in use that reads them. A file that none of those reads, such as
 * a marketplace that is only shipped to others, counts for the first agent that would.
 */
export function setupFilesOf({ snapshot, surveys, policy }: Commit): AgentSetupFile[] {
  const all = snapshot.memo("setup", () =>
    AGENTS.flatMap((agent) => agent.setup(snapshot).map((file): AgentSetupFile => ({ ...file, agent }))),
  );
  const wanted = all.filter(({ agent }) => policy.agents[agent.id] !== false);
  return [...groupBy(wanted, ({ path }) => path).values()].flatMap((readings): AgentSetupFile[] => {
    const [first] = readings;
    const inUse = surveys.flatMap((survey) => readings.find(({ agent }) => agent.id === survey.agent.id) ?? []);
    if (inUse.length || !first.isCommon) return inUse.length ? inUse : [first];
    // It may be meant for a program with other keys and a more lenient parser.
    return [{ ...first, evidence: "second-hand", flaws: first.flaws.filter(({ problem }) => problem.is === "syntax") }];
  });
}
