import { type Explanation, explainLoadout } from "../agents/explanation.js";
import { ExpectedError } from "../expected-error.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { code } from "../text/quote.js";
import type { Tree } from "../tree/tree.js";
import { agentWithId } from "./agents-in-use.js";
import { analyseCommit } from "./open-commit.js";

export interface ExplainOptions {
  /** Any agent's id. Default: the agents in use. */
  agent?: string;
  /** The folder in which the agent starts, relative to the repository root. */
  cwd?: string;
  /** A path that the agent reads or writes, relative to the repository root. It need not exist yet. */
  touch?: string;
}

/** What each agent loads from a tree, and why. */
export async function explain(tree: Tree, options: ExplainOptions = {}): Promise<Explanation> {
  const chosen = options.agent === undefined ? undefined : [agentWithId(options.agent)];
  return analyseCommit(tree, {}, async ({ reader, snapshot, agents }) => {
    const [cwd, touch] = await reader.settle(
      () =>
        [
          launchFolder(snapshot, options.cwd ?? "."),
          options.touch ? inside(snapshot, options.touch) : undefined,
        ] as const,
    );
    const loadouts = await reader.settle(() =>
      (chosen ?? agents).map((agent) => ({ agent, loadout: agent.load(snapshot, cwd, touch) })),
    );
    return {
      version: 1,
      cwd,
      ...(touch !== undefined && { touch }),
      agents: loadouts.map(({ agent: { id, name }, loadout }) => ({ id, name, ...explainLoadout(loadout) })),
    };
  });
}

function launchFolder(snapshot: Snapshot, written: string): string {
  const folder = inside(snapshot, written);
  const { status } = snapshot.resolve(folder);
  if (status === "folder" || status === "pending") return folder;
  const problem = { file: "is a file", submodule: "lies in a submodule" }[status as string] ?? "does not exist";
  throw new ExpectedError(
    `The folder to start in, ${code(written)}, ${problem}. Name a folder of the repository, relative to its root.`,
  );
}

function inside(snapshot: Snapshot, written: string): string {
  const { status, path } = snapshot.resolve(snapshot.has(written) ? written : written.replaceAll("\\", "/"));
  if (status !== "outside" && status !== "loop") return path;
  throw new ExpectedError(
    `The path ${code(written)} does not lead to a place in the repository. Give it relative to the repository root.`,
  );
}
