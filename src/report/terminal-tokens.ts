import type { AgentGrowth } from "../review/result.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import { oneLine } from "./inert.js";
import { paragraph, type Terminal, table, widthOf } from "./terminal-layout.js";
import { agentTable, fileRows, TOTALS_TITLE } from "./tokens.js";

const MOST_FILES = 8;

export function totalsBlock(agents: readonly AgentGrowth[], audit: boolean, terminal: Terminal): string | undefined {
  const { bold, dim, green, red } = terminal.colors;
  const totals = agentTable(agents, audit, {
    names: (names) => namesCell(names, terminal),
    change: (tokens) => tinted(tokens, terminal),
    share: ({ filled, empty, label, isOver }) =>
      isOver ? red(`${filled} ${label}`) : `${green(filled)}${dim(empty)} ${label}`,
  });
  return totals && `${bold(TOTALS_TITLE)}\n${table(["Agent", ...totals.figures, "Ceiling"], totals.rows, terminal)}`;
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

/** The files that weigh most, with when they are sent. */
export function filesBlock(agents: readonly AgentGrowth[], audit: boolean, terminal: Terminal): string {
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
  const shown = table([{ figure: "" }, ""], cells, terminal);
  return rest > 0 ? `${shown}\n  ${colors.dim(`and ${plural(rest, "more file")}`)}` : shown;
}
