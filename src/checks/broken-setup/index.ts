import { type AgentSetupFile, setupFilesOf } from "../../agents/setup/index.js";
import type { Flaw } from "../../agents/setup/setup.js";
import type { Change, Repository } from "../../context/repository.js";
import { manifestAt } from "../../project/manifests.js";
import type { Check, DraftFinding } from "../check.js";
import { type SetupProblem, setupFindings, setupFindingsInChange } from "../setup-findings.js";
import { flawWording } from "./flaw-wording.js";
import { type ScriptProblem, scriptProblems, scriptWording } from "./scripts.js";

type Broken = SetupProblem & { file: AgentSetupFile } & (
    | { flaw: Flaw; script?: undefined }
    | { script: ScriptProblem }
  );

export const brokenSetup: Check = {
  id: "broken-setup",
  severity: "warning",
  inCommit: (repository) => setupFindings(brokenIn(repository), draft),
  inChange: (change) =>
    setupFindingsInChange({ before: brokenIn(change.base), after: brokenIn(change.head) }, change, (group) =>
      draft(group, change),
    ),
};

function brokenIn(repository: Repository): Broken[] {
  return setupFilesOf(repository).flatMap((file) => {
    const common = { file, path: file.path, agent: file.agent.id };
    const flaws = file.flaws.map((flaw): Broken => {
      const { line, name, problem, loses } = flaw;
      // Only rules are many enough, and alike enough, to share a message.
      const kind = problem.is === "dead-rule" ? `${problem.effect} ${problem.why}` : name;
      return { ...common, flaw, line, problem: `${loses} ${problem.is} ${kind}`, id: name };
    });
    const scripts = scriptProblems(file, repository.snapshot).map((script): Broken => {
      const { entry, is, target } = script;
      return { ...common, script, line: entry.line, problem: `${entry.kind} ${is}`, id: target };
    });
    return [...flaws, ...scripts];
  });
}

function draft(group: [Broken, ...Broken[]], change?: Change): Pick<DraftFinding, "explain" | "severity" | "cause"> {
  const [first] = group;
  const isObserved = first.file.evidence === "observed";
  if (!first.script) {
    const flaws = group.flatMap((one) => (one.script ? [] : one.flaw));
    return {
      severity: isObserved && first.flaw.loses !== "entry" ? "error" : "warning",
      explain: (agents) => flawWording(first.flaw, flaws, first.file, agents),
    };
  }
  const { script } = first;
  const scripts = group.flatMap((one) => one.script ?? []);
  const stopsAgent = scripts.some(
    ({ entry, is }) => entry.kind === "server" && entry.isRequired && (is === "missing" || is === "missing-task"),
  );
  return {
    severity: isObserved && stopsAgent ? "error" : "warning",
    cause: change && causeOf(script, change),
    explain: (agents) => scriptWording(script, scripts, agents, change?.renames.get(script.target)),
  };
}

function causeOf({ target, task }: ScriptProblem, { base, removed }: Change): DraftFinding["cause"] {
  if (!task) return removed.has(target) ? { path: target, side: "base" } : undefined;
  const former = manifestAt(base.snapshot, task.manifest, task.kind).tasks.get(task.name);
  return former && { path: former.path, line: former.line(), side: "base" };
}
