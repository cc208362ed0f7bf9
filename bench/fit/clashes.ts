import { surveyOf } from "../../src/agents/index.js";
import { filesInReach } from "../../src/checks/conflicts/files-in-reach.js";
import { repositoryOf, withoutForeignFiles } from "../../src/review/change.js";
import { agentsInUse } from "../../src/review/context-files.js";
import { readPolicy } from "../../src/review/read-policy.js";
import { type Conflict, clashesAmong } from "../../src/rules/conflicts.js";
import { Reader } from "../../src/snapshot/reader.js";
import type { Tree } from "../../src/tree/tree.js";

/** The clashes in a tree, before their evidence is weighed. */
export async function clashesIn(tree: Tree): Promise<Conflict[]> {
  const reader = new Reader();
  const snapshot = await reader.open(tree);
  const { policy } = await readPolicy(reader, snapshot);
  const agents = agentsInUse([snapshot], policy);
  const surveys = await reader.settle(() => agents.map((agent) => surveyOf(agent, snapshot)));
  const repository = withoutForeignFiles(repositoryOf({ snapshot, surveys }, policy, "head"));
  return reader.settle(() => clashesAmong(filesInReach(repository), new Set(repository.files.keys()), snapshot));
}
