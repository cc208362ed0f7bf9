import { setupFilesOf } from "../agents/setup/index.js";
import { editedSources, stepBetween } from "../context/steps.js";
import type { JudgeOptions } from "../judge/options.js";
import { DEFAULT_POLICY, POLICY_PATHS } from "../policy/policy.js";
import { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { BlobCache } from "../snapshot/text-blob.js";
import { code } from "../text/quote.js";
import { MergeConflict, type MergeSides, mergeTrees } from "../tree/merged-tree.js";
import type { Tree } from "../tree/tree.js";
import { agentGrowth } from "./agent-growth.js";
import { agentsInUse } from "./agents-in-use.js";
import { commitOf, readChange } from "./change.js";
import { consultJudge } from "./consult-judge.js";
import { findingOf } from "./findings.js";
import { type GradedFinding, withoutFloods } from "./grading.js";
import { foreignNotes, notesOn, uncheckedNotes } from "./notes.js";
import { withOfferedEdits } from "./offered-edits.js";
import { ontoHead } from "./onto-head.js";
import { policyChangeFindings, storedPolicyFindings } from "./policy-findings.js";
import { type OrgPolicy, readPolicy, withDeclarations } from "./read-policy.js";
import type { Review } from "./result.js";
import { checkChange } from "./run-checks.js";
import { summarise } from "./summarise.js";
import { toldIn } from "./told/index.js";
import { unreadFiles } from "./verdict.js";

export interface ReviewOptions {
  /** The tree whose policy applies. Default: the base. */
  policyFrom?: Tree;
  /** The owner's policy: it stands in for a missing one, lies under one that extends it, and its locks hold. */
  orgPolicy?: OrgPolicy;
  /** Where the head left the base. With it, the base is compared with the result of merging the head into it. */
  mergeBase?: Tree;
  judge?: JudgeOptions;
  /** Keeps the analyses of unchanged files from one review to the next. */
  cache?: BlobCache;
}

/** What each agent is told differently at `head` than at `base`, and the findings that this introduces. */
export async function review(base: Tree, head: Tree, options: ReviewOptions = {}): Promise<Review> {
  const { mergeBase, policyFrom = base } = options;
  if (!mergeBase) return reviewAsGiven(base, head, options);
  try {
    return await reviewMerge({ mergeBase, base, head }, options);
  } catch (error) {
    if (!(error instanceof MergeConflict)) throw error;
    const result = await reviewAsGiven(mergeBase, head, { ...options, policyFrom });
    const note = `This change and its base branch both changed ${code(error.path)} in ways that do not merge cleanly, so it is compared with the merge base. Update the branch to have the merged result reviewed.`;
    return { ...result, notes: [note, ...result.notes] };
  }
}

async function reviewAsGiven(base: Tree, head: Tree, options: ReviewOptions): Promise<Review> {
  const reader = new Reader(options.cache);
  return reviewSnapshots(reader, await reader.openBoth(base, head), options);
}

async function reviewMerge(sides: MergeSides, options: ReviewOptions): Promise<Review> {
  const trees = await mergeTrees(sides);
  const reader = new Reader(options.cache);
  const [base, merged] = await reader.openBoth(trees.base, trees.merged);
  const result = await reviewSnapshots(reader, [base, merged], options);
  if (!result.findings.length && !result.notes.length && !result.told.length) return result;
  const [head, mergeBase] = await Promise.all([reader.open(trees.head), reader.open(trees.mergeBase)]);
  return reader.settle(() => ontoHead(result, { mergeBase, base, head, merged }));
}

async function reviewSnapshots(
  reader: Reader,
  [base, head]: [Snapshot, Snapshot],
  options: ReviewOptions,
): Promise<Review> {
  const policySource = options.policyFrom ? await reader.open(options.policyFrom) : base;
  return reader.withinLimits(async () => {
    prefetch(reader, [base, head], policySource);
    await reader.fetchWanted();
    const inForce = await readPolicy(reader, policySource, options.orgPolicy);
    const { policy } = inForce;
    const policyFindings =
      (await policyChangeFindings(reader, base, head, options.orgPolicy)) ?? storedPolicyFindings(inForce);

    const [before, after] = [withDeclarations(reader, base, policy), withDeclarations(reader, head, policy)];
    const agents = agentsInUse([before, after], policy);
    const change = await readChange(reader, [before, after], agents, policy);
    const { whole, own } = change;
    const unreadSettings = new Set(after.unread.keys());
    const { atHead, introduced, resolved } = await checkChange(reader, change);
    const asFinding = (found: GradedFinding) => findingOf(found, whole.head, own.basePathOf(found.path));

    const result = await reader.settle(() =>
      summarise(inForce, own.head, {
        findings: [...policyFindings, ...withoutFloods(introduced).map(asFinding)],
        resolved: withoutFloods(resolved).map((found) => findingOf(found, whole.base)),
        agents: agentGrowth(own.head, own),
        ...toldIn(own),
        notes: [...notesOn(own), ...foreignNotes(whole.head, own.head, own), ...uncheckedNotes(after)],
        unread: unreadFiles(whole.head, unreadSettings, whole),
      }),
    );
    const review = await withOfferedEdits(result, reader, whole);
    return consultJudge({ review, head: own.head, change: own, builtIn: atHead }, reader, options.judge);
  });
}

/** Asks for all that is likely to be needed in the first batch, since each batch can be a request to GitHub. */
function prefetch(reader: Reader, sides: [Snapshot, Snapshot], policySource: Snapshot): void {
  for (const snapshot of [policySource, ...sides]) for (const path of POLICY_PATHS) snapshot.read(path);
  const agents = agentsInUse(sides);
  for (const snapshot of agents.length ? sides : []) {
    commitOf(snapshot, agents);
    for (const path of [".gitignore", "package.json"]) snapshot.read(path);
  }
  reader.refuseEarly(sides[1]);
  for (const snapshot of sides) setupFilesOf({ snapshot, surveys: [], policy: DEFAULT_POLICY });
  if (agents.length) editedSources(stepBetween(...sides));
}
