import type { Repository } from "../../context/repository.js";
import type { Check } from "../check.js";
import { alwaysLoadedGrowth, overCeiling } from "./always-loaded.js";
import { folderGrowth, overFolderCeilings } from "./folders.js";
import { scopedGrowth } from "./scoped.js";

export const tokenBudget: Check = {
  id: "token-budget",
  severity: "warning",
  canBlock: true,
  judgesTotals: true,
  inCommit: excesses,
  inChange(change) {
    const { base, head } = change;
    if (!base.affected.length && !head.affected.length) return { before: [], after: [] };
    // An excess is resolved only once the agent is within all its ceilings.
    const stillOver = new Set(excesses(head).flatMap(({ agents }) => agents));
    return {
      before: excesses(base).filter(({ agents }) => !agents.some((id) => stillOver.has(id))),
      after: [...alwaysLoadedGrowth(change), ...scopedGrowth(change), ...folderGrowth(change)],
    };
  },
};

function excesses(repository: Repository) {
  return [...overCeiling(repository), ...overFolderCeilings(repository)];
}
