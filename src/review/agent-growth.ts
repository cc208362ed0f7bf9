import { type Survey, startupTokens } from "../agents/agent.js";
import { isForeign } from "../agents/ownership.js";
import { difference, growthByFile, sumOf } from "../context/growth.js";
import type { Change, Repository } from "../context/repository.js";
import { budgetFor } from "../policy/policy.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo } from "../text/paths.js";
import type { AgentGrowth } from "./result.js";

export function agentGrowth(head: Repository, change?: Change): AgentGrowth[] {
  return head.surveys.map((after, index) => {
    const before = change?.base.surveys[index] ?? after;
    const { id, name } = after.agent;
    const files = growthByFile(id, head, change);
    const atStartup = startupTokens(after.root);
    // Counting every folder is wasted on a change that leaves this agent alone.
    const heaviest = files.length ? heaviestFolder(before, after, head.snapshot) : undefined;
    return {
      id,
      name,
      alwaysLoaded: { base: atStartup - difference(sumOf(files, "alwaysLoaded")), head: atStartup },
      scoped: sumOf(files, "scoped"),
      onDemand: sumOf(files, "onDemand"),
      ceiling: budgetFor(head.policy, id).ceiling,
      ...(heaviest && { heaviestFolder: heaviest }),
      files,
    };
  });
}

function heaviestFolder(before: Survey, after: Survey, snapshot: Snapshot): AgentGrowth["heaviestFolder"] {
  let heaviest = { folder: "", head: startupTokens(after.root) };
  for (const [folder, loadout] of after.folders) {
    const head = isForeign(`${folder}/`, snapshot) ? 0 : startupTokens(loadout);
    if (head > heaviest.head) heaviest = { folder, head };
  }
  if (!heaviest.folder) return undefined;
  const nearest = chainTo(heaviest.folder).findLast((folder) => before.folders.has(folder)) ?? "";
  return { ...heaviest, base: startupTokens(before.folders.get(nearest) ?? before.root) };
}
