import { difference } from "../checks/growth.js";
import type { Review } from "../review/result.js";
import { formatChange, formatNumber, listOf, plural } from "../text/wording.js";
import { agentGroups } from "./agent-groups.js";

/** The verdict in one line of plain text, such as "Claude Code +14,257 tokens, 1 conflict". */
export function headline(review: Review, { audit = false } = {}): string {
  const parts = [audit ? heaviestAgent(review) : largestChange(review), ...counts(review)].filter(Boolean);
  if (parts.length) return parts.join(", ");
  if (audit) return "No agent context files";
  return review.agents.some(({ files }) => files.length) ? "No change in tokens" : "No change for any agent";
}

function heaviestAgent({ agents }: Review): string | undefined {
  const [top] = agentGroups(agents);
  return top && `${shortList(top.names)} ${formatNumber(top.alwaysLoaded.head)} tokens`;
}

function largestChange({ agents }: Review): string | undefined {
  const units = { alwaysLoaded: "token", scoped: "scoped token", onDemand: "on-demand token" } as const;
  for (const [part, unit] of Object.entries(units) as [keyof typeof units, string][]) {
    const changes = agents.map((agent) => difference(agent[part]));
    // Growth is news even beside a larger saving for another agent.
    const change = Math.max(0, ...changes) || Math.min(0, ...changes);
    const names = agents.filter((_, index) => changes[index] === change).map(({ name }) => name);
    if (change) return `${shortList(names)} ${formatChange(change)} ${unit}${Math.abs(change) === 1 ? "" : "s"}`;
  }
  return undefined;
}

function shortList(names: string[]): string {
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : listOf(names);
}

function counts({ findings, resolved, unread }: Review): string[] {
  const serious = findings.filter(({ severity }) => severity !== "notice");
  const others = serious.filter(({ check }) => check !== "rule-conflict" && check !== "token-budget");
  const tally: [number, string, string?][] = [
    [unread.filter(({ blocking }) => blocking).length, "unread file"],
    [serious.filter(({ check }) => check === "rule-conflict").length, "conflict"],
    [others.filter(({ severity }) => severity === "error").length, "error"],
    [others.filter(({ severity }) => severity === "warning").length, "warning"],
    [serious.length ? 0 : findings.length, "notice"],
    [resolved.filter(({ severity }) => severity !== "notice").length, "resolved", "resolved"],
  ];
  const parts = tally.filter(([count]) => count).map(([count, noun, many]) => plural(count, noun, many));
  // The tokens already stand for a budget finding, unless nothing else would explain a warning or a failure.
  const onlyBudget = serious.length > 0 && serious.every(({ check }) => check === "token-budget");
  return onlyBudget ? ["over budget", ...parts] : parts;
}
