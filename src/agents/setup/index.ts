import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import type { Agent, Survey } from "../agent.js";
import { AGENTS } from "../index.js";
import type { SetupFile } from "./setup.js";

export type AgentSetupFile = SetupFile & { agent: Agent };

/**
 * The set-up files of a commit, once for each agent in use that reads them. A file that none of those reads, such as
 * a marketplace that is only shipped to others, counts for the first agent that would.
 */
export function setupFilesOf({ snapshot, surveys }: { snapshot: Snapshot; surveys: readonly Survey[] }) {
  const all = snapshot.memo("setup", () =>
    AGENTS.flatMap((agent) => agent.setup(snapshot).map((file): AgentSetupFile => ({ ...file, agent }))),
  );
  return [...groupBy(all, ({ path }) => path).values()].flatMap((readings): AgentSetupFile[] => {
    const [first] = readings;
    const inUse = surveys.flatMap((survey) => readings.find(({ agent }) => agent.id === survey.agent.id) ?? []);
    return inUse.length ? inUse : [{ ...first, flaws: first.isCommon ? [] : first.flaws }];
  });
}
