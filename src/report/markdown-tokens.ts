import { difference } from "../context/growth.js";
import type { AgentGrowth } from "../review/result.js";
import { code } from "../text/quote.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import { type Section, table } from "./markdown-layout.js";
import { type AgentGroup, agentGroups, fileRows, hasTotals, tokenRemarks } from "./tokens.js";
import { namesOf } from "./told-files.js";

const BAR_CELLS = 10;
const MOST_FILES = 25;

/** The tokens in every request against the ceiling, and folded, the files behind all the figures. */
export function tokenSections(agents: readonly AgentGrowth[], audit: boolean): { totals: Section; files: Section } {
  const rows = fileRows(agents, audit);
  const files = table(rows.slice(0, MOST_FILES), [
    { title: "File", cell: ({ path }) => code(path) },
    { title: "Tokens", right: true, cell: ({ amount }) => (audit ? formatNumber : formatChange)(amount) },
    { title: "Sent", cell: ({ when }) => when },
    { title: "Agents", cell: (row) => namesOf(row.agents) },
  ]);
  const rest = rows.length > MOST_FILES ? `And ${plural(rows.length - MOST_FILES, "more file")}.` : "";
  const remarks = tokenRemarks(agents, audit).join("  \n");
  return {
    totals: {
      title: "Tokens in every request",
      blocks: [hasTotals(agents, audit) ? agentTable(agents, audit) : "", remarks],
      isKept: true,
    },
    files: { fold: `Tokens of ${plural(rows.length, "file")}`, blocks: rows.length ? [files, rest] : [] },
  };
}

function agentTable(agents: readonly AgentGrowth[], audit: boolean): string {
  const number = (title: string, cell: (group: AgentGroup) => string) => ({ title, right: true, cell });
  const totals = audit
    ? [number("Tokens", ({ alwaysLoaded }) => formatNumber(alwaysLoaded.head))]
    : [
        number("Before", ({ alwaysLoaded }) => formatNumber(alwaysLoaded.base)),
        number("After", ({ alwaysLoaded }) => formatNumber(alwaysLoaded.head)),
        number("Change", ({ alwaysLoaded }) => emphasised(difference(alwaysLoaded))),
      ];
  return table(agentGroups(agents), [
    { title: "Agent", cell: ({ names }) => names.join(", ") },
    ...totals,
    { title: "Share of the ceiling", cell: bar },
  ]);
}

function emphasised(change: number): string {
  return change ? `**${formatChange(change)}**` : "0";
}

function bar({ alwaysLoaded: { head }, ceiling }: AgentGroup): string {
  const filled = Math.min(BAR_CELLS, Math.round((BAR_CELLS * head) / Math.max(ceiling, 1)));
  const share =
    head > ceiling ? `**${formatNumber(head - ceiling)} over**` : `${Math.floor((100 * head) / Math.max(ceiling, 1))}%`;
  return `\`${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)}\` ${share}`;
}
