// The token figures, arranged for both reports.

import type { Load } from "../agents/agent.js";
import { AGENTS } from "../agents/index.js";
import { difference, type FileGrowth, type Totals } from "../context/growth.js";
import type { AgentGrowth } from "../review/result.js";
import { groupBy } from "../text/group.js";
import { code, quotePlace } from "../text/quote.js";
import { sumBy } from "../text/sum.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import type { Column } from "./terminal-layout.js";

interface AgentGroup extends AgentGrowth {
  names: string[];
}

interface FileRow {
  path: string;
  /** The tokens that come with the file, or in a change their difference, for the agent that pays most. */
  amount: number;
  /** When those are sent, and all else that is worth knowing, as Markdown. */
  when: string;
  agents: string[];
}

/** How one format writes the cells of the agents' table. */
interface AgentCells {
  names(names: string[]): string;
  change(tokens: number): string;
  /** The share of the ceiling, as the two parts of a bar and in words. */
  share(share: { filled: string; empty: string; label: string; isOver: boolean }): string;
}

export const TOTALS_TITLE = "Tokens in every request";
export const NO_AGENTS = "This repository has no context files for any known agent.";
export const PARTS = {
  alwaysLoaded: "in every request",
  scoped: "with matching files",
  onDemand: "on request",
} as const;
type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

const LOADS: Record<Load, string> = {
  always: PARTS.alwaysLoaded,
  scoped: PARTS.scoped,
  listed: PARTS.onDemand,
  manual: PARTS.onDemand,
};
const NOTABLE_TOKENS = 200;
const BAR_CELLS = 10;

/** Agents with the same figures share a row. The largest change comes first, then the largest total. */
export function agentGroups(agents: readonly AgentGrowth[]): AgentGroup[] {
  const keyOf = ({ alwaysLoaded: { base, head }, ceiling }: AgentGrowth) => [base, head, ceiling].join();
  const size = ({ alwaysLoaded }: AgentGrowth) => Math.abs(difference(alwaysLoaded));
  return [...groupBy(agents, keyOf).values()]
    .map((group) => ({ ...group[0], names: group.map(({ name }) => name) }))
    .sort((a, b) => size(b) - size(a) || b.alwaysLoaded.head - a.alwaysLoaded.head);
}

/** The tokens in every request against the ceiling. Undefined for a change that leaves them as they are. */
export function agentTable(agents: readonly AgentGrowth[], audit: boolean, cells: AgentCells) {
  if (!agents.some(({ alwaysLoaded }) => audit || difference(alwaysLoaded))) return undefined;
  const figures = (audit ? ["Tokens"] : ["Before", "After", "Change"]).map((figure): Column => ({ figure }));
  const rows = agentGroups(agents).map(({ names, alwaysLoaded: { base, head }, ceiling }) => [
    cells.names(names),
    ...(audit ? [formatNumber(head)] : [formatNumber(base), formatNumber(head), cells.change(head - base)]),
    cells.share(shareOf(head, ceiling)),
  ]);
  return { figures, rows };
}

function shareOf(tokens: number, ceiling: number) {
  const percent = (100 * tokens) / Math.max(ceiling, 1);
  const cells = Math.min(BAR_CELLS, Math.round((BAR_CELLS * percent) / 100));
  const isOver = tokens > ceiling;
  const label = isOver ? `${formatNumber(tokens - ceiling)} over` : `${Math.floor(percent)}%`;
  return { filled: "█".repeat(cells), empty: "░".repeat(BAR_CELLS - cells), label, isOver };
}

export function isNotable(totals: Totals): boolean {
  return Math.abs(difference(totals)) > NOTABLE_TOKENS;
}

/** The files behind the figures, each once, the heaviest first. */
export function fileRows(agents: readonly AgentGrowth[], audit: boolean): FileRow[] {
  const amountOf = (file: FileGrowth, part: Part) => (audit ? file[part].head : difference(file[part]));
  const weighed = agents.flatMap(({ id, files }) =>
    files.map((file) => {
      const [part = "onDemand", ...others] = PART_NAMES.filter((name) => amountOf(file, name));
      return { id, file, part, others, amount: amountOf(file, part) };
    }),
  );
  weighed.sort(
    (a, b) => PART_NAMES.indexOf(a.part) - PART_NAMES.indexOf(b.part) || Math.abs(b.amount) - Math.abs(a.amount),
  );
  return [...groupBy(weighed, ({ file }) => file.path)].map(([path, group]) => {
    const [{ file, part, others, amount }] = group;
    const further = others.map(
      (name) => `${(audit ? formatNumber : formatChange)(amountOf(file, name))} ${PARTS[name]}`,
    );
    const load = file.load.head ?? file.load.base ?? "always";
    const isEntry = load === "listed" && part !== "onDemand";
    const when = (isEntry ? "name and description " : "") + (amount ? PARTS[part] : LOADS[load]);
    return { path, amount, when: [when, ...further, ...remarksOn(file)].join(", "), agents: group.map(({ id }) => id) };
  });
}

function remarksOn({ load, arrival, scope, renamedFrom, path }: FileGrowth): string[] {
  if (!load.head) return ["no longer loads"];
  const [first = "", ...more] = scope;
  return [
    !path.startsWith(first) && `for ${code(first, 60)}${more.length ? ` and ${more.length} more` : ""}`,
    renamedFrom && `was ${code(renamedFrom)}`,
    arrival.by === "symlink" && `through the link ${code(arrival.link)}`,
    "from" in arrival &&
      `${arrival.by === "import" ? "imported by" : "named in"} ${quotePlace({ path: arrival.from, line: arrival.line })}`,
  ].flatMap((remark) => remark || []);
}

/** What the tables do not show, each one line of Markdown. */
export function tokenRemarks(agents: readonly AgentGrowth[], audit: boolean): string[] {
  const lightened = agentGroups(agents).find(
    ({ alwaysLoaded, files }) => difference(alwaysLoaded) < -NOTABLE_TOKENS && movedIntoSkills(files),
  );
  return [
    lightened &&
      `Moving text into skills saves ${lightened.name} ${plural(-difference(lightened.alwaysLoaded), "token")} in every request.`,
    heaviestFolderRemark(agents, audit),
    ...agents.map((agent) => estimateFor(agent, audit)),
  ].flatMap((remark) => remark || []);
}

/** A folder matters when it takes an agent past its ceiling or to twice the root's cost, and the change adds to that. */
function heaviestFolderRemark(agents: readonly AgentGrowth[], audit: boolean): string | undefined {
  const [heaviest] = agents
    .flatMap(({ name, heaviestFolder: folder, alwaysLoaded: root, ceiling }) => {
      if (!folder) return [];
      const isHeavy = folder.head > Math.min(ceiling, Math.max(2 * root.head, ceiling / 2));
      const ownGrowth = audit ? folder.head - root.head : difference(folder) - Math.max(difference(root), 0);
      return isHeavy && ownGrowth > NOTABLE_TOKENS ? { name, ...folder } : [];
    })
    .sort((a, b) => b.head - a.head);
  return (
    heaviest &&
    `Started in ${code(`${heaviest.folder}/`)}, ${heaviest.name} has ${figureOf(heaviest, audit)} in every request.`
  );
}

function estimateFor({ id, name, alwaysLoaded }: AgentGrowth, audit: boolean): string | undefined {
  const tokenizer = AGENTS.find((agent) => agent.id === id)?.tokenizer;
  if (!tokenizer || !isNotable(audit ? { ...alwaysLoaded, base: 0 } : alwaysLoaded)) return undefined;
  const estimate = (tokens: number) => Math.round((tokens * tokenizer.ratio) / 100) * 100;
  const figure = figureOf({ base: estimate(alwaysLoaded.base), head: estimate(alwaysLoaded.head) }, audit);
  return `Counted with o200k. ${tokenizer.models} count about ${tokenizer.ratio} times as many in English: an estimated ${figure} for ${name}.`;
}

function figureOf(totals: Totals, audit: boolean): string {
  return plural(totals.head, "token") + (audit ? "" : ` (${formatChange(difference(totals))})`);
}

/** Whether skills gain at least half of what always-loaded files lose. */
function movedIntoSkills(files: readonly FileGrowth[]): boolean {
  const gained = sumBy(files, (file) => (file.load.head === "listed" ? difference(file.onDemand) : 0));
  const lost = sumBy(files, (file) => (file.load.base === "always" ? -difference(file.alwaysLoaded) : 0));
  return lost > 0 && 2 * gained >= lost;
}
