import { difference, type FileGrowth } from "../checks/growth.js";
import type { AgentGrowth } from "../review/result.js";
import { groupBy } from "../text/group.js";
import { formatChange, formatNumber, listOf, plural } from "../text/wording.js";
import { type AgentGroup, agentGroups } from "./agent-groups.js";
import { fileRows } from "./growth-tables.js";
import { oneLine } from "./inert.js";
import { paragraph, type Terminal, table, widthOf } from "./terminal-layout.js";

const BAR_CELLS = 10;
const MOST_FILES = 8;
const PARTS = { alwaysLoaded: "always", scoped: "scoped", onDemand: "on demand" } as const;

/** Always-loaded tokens against the ceiling, one row for each group of agents. */
export function agentRows(agents: readonly AgentGrowth[], audit: boolean, terminal: Terminal): string {
  // The table shows only always-loaded text, so agents that differ in nothing else share a row.
  const none = { base: 0, head: 0 };
  const groups = agentGroups(agents.map((agent) => ({ ...agent, scoped: none, onDemand: none })));
  const figures = (audit ? ["Tokens"] : ["Before", "After", "Change"]).map((title) => ({ title, right: true }));
  const rows = groups.map((group) => {
    const { base, head } = group.alwaysLoaded;
    const amounts = audit
      ? [formatNumber(head)]
      : [formatNumber(base), formatNumber(head), tinted(head - base, terminal)];
    return [namesCell(group.names, terminal), ...amounts, bar(group, terminal)];
  });
  return table([{ title: "In every request" }, ...figures, { title: "Ceiling" }], rows, terminal);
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

/** The files that weigh most in the change, each once, with how it arrives. */
export function fileLines(agents: readonly AgentGrowth[], audit: boolean, terminal: Terminal): string {
  const { colors } = terminal;
  const files = [...groupBy(fileRows(agents), ({ path }) => path).values()].map(([heaviest, ...others]) => {
    const loadsOtherwise = others.some(
      ({ load }) => load.head !== heaviest.load.head || load.base !== heaviest.load.base,
    );
    return { ...heaviest, only: loadsOtherwise ? [`in ${listOf(heaviest.names)}`] : [] };
  });
  const rows = files.slice(0, MOST_FILES).map((file) => {
    const amountOf = (part: keyof typeof PARTS) => (audit ? file[part].head : difference(file[part]));
    const [main = "alwaysLoaded", ...others] = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(amountOf);
    const further = others.map((part) => `${(audit ? formatNumber : formatChange)(amountOf(part))} ${PARTS[part]}`);
    const amount = audit ? formatNumber(amountOf(main)) : tinted(amountOf(main), terminal);
    const label = amountOf(main) ? colors.dim(PARTS[main]) : "";
    return {
      amount,
      label,
      path: oneLine(file.path),
      detail: [...further, ...remarksOn(file, audit), ...file.only].join(", "),
    };
  });
  const lead =
    Math.max(...rows.map(({ amount }) => widthOf(amount))) + Math.max(...rows.map(({ label }) => widthOf(label))) + 6;
  const cells = rows.map(({ amount, label, path, detail }) => {
    const room = { ...terminal, width: terminal.width - lead };
    if (widthOf(path + detail) + 2 <= room.width)
      return [amount, label, detail ? `${path}  ${colors.dim(detail)}` : path];
    const below = detail ? paragraph(detail, room, "  ").split("\n") : [];
    return [amount, label, [path, ...below.map((line) => colors.dim(line))].join("\n")];
  });
  const rest = files.length - MOST_FILES;
  const shown = table([{ title: "", right: true }, { title: "" }, { title: "" }], cells, terminal);
  return rest > 0 ? `${shown}\n  ${colors.dim(`and ${plural(rest, "more file")}`)}` : shown;
}

function remarksOn({ load: { base, head }, arrival, scope, renamedFrom, path }: FileGrowth, audit: boolean): string[] {
  const ownFolder = scope.length === 1 && path.startsWith(scope[0] ?? "");
  const remarks = [
    renamedFrom && `was ${renamedFrom}`,
    !head && "no longer loads",
    !audit && !base && "new",
    base && head && base !== head && `${base} → ${head}`,
    scope.length > 0 && !ownFolder && `for ${scope[0]}${scope.length > 1 ? ` and ${scope.length - 1} more` : ""}`,
    head && arrival.by === "symlink" && `through the link ${arrival.link}`,
    head &&
      "from" in arrival &&
      `${arrival.by === "import" ? "imported by" : "named in"} ${arrival.from}:${arrival.line}`,
  ];
  return remarks.flatMap((remark) => (remark ? oneLine(remark) : []));
}
