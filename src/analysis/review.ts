import type { Agent } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import type { Check } from "../checks/check.js";
import { CHECKS } from "../checks/index.js";
import type { Change, Repository } from "../checks/repository.js";
import { POLICY_PATH, type Policy } from "../policy/policy.js";
import { agentGrowth } from "../review/agent-growth.js";
import { type Commit, changeBetween, repositoryOf, withoutForeignFiles } from "../review/change.js";
import { compareFaults } from "../review/compare-faults.js";
import { agentsInUse } from "../review/context-files.js";
import { type Fault, faultsOf, isEnabled } from "../review/faults.js";
import { findingOf, worstFirst } from "../review/findings.js";
import { notesOn } from "../review/notes.js";
import { policyFindings } from "../review/policy-findings.js";
import type { Review } from "../review/result.js";
import { conclusionOf, unreadFiles } from "../review/verdict.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Tree } from "../tree/tree.js";
import { consultJudge, type JudgeOptions } from "./consult-judge.js";
import { readPolicy } from "./read-policy.js";
import { Reader } from "./reader.js";

export interface ReviewOptions {
  /** The tree whose policy applies. Default: the base. */
  policyFrom?: Tree;
  judge?: JudgeOptions;
}

/** What each agent is told differently at `head` than at `base`, and the findings that this introduces. */
export async function review(base: Tree, head: Tree, options: ReviewOptions = {}): Promise<Review> {
  const reader = new Reader();
  const { policyFrom = base } = options;
  const [[before, after], policySource] = await Promise.all([
    reader.openBoth(base, head),
    policyFrom === base ? undefined : reader.open(policyFrom),
  ]);
  return reader.withinLimits(async () => {
    const editsPolicy = before.entry(POLICY_PATH)?.id !== after.entry(POLICY_PATH)?.id;
    await reader.prefetch(() =>
      askForTheLikely([before, after], [policySource ?? before, ...(editsPolicy ? [after] : [])]),
    );
    const { policy, problems } = await readPolicy(reader, policySource ?? before);
    const ofPolicy = editsPolicy
      ? policyFindings((await readPolicy(reader, after)).problems, "proposed")
      : policyFindings(problems, "inForce");

    const agents = agentsInUse([before, after], policy.agents);
    const whole = changeBetween(
      ...(await reader.settle<[Commit, Commit]>(() => [commitOf(before, agents), commitOf(after, agents)])),
      policy,
    );
    const unreadSettings = new Set(after.unread.keys());
    const own = { ...whole, base: withoutForeignFiles(whole.base), head: withoutForeignFiles(whole.head) };
    const [faultsBefore, faultsAfter] = await faultsOnBothSides(reader, whole, own);
    const { introduced, resolved } = compareFaults(faultsBefore, faultsAfter, own);
    const judged = await consultJudge(options.judge, own, faultsAfter, reader);
    const asFinding = (fault: Fault) => findingOf(fault, whole.head, own.basePathOf(fault.path));

    return reader.settle(() =>
      summarise(policy, {
        findings: [
          ...ofPolicy,
          ...introduced.map(asFinding),
          ...judged.faults.map((fault) => ({ ...asFinding(fault), byModel: true as const })),
        ],
        resolved: resolved.map((fault) => findingOf(fault, whole.base)),
        agents: agentGrowth(own.head, own),
        notes: [...notesOn(own), ...judged.notes],
        unread: unreadFiles(whole.head, unreadSettings, whole),
      }),
    );
  });
}

/** Every finding that a tree has, old ones too. */
export async function audit(tree: Tree): Promise<Review> {
  const reader = new Reader();
  const snapshot = await reader.open(tree);
  return reader.withinLimits(async () => {
    const { policy, problems } = await readPolicy(reader, snapshot);
    const agents = agentsInUse([snapshot], policy.agents);
    const whole = repositoryOf(await reader.settle(() => commitOf(snapshot, agents)), policy, "head");
    const unreadSettings = new Set(snapshot.unread.keys());
    const own = withoutForeignFiles(whole);
    const faults = await reader.settleEach(
      enabledChecks(policy).map((check) => () => run(check, check.coversForeignFiles ? whole : own)),
    );
    const findings = faults.flat().flatMap((fault) => (fault.silenced ? [] : findingOf(fault, whole)));
    return summarise(policy, {
      findings: [...policyFindings(problems, "inForce"), ...findings],
      resolved: [],
      agents: agentGrowth(own),
      notes: [],
      unread: unreadFiles(whole, unreadSettings),
    });
  });
}

/** Asks for all that is likely to be needed in the first batch, since each batch can be a request to GitHub. */
function askForTheLikely(sides: Snapshot[], policySources: Snapshot[]): void {
  for (const snapshot of policySources) snapshot.read(POLICY_PATH);
  const agents = agentsInUse(sides);
  for (const snapshot of agents.length ? sides : []) {
    commitOf(snapshot, agents);
    for (const path of [".gitignore", "package.json"]) snapshot.read(path);
  }
}

function commitOf(snapshot: Snapshot, agents: readonly Agent[]): Commit {
  return { snapshot, surveys: agents.map((agent) => surveyOf(agent, snapshot)) };
}

async function faultsOnBothSides(reader: Reader, whole: Change, own: Change): Promise<[Fault[], Fault[]]> {
  const results = await reader.settleEach(
    enabledChecks(own.head.policy).map((check) => () => {
      const change = check.coversForeignFiles ? whole : own;
      return { before: run(check, change.base, change), after: run(check, change.head, change) };
    }),
  );
  return [results.flatMap(({ before }) => before), results.flatMap(({ after }) => after)];
}

function enabledChecks(policy: Policy): Check[] {
  return CHECKS.filter((check) => isEnabled(check, policy));
}

function run(check: Check, repository: Repository, change?: Change): Fault[] {
  return faultsOf(check, check.find(repository, change), repository, change);
}

function summarise(policy: Policy, parts: Omit<Review, "version" | "conclusion" | "policy">): Review {
  const { mode, comments, accept } = policy;
  return {
    version: 1,
    conclusion: conclusionOf(parts.findings, parts.unread, policy),
    unread: parts.unread,
    agents: parts.agents,
    findings: parts.findings.toSorted(worstFirst),
    resolved: parts.resolved.toSorted(worstFirst),
    notes: parts.notes,
    policy: { mode, comments, accept },
  };
}
