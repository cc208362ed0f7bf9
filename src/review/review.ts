import type { Agent } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import { setupFilesOf } from "../agents/setup/index.js";
import type { Check, Sides } from "../checks/check.js";
import { CHECKS } from "../checks/index.js";
import { editedSources, stepBetween } from "../checks/removals.js";
import type { Change, Repository } from "../checks/repository.js";
import type { JudgeOptions } from "../judge/options.js";
import { DEFAULT_POLICY, POLICY_PATHS, type Policy } from "../policy/policy.js";
import { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { BlobCache } from "../snapshot/text-blob.js";
import { code } from "../text/quote.js";
import { MergeConflict, type MergeSides, mergeTrees } from "../tree/merged-tree.js";
import type { Tree } from "../tree/tree.js";
import { agentGrowth } from "./agent-growth.js";
import { type Commit, changeBetween, repositoryOf, withoutForeignFiles } from "./change.js";
import { compareFindings } from "./compare-findings.js";
import { consultJudge } from "./consult-judge.js";
import { agentsInUse } from "./context-files.js";
import { decidingSettings } from "./deciding-settings.js";
import { findingOf, worstFirst } from "./findings.js";
import { type GradedFinding, grade, isEnabled, withoutFloods } from "./grading.js";
import { foreignNotes, notesOn } from "./notes.js";
import { withOfferedEdits } from "./offered-edits.js";
import { ontoHead } from "./onto-head.js";
import { deadPathFindings, policyChangeFindings, storedPolicyFindings } from "./policy-findings.js";
import { installed, type OrgPolicy, type ReadPolicy, readPolicy } from "./read-policy.js";
import type { Review } from "./result.js";
import { toldIn } from "./told/index.js";
import { uncheckedNotes } from "./unchecked.js";
import { conclusionOf, unreadFiles } from "./verdict.js";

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
    askForTheLikely(reader, [base, head], policySource);
    await reader.fetchWanted();
    const inForce = await readPolicy(reader, policySource, options.orgPolicy);
    const { policy } = inForce;
    const ofPolicy =
      (await policyChangeFindings(reader, base, head, options.orgPolicy)) ?? storedPolicyFindings(inForce);

    const [before, after] = [installed(reader, base, policy), installed(reader, head, policy)];
    const agents = agentsInUse([before, after], policy);
    const { whole, own } = await changeOf(reader, [before, after], agents, policy);
    const unreadSettings = new Set(after.unread.keys());
    const graded = await checkChange(reader, whole, own);
    const { introduced, resolved } = compareFindings(graded.before, graded.after, own);
    const asFinding = (found: GradedFinding) => findingOf(found, whole.head, own.basePathOf(found.path));

    const result = await reader.settle(() =>
      summarise(inForce, own.head, {
        findings: [...ofPolicy, ...withoutFloods(introduced).map(asFinding)],
        resolved: withoutFloods(resolved).map((found) => findingOf(found, whole.base)),
        agents: agentGrowth(own.head, own),
        ...toldIn(own),
        notes: [...notesOn(own), ...foreignNotes(whole.head, own.head, own), ...uncheckedNotes(after)],
        unread: unreadFiles(whole.head, unreadSettings, whole),
      }),
    );
    const review = await offerEdits(result, reader, whole);
    return consultJudge({ review, head: own.head, change: own, builtIn: graded.after }, reader, options.judge);
  });
}

/** Every finding that a tree has, old ones too. */
export async function audit(
  tree: Tree,
  options: Pick<ReviewOptions, "cache" | "orgPolicy" | "judge"> = {},
): Promise<Review> {
  const reader = new Reader(options.cache);
  const committed = await reader.open(tree);
  return reader.withinLimits(async () => {
    const inForce = await readPolicy(reader, committed, options.orgPolicy);
    const { policy } = inForce;
    const snapshot = installed(reader, committed, policy);
    const agents = agentsInUse([snapshot], policy);
    const whole = repositoryOf(await reader.settle(() => commitOf(snapshot, agents)), policy);
    const unreadSettings = new Set(snapshot.unread.keys());
    const own = withoutForeignFiles(whole);
    const graded = await reader.settleEach(
      enabledChecks(policy).map((check) => () => {
        const repository = check.coversForeignFiles ? whole : own;
        return grade(check, check.inCommit?.(repository) ?? [], repository);
      }),
    );
    const findings = await reader.settle(() =>
      withoutFloods(graded.flat().filter(({ silenced }) => !silenced)).map((found) => findingOf(found, whole)),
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
    const review = await offerEdits(result, reader, { base: whole, head: whole });
    return consultJudge({ review, head: own, builtIn: graded.flat() }, reader, options.judge);
  });
}

/** Tries the findings' edits by reviewing the edited head against the same base. */
async function offerEdits(result: Review, reader: Reader, { base, head }: Pick<Change, "base" | "head">) {
  const { policy } = head;
  const reviewEdited = async (edited: Snapshot) => {
    const agents = agentsInUse([base.snapshot, head.snapshot, edited], policy);
    const { whole, own } = await changeOf(reader, [base.snapshot, edited], agents, policy);
    const { before, after } = await checkChange(reader, whole, own);
    const introduced = await reader.settle(() =>
      compareFindings(before, after, own).introduced.map((found) =>
        findingOf(found, whole.head, own.basePathOf(found.path)),
      ),
    );
    return { head: whole.head, introduced };
  };
  return { ...result, findings: await withOfferedEdits(result.findings, { reader, head, reviewEdited }) };
}

/** Asks for all that is likely to be needed in the first batch, since each batch can be a request to GitHub. */
function askForTheLikely(reader: Reader, sides: [Snapshot, Snapshot], policySource: Snapshot): void {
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

function commitOf(snapshot: Snapshot, agents: readonly Agent[]): Commit {
  return { snapshot, surveys: agents.map((agent) => surveyOf(agent, snapshot)) };
}

/** The change with the files that are not the repository's own, and without them. */
async function changeOf(reader: Reader, [before, after]: [Snapshot, Snapshot], agents: Agent[], policy: Policy) {
  const commits = await reader.settle<[Commit, Commit]>(() => [commitOf(before, agents), commitOf(after, agents)]);
  const whole = changeBetween(...commits, policy);
  return { whole, own: { ...whole, base: withoutForeignFiles(whole.base), head: withoutForeignFiles(whole.head) } };
}

async function checkChange(reader: Reader, whole: Change, own: Change): Promise<Sides<GradedFinding[]>> {
  const results = await reader.settleEach(
    enabledChecks(own.head.policy).map((check) => () => {
      const change = check.coversForeignFiles ? whole : own;
      const { before, after } = check.inChange?.(change) ?? {
        before: check.inCommit?.(change.base) ?? [],
        after: check.inCommit?.(change.head) ?? [],
      };
      return { before: grade(check, before, change.base, change), after: grade(check, after, change.head, change) };
    }),
  );
  return { before: results.flatMap(({ before }) => before), after: results.flatMap(({ after }) => after) };
}

function enabledChecks(policy: Policy): Check[] {
  return CHECKS.filter((check) => isEnabled(check, policy));
}

function summarise(
  inForce: ReadPolicy,
  head: Repository,
  parts: Omit<Review, "version" | "conclusion" | "policy">,
): Review {
  const { policy } = inForce;
  const { mode, comments, accept } = policy;
  return {
    version: 1,
    conclusion: conclusionOf(parts.findings, parts.unread, policy),
    unread: parts.unread,
    agents: parts.agents,
    findings: parts.findings.toSorted(worstFirst),
    resolved: parts.resolved.toSorted(worstFirst),
    told: parts.told,
    otherFiles: parts.otherFiles,
    notes: [...parts.notes, ...decidingSettings(inForce, parts.findings, head)],
    policy: { mode, comments, accept },
  };
}
