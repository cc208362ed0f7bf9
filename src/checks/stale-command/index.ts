import { changesProse, reachableChange, reachableRepository } from "../../context/reachable.js";
import type { Change, Repository } from "../../context/repository.js";
import { groupBy } from "../../text/group.js";
import { provenOnEitherSide } from "../candidates.js";
import type { Check, DraftFinding } from "../check.js";
import { asOneFinding, isSilencedAt } from "../grouping.js";
import { foldersRunIn, scriptsTurnedFolders } from "./folders-run.js";
import { missingTaskFindings, missingTasksIn } from "./missing-tasks.js";
import { findingsOfRemovals } from "./removal-findings.js";
import { lostNames, removedTasksIn } from "./removed-tasks.js";

export const staleCommand: Check = {
  id: "stale-command",
  severity: "warning",
  followsText: true,
  inCommit(loaded) {
    const repository = reachableRepository(loaded);
    const missing = missingTasksIn(repository).filter(({ isProven }) => isProven);
    return merged([...missingTaskFindings(missing), ...foldersRunIn(repository)], repository);
  },
  inChange(loaded) {
    if (!isOfInterest(loaded)) return { before: [], after: [] };
    const change = reachableChange(loaded);
    const removed = removedTasksIn(change);
    const reported = new Set(removed.map(({ invocation }) => invocation));
    const before = missingTasksIn(change.base);
    const missing = provenOnEitherSide({ before, after: missingTasksIn(change.head, reported) }, change);
    const caused = [...findingsOfRemovals(removed, change), ...foldersRunIn(change.head, change)];
    const old = [...missing.before, ...foldersRunIn(change.base)];
    return { before: old, after: merged([...missingTaskFindings(missing.after, before), ...caused], change.head, old) };
  },
};

function isOfInterest(change: Change): boolean {
  return changesProse(change) || scriptsTurnedFolders(change).length > 0 || lostNames(change).size > 0;
}

/** One finding for all the files in which it has the same subject. Those that are `old` or ignored stay apart. */
function merged(findings: DraftFinding[], { files }: Repository, old: DraftFinding[] = []): DraftFinding[] {
  const known = new Set(old.map(({ subject }) => subject));
  const mayMerge = ({ path, line, subject, amount }: DraftFinding) => {
    const file = files.get(path);
    return amount === undefined && !known.has(subject) && !(file && isSilencedAt(file, line, "stale-command"));
  };
  return [...groupBy(findings, (finding) => (mayMerge(finding) ? finding.subject : finding)).values()].map(
    asOneFinding,
  );
}
