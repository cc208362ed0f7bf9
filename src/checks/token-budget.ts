import { loadsAtStartup, type Survey, startupTokens, tokensOf } from "../agents/agent.js";
import { budgetFor } from "../policy/policy.js";
import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { formatChange, formatNumber, listOf } from "../text/wording.js";
import type { Check, DraftFinding, Severity, Wording } from "./check.js";
import { SOURCE_NAME } from "./copies/one-source.js";
import { difference } from "./growth.js";
import { type GrowthCause, mainCause } from "./growth-cause.js";
import type { Change, Repository } from "./repository.js";

interface Excess {
  id: string;
  name: string;
  base: number;
  head: number;
  budget: ReturnType<typeof budgetFor>;
  severity: Severity;
  cause: GrowthCause;
}

const TRIM = "Cut what the agent can work out alone, and move what only some tasks need into a skill or a scoped rule.";

export const tokenBudget: Check = {
  id: "token-budget",
  severity: "warning",
  canBlock: true,
  judgesTotals: true,
  find(repository, change) {
    if (change && repository.side === "head") return growthHits(change);
    // At the base, only a total that the change brings under its ceiling matters: it is resolved.
    const isStillOver = (index: number) => {
      const after = change?.head.surveys[index];
      return after !== undefined && isOverCeiling(after, repository);
    };
    return repository.surveys
      .filter((survey, index) => isOverCeiling(survey, repository) && !isStillOver(index))
      .flatMap((survey) => ceilingHit(survey, repository));
  },
};

function isOverCeiling({ agent, root }: Survey, { policy }: Repository): boolean {
  return startupTokens(root) > budgetFor(policy, agent.id).ceiling;
}

function ceilingHit({ agent, root }: Survey, { policy }: Repository): DraftFinding[] {
  const [largest] = root.files.filter(loadsAtStartup).sort((a, b) => tokensOf(b) - tokensOf(a));
  if (!largest) return [];
  const { ceiling, strict } = budgetFor(policy, agent.id);
  const total = startupTokens(root);
  return [
    {
      path: largest.path,
      line: 1,
      subject: `over the ceiling at ${total}`,
      agents: [agent.id],
      severity: strict ? "error" : "warning",
      explain: (agents) => ({
        what: `Every request of ${listOf(agents)} starts with ${formatNumber(total)} tokens, over the ceiling of ${formatNumber(ceiling)}.`,
        consequence: `This file is the largest part, at ${formatNumber(tokensOf(largest))}.`,
        fix: TRIM,
      }),
    },
  ];
}

function growthHits(change: Change): DraftFinding[] {
  const excesses = change.head.surveys
    .flatMap((after, index) => excessOf(change.base.surveys[index] ?? after, after, change))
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
      explain: () => explainGrowth(worst, group),
    };
  });
}

function excessOf(before: Survey, after: Survey, change: Change): Excess[] {
  const { id, name } = after.agent;
  const [base, head] = [startupTokens(before.root), startupTokens(after.root)];
  const budget = budgetFor(change.head.policy, id);
  const isFirst = !before.root.files.some(({ load }) => load === "always");
  const severity = grade(base, head, budget, isFirst);
  const cause = severity && mainCause(id, change);
  return severity && cause ? [{ id, name, base, head, budget, severity, cause }] : [];
}

function grade(base: number, head: number, budget: Excess["budget"], isFirst: boolean): Severity | undefined {
  if (head <= base) return undefined;
  const growsMuch = head - base > budget.growth;
  if (head <= budget.ceiling) return growsMuch ? (isFirst ? "notice" : "warning") : undefined;
  if (growsMuch || budget.strict) return "error";
  return base <= budget.ceiling ? "warning" : undefined;
}

function explainGrowth(worst: Excess, group: Excess[]): Wording {
  const { head, budget, severity, cause } = worst;
  const isOver = head > budget.ceiling;
  const alike = group.filter((other) => difference(other) === difference(worst) && (!isOver || other.head === head));
  const others = group.filter((other) => !alike.includes(other));
  const names = listOf(alike.map(({ name }) => name));
  const aside = others.map((other) => `${other.name} ${formatChange(difference(other))}`).join(", ");
  const growth = `${formatNumber(difference(worst))} tokens to every request of ${names}${aside && ` (${aside})`}`;
  if (severity === "notice") return { what: `These first instructions add ${growth}.`, consequence: "", fix: "" };

  const { file, isReference } = cause;
  const isAll = difference(file.alwaysLoaded) >= 0.95 * difference(worst);
  const source = isReference
    ? `, ${isAll ? "" : "partly "}by loading ${code(file.path)}`
    : file.load.base && file.load.base !== file.load.head
      ? `, as this file was ${file.load.base} and now always loads`
      : "";
  return {
    what: `This change adds ${growth}${source}.`,
    consequence: isOver
      ? `That makes ${formatNumber(head)}, over the ceiling of ${formatNumber(budget.ceiling)}.`
      : `The budget for one change is ${formatNumber(budget.growth)}.`,
    // An import of AGENTS.md is the bridge that we advise, so the text itself has to shrink.
    fix:
      isReference && nameOf(file.path) !== SOURCE_NAME
        ? "Name the file instead of importing it, or make it a skill."
        : TRIM,
  };
}
