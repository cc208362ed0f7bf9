import { affectedFor, namesMovedPath } from "../../context/changed-parts.js";
import { changesProse, reachableChange, reachableRepository } from "../../context/reachable.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import { changedPaths } from "../../context/sides.js";
import { definesKind, TASK_KINDS } from "../../project/manifests.js";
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
    const files = affectedFor(change, subjectsIn, changesTasks(change) ? () => true : namesMovedPath(change));
    const [base, head] = [
      { ...change.base, affected: files.before },
      { ...change.head, affected: files.after },
    ];
    const before = missingTasksIn(base);
    const missing = provenOnEitherSide({ before, after: missingTasksIn(head, reported) }, change);
    const caused = [...findingsOfRemovals(removed, change), ...foldersRunIn(head, change)];
    const old = [...missing.before, ...foldersRunIn(base)];
    return { before: old, after: merged([...missingTaskFindings(missing.after, before), ...caused], change.head, old) };
  },
};

function subjectsIn(part: ContextFile, side: Repository): string[] {
  const alone = { ...side, affected: [part] };
  return [...missingTasksIn(alone), ...foldersRunIn(alone)].map(({ subject }) => subject);
}

function changesTasks(change: Change): boolean {
  return changedPaths(change).some((path) => TASK_KINDS.some((kind) => definesKind(path, kind)));
}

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
