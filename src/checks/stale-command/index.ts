import { groupBy } from "../../text/group.js";
import { asOneFinding, provenOnEitherSide } from "../candidates.js";
import type { Check, DraftFinding } from "../check.js";
import { changesProse, reachableChange, reachableRepository } from "../reachable.js";
import type { Change } from "../repository.js";
import { foldersRunIn, scriptsTurnedFolders } from "./folders-run.js";
import { missingTasksIn, withManyMerged } from "./missing-tasks.js";
import { findingsOfRemovals } from "./removal-findings.js";
import { lostNames, removedTasksIn } from "./removed-tasks.js";

export const staleCommand: Check = {
  id: "stale-command",
  severity: "warning",
  followsText: true,
  inCommit(loaded) {
    const repository = reachableRepository(loaded);
    const missing = missingTasksIn(repository).filter(({ isProven }) => isProven);
    const findings = [...withManyMerged(missing), ...foldersRunIn(repository)];
    return merged(findings, ({ amount }) => amount === undefined);
  },
  inChange(loaded) {
    if (!isOfInterest(loaded)) return { before: [], after: [] };
    const change = reachableChange(loaded);
    const removed = removedTasksIn(change);
    const reported = new Set(removed.map(({ invocation }) => invocation));
    const before = missingTasksIn(change.base);
    const missing = provenOnEitherSide({ before, after: missingTasksIn(change.head, reported) }, change);
    const caused = [...findingsOfRemovals(removed, change), ...foldersRunIn(change.head, change)];
    return {
      before: [...missing.before, ...foldersRunIn(change.base)],
      after: [...withManyMerged(missing.after, before), ...merged(caused, ({ cause }) => !!cause)],
    };
  },
};

function isOfInterest(change: Change): boolean {
  return changesProse(change) || scriptsTurnedFolders(change).length > 0 || lostNames(change).size > 0;
}

/** One finding for all the files in which it has the same subject. */
function merged(findings: DraftFinding[], mayMerge: (finding: DraftFinding) => boolean): DraftFinding[] {
  return [...groupBy(findings, (finding) => (mayMerge(finding) ? finding.subject : finding)).values()].map(
    asOneFinding,
  );
}
