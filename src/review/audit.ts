import { Reader } from "../snapshot/reader.js";
import type { Tree } from "../tree/tree.js";
import { agentGrowth } from "./agent-growth.js";
import { agentsInUse } from "./agents-in-use.js";
import { readRepository } from "./change.js";
import { consultJudge } from "./consult-judge.js";
import { findingOf } from "./findings.js";
import { withoutFloods } from "./grading.js";
import { foreignNotes, uncheckedNotes } from "./notes.js";
import { withOfferedEdits } from "./offered-edits.js";
import { deadPathFindings, storedPolicyFindings } from "./policy-findings.js";
import { readPolicy, withDeclarations } from "./read-policy.js";
import type { Review } from "./result.js";
import type { ReviewOptions } from "./review.js";
import { checkCommit } from "./run-checks.js";
import { summarise } from "./summarise.js";
import { unreadFiles } from "./verdict.js";

/** The findings that a tree has, old ones too. */
export async function audit(
  tree: Tree,
  options: Pick<ReviewOptions, "cache" | "orgPolicy" | "judge"> = {},
): Promise<Review> {
  const reader = new Reader(options.cache);
  const committed = await reader.open(tree);
  return reader.withinLimits(async () => {
    const inForce = await readPolicy(reader, committed, options.orgPolicy);
    const { policy } = inForce;
    const snapshot = withDeclarations(reader, committed, policy);
    const repository = await readRepository(reader, snapshot, agentsInUse([snapshot], policy), policy);
    const { whole, own } = repository;
    const unreadSettings = new Set(snapshot.unread.keys());
    const graded = await checkCommit(reader, repository);
    const findings = await reader.settle(() =>
      withoutFloods(graded.filter(({ silenced }) => !silenced)).map((found) => findingOf(found, whole)),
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
    return consultJudge({ review, head: own, builtIn: graded }, reader, options.judge);
  });
}
