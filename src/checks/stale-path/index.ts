import { isLog } from "../../context/applicability.js";
import { changesProse, citingFiles, reachableChange } from "../../context/reachable.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import type { Check, DraftFinding } from "../check.js";
import { findingsByCause } from "../dead-references.js";
import { emptiedGlobsIn } from "./emptied-globs.js";
import { type FormerPaths, formerPathsInHistory, formerPathsOf } from "./former-paths.js";
import { homePathsInProse, homePathsInSetup } from "./home-paths.js";
import { missingInChange, missingInCommit } from "./missing-findings.js";
import { type RemovedPath, removedPathsIn } from "./removed-paths.js";

const KIND = { id: "stale-path", noun: "path" };

export const stalePath: Check = {
  id: KIND.id,
  severity: "warning",
  followsText: true,

  inCommit(repository) {
    const files = citingFiles(repository);
    const removed = files.length ? removedPaths(repository, formerPathsInHistory(repository.snapshot)) : [];
    return [
      ...findingsByCause(removed, repository, KIND),
      ...missingInCommit(files, repository.snapshot, removed),
      ...homePaths(files, repository),
    ];
  },

  inChange(change) {
    const reachable = changesProse(change) ? reachableChange(change) : change;
    const { base, head } = reachable;
    const former = change.removed.size ? change.memo(formerPathsOf, () => formerPathsOf(change)) : undefined;
    const removed = former ? removedPaths(change.head, former) : [];
    const missing = missingInChange(reachable, removed);
    return {
      before: [...missing.before, ...homePaths(base.affected, base)],
      after: [...findingsByCause(removed, head, KIND, change), ...missing.after, ...homePaths(head.affected, head)],
    };
  },
};

function removedPaths(repository: Repository, paths: FormerPaths): RemovedPath[] {
  return citingFiles(repository).flatMap((file) =>
    paths.memo(file, () => [...removedPathsIn(file, paths, repository), ...emptiedGlobsIn(file, paths)]),
  );
}

function homePaths(files: readonly ContextFile[], repository: Repository): DraftFinding[] {
  const inProse = files.flatMap((file) => (isLog(file) ? [] : homePathsInProse(file, repository.snapshot)));
  return [...inProse, ...homePathsInSetup(repository)];
}
