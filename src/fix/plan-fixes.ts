import type { Finding } from "../review/result.js";
import { PathIndex } from "../snapshot/path-index.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import type { Tree } from "../tree/tree.js";
import { applyEdits, type Ground, loadFiles, refusal, type Workspace } from "./apply-edits.js";
import { Draft } from "./draft.js";
import { withoutOverlaps } from "./overlap.js";

export interface FixPlan {
  draft: Draft;
  fixed: Finding[];
  refused: { finding: Finding; reason: string }[];
  /** The findings once the plan is carried out. */
  remaining: Finding[];
}

type FindingsOf = (tree: Tree) => Promise<Finding[]>;

const MOST_ROUNDS = 25;

/**
 * Fixes in memory what `findingsOf` reports. Edits that are each sound can still bring an error or a warning, as when
 * a file that now loads has faults of its own. Those are found by halving, and left to a person.
 */
export async function planFixes(tree: Tree, workspace: Workspace, findingsOf: FindingsOf): Promise<FixPlan> {
  const ground = { tree, workspace, index: new PathIndex(await tree.list()) };
  const initial = await findingsOf(tree);
  const fixable = initial.filter(({ edits }) => edits);
  let held = new Set(fixable.map(({ fingerprint }) => fingerprint));
  let best: FixPlan = { draft: new Draft(tree), fixed: [], refused: [], remaining: initial };
  const harmful: FixPlan["refused"] = [];

  const release = async (group: Finding[]): Promise<void> => {
    const [finding] = group;
    if (!finding) return;
    const stillHeld = new Set(held);
    for (const { fingerprint } of group) stillHeld.delete(fingerprint);
    const plan = await fixUntilStable(initial, stillHeld, ground, findingsOf);
    const brought = broughtBy(plan, initial);
    if (!brought) [best, held] = [plan, stillHeld];
    else if (group.length === 1) {
      const reason = `that would bring a ${code(brought.check)} ${brought.severity} in ${code(brought.path)}`;
      harmful.push({ finding, reason });
    } else {
      await release(group.slice(0, group.length / 2));
      await release(group.slice(group.length / 2));
    }
  };
  await release(fixable);

  const refusals = new Map([...harmful, ...best.refused].map((refused) => [refused.finding.fingerprint, refused]));
  return { ...best, refused: best.remaining.flatMap(({ fingerprint }) => refusals.get(fingerprint) ?? []) };
}

async function fixUntilStable(initial: Finding[], held: Set<string>, ground: Ground, findingsOf: FindingsOf) {
  const draft = new Draft(ground.tree);
  const plan: FixPlan = { draft, fixed: [], refused: [], remaining: initial };
  // Edits that leave their finding in place must not be applied over and over.
  const tried = new Set<string>();
  const keyOf = ({ fingerprint, edits }: Finding) => fingerprint + JSON.stringify(edits);
  const isOpen = (finding: Finding) => finding.edits && !held.has(finding.fingerprint) && !tried.has(keyOf(finding));
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const chosen = withoutOverlaps(plan.remaining.filter(isOpen));
    if (!chosen.length) break;
    await loadFiles(chosen, draft, ground);
    const accepted = chosen.filter((finding) => {
      tried.add(keyOf(finding));
      const reason = refusal(finding.edits ?? [], draft, ground);
      if (reason) plan.refused.push({ finding, reason });
      return !reason;
    });
    if (!accepted.length) continue;
    applyEdits(accepted, draft);
    plan.fixed.push(...accepted);
    plan.remaining = await findingsOf(await draft.tree());
  }
  return plan;
}

/** Counted by check, since an untouched finding gets another fingerprint when a fix moves or rewords its text. */
function broughtBy({ fixed, remaining }: FixPlan, initial: Finding[]): Finding | undefined {
  const done = new Set(fixed.map(({ fingerprint }) => fingerprint));
  const left = initial.filter(({ fingerprint }) => !done.has(fingerprint));
  const kindOf = ({ check, severity }: Finding) => `${check} ${severity}`;
  const expected = groupBy(left, kindOf);
  const known = new Set(left.map(({ fingerprint }) => fingerprint));
  for (const [kind, findings] of groupBy(remaining, kindOf)) {
    if (findings[0].severity === "notice" || findings.length <= (expected.get(kind)?.length ?? 0)) continue;
    return findings.find(({ fingerprint }) => !known.has(fingerprint)) ?? findings[0];
  }
  return undefined;
}
