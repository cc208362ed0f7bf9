import { type LoadedFile, loadsAtStartup, type Survey, tokensOf, totalTokens } from "../../agents/agent.js";
import { difference, type FileGrowth, growthByFile, heaviestOf, sumOf, type Totals } from "../../context/growth.js";
import type { Change, Repository } from "../../context/repository.js";
import { surveysOf } from "../../context/sides.js";
import { budgetFor } from "../../policy/policy.js";
import { bestMoveAdvice } from "../../slim/wording.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { formatChange, formatNumber, listOf } from "../../text/wording.js";
import type { DraftFinding, Severity, Wording } from "../check.js";
import { isBroad } from "./broad-rules.js";
import { type GrowthCause, mainCause } from "./cause.js";

interface Excess extends Totals {
  id: string;
  name: string;
  budget: ReturnType<typeof budgetFor>;
  severity: Severity;
  cause: GrowthCause;
}

// A corrected sentence or one more rule.
const SMALL_GROWTH = 100;

export const TRIM =
  "Cut what the agent can work out alone, and move what only some tasks need into a skill or a scoped rule.";

export function overCeiling({ surveys, snapshot, policy }: Repository): DraftFinding[] {
  return surveys.flatMap((survey): DraftFinding[] => {
    const files = budgetedFiles(survey, snapshot);
    const [total, largest] = [totalTokens(files), heaviestOf(files)];
    const { ceiling, strict } = budgetFor(policy, survey.agent.id);
    if (!largest || total <= ceiling) return [];
    const explain = (agents: readonly string[]) => ({
      what: `${files.every(loadsAtStartup) ? "Every" : "Nearly every"} request of ${listOf(agents)} starts with ${formatNumber(total)} tokens, over the ceiling of ${formatNumber(ceiling)}.`,
      consequence: `This file is the largest part, at ${formatNumber(tokensOf(largest))}.`,
      fix: bestMoveAdvice({ snapshot, surveys }, survey.agent.id, TRIM),
    });
    const [subject, severity] = [`over the ceiling at ${total}`, strict ? "error" : "warning"] as const;
    return [{ path: largest.path, line: 1, subject, agents: [survey.agent.id], severity, explain }];
  });
}

export function alwaysLoadedGrowth(change: Change): DraftFinding[] {
  const excesses = surveysOf(change)
    .flatMap(({ before, after }) => excessOf(before, after, change))
    .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error") || difference(b) - difference(a));
  return [...groupBy(excesses, ({ cause }) => cause.path).values()].map((group) => {
    const worst = group.find(({ severity }) => severity !== "notice") ?? group[0];
    const { path, line, cause } = worst.cause;
    return {
      path,
      line,
      cause,
      subject: "growth",
      agents: group.map(({ id }) => id),
      severity: worst.severity,
      amount: Math.max(...group.map(difference)),
      explain: () => explainGrowth(worst, group, change.head),
    };
  });
}

/** One agent's changed files, with broad rules as always loaded. The head's files say which are broad, on both sides. */
export function budgetedGrowth(agent: string, change: Change): FileGrowth[] {
  const { head, memo } = change;
  return memo(`budget:${agent}`, () => growthByFile(agent, head, change, (file) => isBroad(file, head.snapshot)));
}

function budgetedFiles({ root }: Survey, snapshot: Snapshot): LoadedFile[] {
  return root.files.filter((file) => loadsAtStartup(file) || isBroad(file, snapshot));
}

function excessOf(before: Survey, after: Survey, change: Change): Excess[] {
  const { id, name } = after.agent;
  const files = budgetedGrowth(id, change);
  const head = totalTokens(budgetedFiles(after, change.head.snapshot));
  const base = head - difference(sumOf(files, "alwaysLoaded"));
  const budget = budgetFor(change.head.policy, id);
  const isFirst = !before.root.files.some(({ load }) => load === "always");
  const severity = severityOf({ base, head }, budget, isFirst);
  const cause = severity && mainCause(files, ({ alwaysLoaded }) => difference(alwaysLoaded), change);
  return severity && cause ? [{ id, name, base, head, budget, severity, cause }] : [];
}

function severityOf({ base, head }: Totals, budget: Excess["budget"], isFirst: boolean): Severity | undefined {
  const growth = head - base;
  if (growth <= 0) return undefined;
  if (head <= budget.ceiling) return growth > budget.growth ? (isFirst ? "notice" : "warning") : undefined;
  if (growth > budget.growth || budget.strict) return "error";
  if (growth > SMALL_GROWTH) return head > 2 * budget.ceiling ? "error" : "warning";
  return base <= budget.ceiling ? "warning" : undefined;
}

function explainGrowth(worst: Excess, group: Excess[], repository: Repository): Wording {
  const { head, budget, severity, cause } = worst;
  const isOver = head > budget.ceiling;
  const alike = group.filter((other) => difference(other) === difference(worst) && (!isOver || other.head === head));
  const others = group.filter((other) => !alike.includes(other));
  const names = listOf(alike.map(({ name }) => name));
  const aside = others.map((other) => `${other.name} ${formatChange(difference(other))}`).join(", ");
  const isBroadRule = cause.file.load.head === "scoped";
  const growth = `${formatNumber(difference(worst))} tokens to ${isBroadRule ? "nearly " : ""}every request of ${names}${aside && ` (${aside})`}`;
  if (severity === "notice") return { what: `These first instructions add ${growth}.`, consequence: "", fix: "" };

  const times = !budget.strict && head > 2 * budget.ceiling ? "twice " : "";
  // An import of AGENTS.md is the bridge that we advise, so the text itself has to shrink.
  const isImport = cause.isReference && nameOf(cause.file.path) !== "AGENTS.md";
  return {
    what: `This change adds ${growth}${reasonFor(worst)}.`,
    consequence: isOver
      ? `That makes ${formatNumber(head)}, over ${times}the ceiling of ${formatNumber(budget.ceiling)}.`
      : `The budget for one change is ${formatNumber(budget.growth)}.`,
    fix: isImport
      ? "Name the file instead of importing it, or make it a skill."
      : isBroadRule
        ? "Narrow the globs to the files that need this text."
        : bestMoveAdvice(repository, worst.id, TRIM),
  };
}

function reasonFor(excess: Excess): string {
  const { file, isReference } = excess.cause;
  const isAll = difference(file.alwaysLoaded) >= 0.95 * difference(excess);
  if (isReference) return `, ${isAll ? "" : "partly "}by loading ${code(file.path)}`;
  if (file.load.head === "scoped") return ", as this rule's globs match nearly every file";
  const { base, head } = file.load;
  return base && base !== head ? `, as this file was ${base} and now always loads` : "";
}
