import type { AgentGrowth } from "../review/result.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import { oneLine } from "./inert.js";
import { paragraph, type Terminal, table, widthOf } from "./terminal-layout.js";
import { type AgentGroup, agentGroups, fileRows } from "./tokens.js";

const BAR_CELLS = 10;
const MOST_FILES = 8;

/** Always-loaded tokens against the ceiling, one row for each group of agents. */
export function agentRows(agents: readonly AgentGrowth[], audit: boolean, terminal: Terminal): string {
  const figures = (audit ? ["Tokens"] : ["Before", "After", "Change"]).map((title) => ({ title, right: true }));
  const rows = agentGroups(agents).map((group) => {
    const { base, head } = group.alwaysLoaded;
    const amounts = audit
      ? [formatNumber(head)]
      : [formatNumber(base), formatNumber(head), tinted(head - base, terminal)];
    return [namesCell(group.names, terminal), ...amounts, bar(group, terminal)];
  });
  return table([{ title: "Agent" }, ...figures, { title: "Ceiling" }], rows, terminal);
}

function namesCell(names: readonly string[], { width }: Terminal): string {
  const room = Math.min(40, width - 52);
  return names.reduce((cell, name) => {
    const lastLine = cell.slice(cell.lastIndexOf("\n") + 1);
    return `${cell},${lastLine.length + name.length + 3 > room ? "\n" : " "}${name}`;
  });
}

export function tinted(change: number, { colors }: Terminal): string {
  const tint = change > 0 ? colors.yellow : change < 0 ? colors.green : colors.dim;
  return tint(formatChange(change));
}

function bar({ alwaysLoaded: { head }, ceiling }: AgentGroup, { colors }: Terminal): string {
  const share = head / Math.max(ceiling, 1);
  const filled = Math.min(BAR_CELLS, Math.ceil(BAR_CELLS * share));
  if (head > ceiling) return colors.red(`${"█".repeat(BAR_CELLS)} ${formatNumber(head - ceiling)} over`);
  return `${colors.green("█".repeat(filled))}${colors.dim("░".repeat(BAR_CELLS - filled))} ${Math.floor(100 * share)}%`;
}

/** The files that weigh most, with when they are sent. */
export function fileLines(agents: readonly AgentGrowth[], audit: boolean, terminal: Terminal): string {
  const { colors } = terminal;
  const files = fileRows(agents, audit);
  const room = { ...terminal, width: terminal.width - 12 };
  const cells = files.slice(0, MOST_FILES).map(({ amount, path, when }) => {
    const [name, detail] = [oneLine(path), paragraph(when, room, "  ")];
    const fits = widthOf(name + detail) <= room.width && !detail.includes("\n");
    const text = [name, ...detail.split("\n").map((line) => colors.dim(line))].join(fits ? "" : "\n");
    return [audit ? formatNumber(amount) : tinted(amount, terminal), text];
  });
  const rest = files.length - MOST_FILES;
  const shown = table([{ title: "", right: true }, { title: "" }], cells, terminal);
  return rest > 0 ? `${shown}\n  ${colors.dim(`and ${plural(rest, "more file")}`)}` : shown;
}
