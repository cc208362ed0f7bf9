import type { Edit } from "../edits/edit.js";
import { ExpectedError } from "../expected-error.js";
import { Draft } from "../fix/draft.js";
import { slimText } from "../report/slim.js";
import { slim as planSlimming } from "../review/slim.js";
import { workTree } from "../tree/work-tree.js";
import { DiskWorkspace } from "./disk-workspace.js";
import type { Host } from "./host.js";
import { type Options, openRepository, orgPolicyFor } from "./options.js";
import { printText, terminalOf, withProgress } from "./output.js";

interface SlimOptions extends Options {
  agent?: string;
  apply?: boolean;
}

export async function slim(host: Host, options: SlimOptions): Promise<void> {
  const { agent, apply = false } = options;
  const orgPolicy = await orgPolicyFor(host, options);
  const repository = await openRepository(host, options);
  if (!repository.root) throw new ExpectedError("A bare repository has no files to slim. Run this in a checkout.");
  const workspace = new DiskWorkspace(repository.root);
  const tree = await workTree(repository);
  const draftWith = async (edits: Edit[]) => {
    const draft = new Draft(tree, (path) => workspace.read(path));
    await draft.apply(edits);
    return draft;
  };
  const plan = await withProgress(host, "Trying the moves", () =>
    planSlimming(tree, { agent, orgPolicy, edited: async (edits) => (await draftWith(edits)).tree() }),
  );
  if (apply) workspace.carryOut((await draftWith(plan.edits)).steps);
  printText(host, slimText(plan, apply, terminalOf(host, options.color)));
}
