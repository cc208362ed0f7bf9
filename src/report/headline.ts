import { difference } from "../context/growth.js";
import { isBlocking, isSerious, type Review } from "../review/result.js";
import { groupBy } from "../text/group.js";
import { formatChange, formatNumber, listOf, plural } from "../text/wording.js";
import { isPolicy } from "./notes.js";
import { agentGroups, PART_NAMES, PARTS } from "./tokens.js";
import { countOf, NOUNS } from "./told-files.js";

const MOST_KINDS = 3;

/** The verdict in one line of plain text, such as "1 conflict · 3 rules added · Claude Code +14,257 tokens". */
export function headline(review: Review, { audit = false } = {}): string {
  const parts = [counts(review), ...(audit ? [heaviestAgent(review)] : [whatChanges(review), largestChange(review)])];
  const text = parts.filter(Boolean).join(" · ") || (audit ? "No agent context files" : "No change for any agent");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function whatChanges({ told, otherFiles, agents }: Review): string | undefined {
  if (!told.length) {
    if (otherFiles.some(isPolicy)) return "the policy changed";
    if (otherFiles.length) return `${plural(otherFiles.length, "file")} for agents changed`;
    return agents.some(({ files }) => files.length) ? "no rule changed" : undefined;
  }
  // A rule that is edited in two copies of a file is one rule.
  const distinct = [...groupBy(told, ({ kind, change, text }) => [kind, change, text].join()).values()].map(
    ([first]) => first,
  );
  const tally = Object.entries(NOUNS).flatMap(([kind, noun]) => {
    const count = countOf(distinct.filter((entry) => entry.kind === kind));
    return count ? plural(count, noun) : [];
  });
  const [change, other] = new Set(told.map((entry) => entry.change));
  return `${listOf(tally.length > MOST_KINDS ? [...tally.slice(0, MOST_KINDS), "more"] : tally)} ${other ? "changed" : change}`;
}

function heaviestAgent({ agents }: Review): string | undefined {
  const [top] = agentGroups(agents);
  return top && `${shortList(top.names)} ${formatNumber(top.alwaysLoaded.head)} tokens`;
}

function largestChange({ agents }: Review): string | undefined {
  for (const part of PART_NAMES) {
    const changes = agents.map((agent) => difference(agent[part]));
    // Growth is news even beside a saving for another agent, unless the saving dwarfs it.
    const [growth, saving] = [Math.max(0, ...changes), Math.min(0, ...changes)];
    const change = 10 * growth > -saving ? growth : saving;
    const names = agents.filter((_, index) => changes[index] === change).map(({ name }) => name);
    const when = part === "alwaysLoaded" ? "" : ` ${PARTS[part]}`;
    if (change) return `${shortList(names)} ${formatChange(change)} token${Math.abs(change) === 1 ? "" : "s"}${when}`;
  }
  return undefined;
}

function shortList(names: string[]): string {
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : listOf(names);
}

function counts({ findings, resolved, unread }: Review): string {
  const serious = findings.filter(isSerious);
  const others = serious.filter(({ check }) => check !== "rule-conflict" && check !== "token-budget");
  const tally: [number, string, string?][] = [
    [unread.filter(isBlocking).length, "unread file"],
    [serious.filter(({ check }) => check === "rule-conflict").length, "conflict"],
    [others.filter(({ severity }) => severity === "error").length, "error"],
    [others.filter(({ severity }) => severity === "warning").length, "warning"],
    [serious.length ? 0 : findings.length, "notice"],
    [resolved.filter(isSerious).length, "finding resolved", "findings resolved"],
  ];
  const parts = tally.filter(([count]) => count).map(([count, noun, many]) => plural(count, noun, many));
  return [...(serious.some(({ check }) => check === "token-budget") ? ["over budget"] : []), ...parts].join(", ");
}
