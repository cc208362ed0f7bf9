import { difference, type FileGrowth } from "../checks/growth.js";
import type { AgentGrowth } from "../review/result.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { formatChange, formatNumber, listOf, plural } from "../text/wording.js";
import { type AgentGroup, agentGroups } from "./agent-groups.js";

const BAR_CELLS = 10;
const MOST_FILES = 25;

interface Column<Row> {
  title: string;
  right?: boolean;
  cell(row: Row): string;
}

/** One row for each group of agents: always-loaded tokens against the ceiling, and other growth where there is any. */
export function agentTable(agents: readonly AgentGrowth[], audit: boolean): string {
  const groups = agentGroups(agents);
  const number = (title: string, cell: (group: AgentGroup) => string) => ({ title, right: true, cell });
  const other = (title: string, part: "scoped" | "onDemand") => {
    const amount = (group: AgentGroup) => (audit ? group[part].head : difference(group[part]));
    return groups.some(amount) ? [number(title, (group) => (audit ? formatNumber : formatChange)(amount(group)))] : [];
  };
  const totals = audit
    ? [number("Tokens", ({ alwaysLoaded }) => formatNumber(alwaysLoaded.head))]
    : [
        number("Before", ({ alwaysLoaded }) => formatNumber(alwaysLoaded.base)),
        number("After", ({ alwaysLoaded }) => formatNumber(alwaysLoaded.head)),
        number("Change", ({ alwaysLoaded }) => emphasised(difference(alwaysLoaded))),
      ];
  return table(groups, [
    { title: "Tokens in every request", cell: ({ names }) => names.join(", ") },
    ...totals,
    { title: "Ceiling", cell: bar },
    ...other("Scoped", "scoped"),
    ...other("On demand", "onDemand"),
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

type FileRow = FileGrowth & { names: string[] };

/** The files behind the change, each once for all the agents that load it alike. */
export function fileRows(agents: readonly AgentGrowth[]): FileRow[] {
  const rows = agents.flatMap(({ name, files }) => files.map((file) => ({ name, file })));
  const keyOf = ({ file }: (typeof rows)[number]) => JSON.stringify([file.path, file.load, file.arrival, file.scope]);
  const weight = ({ alwaysLoaded }: FileGrowth) => Math.abs(difference(alwaysLoaded)) || alwaysLoaded.head / 1e9;
  return [...groupBy(rows, keyOf).values()]
    .map((group) => ({ ...group[0].file, names: group.map(({ name }) => name) }))
    .sort((a, b) => weight(b) - weight(a));
}

export function fileTable(rows: readonly FileRow[], audit: boolean): string {
  const rest = rows.length - MOST_FILES;
  const shown = table<FileRow>(rows.slice(0, MOST_FILES), [
    { title: "File", cell: ({ path, renamedFrom }) => (renamedFrom ? `${code(renamedFrom)} → ` : "") + code(path) },
    { title: "Tokens", cell: (file) => tokensCell(file, audit) },
    { title: "Loads", cell: howItLoads },
    { title: "For", cell: ({ names }) => names.join(", ") },
  ]);
  return rest > 0 ? `${shown}\n\nAnd ${plural(rest, "more row")}.` : shown;
}

function tokensCell({ load, alwaysLoaded, scoped, onDemand }: FileGrowth, audit: boolean): string {
  const parts = [
    [alwaysLoaded, "always"],
    [scoped, "scoped"],
    [onDemand, "on demand"],
  ] as const;
  const amounts = parts.flatMap(([totals, label]) => {
    const amount = audit ? totals.head : difference(totals);
    return amount ? { figure: (audit ? formatNumber : formatChange)(amount), label } : [];
  });
  // The next column says how the file loads, so a label is needed only for any other share.
  return (
    amounts
      .map(({ figure, label }) =>
        label === (load.head ?? load.base) && amounts.length === 1 ? figure : `${figure} ${label}`,
      )
      .join(", ") || "0"
  );
}

function howItLoads({ load: { base, head }, arrival, scope }: FileGrowth): string {
  if (!head) return `no longer (was ${base})`;
  const globs = scope.slice(0, 3).map((glob) => code(glob, 60));
  const where = globs.length ? ` to ${listOf(scope.length > 3 ? [...globs, "more"] : globs)}` : "";
  const mode = base && base !== head ? `**${base} → ${head}**${where && `,${where}`}` : `${head}${where}`;
  if (arrival.by === "name") return mode;
  if (arrival.by === "symlink") return `${mode}, through the link ${code(arrival.link)}`;
  return `${mode}, ${arrival.by === "import" ? "imported by" : "named in"} ${code(`${arrival.from}:${arrival.line}`)}`;
}

/** What the tables do not show at a glance: a saving through skills, and a folder that costs more than the root. */
export function growthRemarks(agents: readonly AgentGrowth[], audit: boolean): string[] {
  const groups = agentGroups(agents);
  const saver = groups.find(({ alwaysLoaded, files }) => difference(alwaysLoaded) < 0 && movedIntoSkills(files));
  const [heaviest] = agents
    .flatMap(({ name, heaviestFolder }) => (heaviestFolder ? { name, ...heaviestFolder } : []))
    .filter((folder) => audit || difference(folder) !== 0)
    .sort((a, b) => b.head - a.head);
  return [
    saver &&
      `Moving text into skills saves ${listOf(saver.names)} ${plural(-difference(saver.alwaysLoaded), "token")} in every request.`,
    heaviest &&
      `The heaviest folder to start in is ${code(`${heaviest.folder}/`)}: ${plural(heaviest.head, "token")} for ${heaviest.name}${audit ? "" : ` (${formatChange(difference(heaviest))})`}.`,
  ].filter((remark) => remark !== undefined);
}

/** Whether skills gain at least half of what always-loaded files lose. */
function movedIntoSkills(files: readonly FileGrowth[]): boolean {
  const total = (amount: (file: FileGrowth) => number) => files.reduce((sum, file) => sum + amount(file), 0);
  const gained = total((file) => (file.load.head === "listed" ? difference(file.onDemand) : 0));
  const lost = total((file) => (file.load.base === "always" ? -difference(file.alwaysLoaded) : 0));
  return lost > 0 && 2 * gained >= lost;
}

function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  // A backslash before a bar would cancel the escape, and inside a table's code span it cannot be escaped itself.
  const escaped = (cell: string) => cell.replace(/\\(?=\|)/g, "\\ ").replaceAll("|", "\\|");
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(({ title }) => title)),
    line(columns.map(({ right }) => (right ? "--:" : "---"))),
    ...rows.map((row) => line(columns.map(({ cell }) => escaped(cell(row))))),
  ].join("\n");
}
