import type { History, HistoryCommit, HistoryPoint } from "../review/history.js";
import { groupBy } from "../text/group.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { oneLine } from "./inert.js";
import { clipped, page, type Terminal, table } from "./terminal-layout.js";
import { tinted } from "./terminal-tokens.js";
import { NO_AGENTS, TOTALS_TITLE } from "./tokens.js";

const CHART_ROWS = 6;
const CHART_COLUMNS = 72;
const EIGHTHS = " ▁▂▃▄▅▆▇█";
const JUMPS_SHOWN = 5;

/** A chart for each group of agents with the same history, and the commits behind its largest jumps. */
export function historyReport(history: History, terminal: Terminal): string {
  const { colors } = terminal;
  if (!history.agents.length) return NO_AGENTS;
  const groups = groupBy(history.agents, ({ points }) => points.map(({ index, tokens }) => [index, tokens]).join());
  return page([
    colors.bold(`${TOTALS_TITLE}, over ${plural(history.commits, "commit")}`),
    ...[...groups.values()].flatMap((agents) => {
      const [{ points, jumps }] = agents;
      const now = `${plural(points.at(-1)?.tokens ?? 0, "token")} now`;
      const title = `${colors.bold(listOf(agents.map(({ name }) => name)))}: ${now}`;
      if (!jumps.length) return `${title}, unchanged`;
      return [`${title}\n${chart(points, history, terminal)}`, jumpTable(jumps, terminal)];
    }),
  ]);
}

/** It starts shortly before the first instructions, since most of a long history has none. */
function chart(points: readonly HistoryPoint[], { first, last }: History, { width, colors }: Terminal): string {
  const onset = points.find(({ tokens }) => tokens) ?? first;
  const start = Math.max(0, onset.index - 1);
  const peak = points.reduce((most, { tokens }) => Math.max(most, tokens), 0);
  const gutter = formatNumber(peak).length;
  const columns = Math.min(CHART_COLUMNS, width - gutter - 5);
  const heights = Array.from({ length: columns }, (_, column) => {
    const commit = start + Math.ceil(((column + 1) * (last.index - start + 1)) / columns) - 1;
    const tokens = points.findLast(({ index }) => index <= commit)?.tokens ?? 0;
    return Math.ceil((tokens / peak) * CHART_ROWS * 8);
  });
  const rows = Array.from({ length: CHART_ROWS }, (_, row) => {
    const floor = (CHART_ROWS - 1 - row) * 8;
    const cells = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]).join("");
    const axis = row === 0 ? `${formatNumber(peak)} ┤` : `${" ".repeat(gutter)} │`;
    return `  ${colors.dim(axis)}${colors.cyan(cells.trimEnd())}`;
  });
  const axis = `${"0".padStart(gutter)} └${"─".repeat(columns)}`;
  const dates = " ".repeat(gutter + 2) + dayOf(onset) + dayOf(last).padStart(columns - 10);
  return [...rows, `  ${colors.dim(axis)}`, `  ${colors.dim(dates)}`].join("\n");
}

function jumpTable(jumps: readonly HistoryPoint[], terminal: Terminal): string {
  const { colors, width } = terminal;
  const rows = jumps.slice(0, JUMPS_SHOWN).map((jump) => {
    const [file, ...others] = jump.files;
    const files = oneLine(file?.path ?? "") + (others.length ? ` and ${others.length} more` : "");
    const [subject, causes] = [oneLine(jump.subject), files].map((text) => clipped(text, Math.max(width - 34, 12)));
    return [tinted(jump.change, terminal), jump.commit.slice(0, 7), dayOf(jump), `${subject}\n${colors.dim(causes)}`];
  });
  return table([{ figure: "Jump" }, "Commit", "Date", ""], rows, terminal);
}

function dayOf({ date }: HistoryCommit): string {
  return oneLine(date.slice(0, 10));
}
