import type { Tree } from "../tree/tree.js";
import { agentGrowth } from "./agent-growth.js";
import { readRepository } from "./change.js";
import { consultJudge } from "./consult-judge.js";
import { findingOf } from "./findings.js";
import { withoutFloods } from "./grading.js";
import { foreignNotes, uncheckedNotes } from "./notes.js";
import { withOfferedEdits } from "./offered-edits.js";
import { analyseCommit, type OpenCommit } from "./open-commit.js";
import { deadPathFindings, storedPolicyFindings } from "./policy-findings.js";
import type { Review } from "./result.js";
import type { ReviewOptions } from "./review.js";
import { checkCommit } from "./run-checks.js";
import { summarise } from "./summarise.js";
import { unreadFiles } from "./verdict.js";

/** The findings that a tree has, old ones too. */
export function audit(tree: Tree, options: Pick<ReviewOptions, "cache" | "orgPolicy" | "judge"> = {}): Promise<Review> {
  return analyseCommit(tree, options, (commit) => auditCommit(commit, { judge: options.judge, offersEdits: true }));
}

/** Edits cost a review for each trial, so they are offered only to a caller that can use them. */
export async function auditCommit(
  { reader, snapshot, inForce, agents }: OpenCommit,
  { judge, offersEdits }: Pick<ReviewOptions, "judge"> & { offersEdits: boolean },
): Promise<Review> {
  const repository = await readRepository(reader, snapshot, agents, inForce.policy);
  const { whole, own } = repository;
  const unreadSettings = new Set(snapshot.unread.keys());
  const graded = await checkCommit(reader, repository);
  const findings = await reader.settle(() =>
    withoutFloods(graded.filter(({ silenced }) => !silenced)).map((found) =>
      findingOf(offersEdits ? found : { ...found, edits: undefined }, whole),
    ),
  );
  const result = summarise(inForce, own, {
    findings: [...storedPolicyFindings(inForce), ...deadPathFindings(inForce, snapshot), ...findings],
    resolved: [],
    agents: agentGrowth(own),
    told: [],
    otherFiles: [],
    notes: [...foreignNotes(whole, own), ...uncheckedNotes(snapshot)],
    unread: unreadFiles(whole, unreadSettings),
  });
  const review = await withOfferedEdits(result, reader, { base: whole, head: whole });
  return consultJudge({ review, head: own, builtIn: graded }, reader, judge);
}
