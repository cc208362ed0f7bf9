import { audit, memoryTree, review } from "../../src/index.js";

/** A tree in memory. A null file is left out. */
export function treeOf(files) {
  return memoryTree(Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null)));
}

/** Reviews a pull request. `changes` holds only the paths that differ from `base`; null deletes one. */
export function reviewChange(base, changes, options = {}) {
  return review(treeOf(base), treeOf({ ...base, ...changes }), options);
}

/** The findings of one check that a pull request introduces. */
export async function introduced(check, base, changes) {
  const { findings } = await reviewChange(base, changes);
  return findings.filter((finding) => finding.check === check);
}

/** The findings of one check in an audit. */
export async function audited(check, files) {
  const { findings } = await audit(treeOf(files));
  return findings.filter((finding) => finding.check === check);
}
