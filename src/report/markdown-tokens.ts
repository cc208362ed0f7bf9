import type { AgentGrowth } from "../review/result.js";
import { code } from "../text/quote.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import { type Section, table } from "./markdown-layout.js";
import { agentTable, fileRows, TOTALS_TITLE, tokenRemarks } from "./tokens.js";
import { namesOf } from "./told-files.js";

const MOST_FILES = 25;

export function totalsSection(agents: readonly AgentGrowth[], audit: boolean): Section {
  const totals = agentTable(agents, audit, {
    names: (names) => names.join(", "),
    change: (tokens) => (tokens ? `**${formatChange(tokens)}**` : "0"),
    share: ({ filled, empty, label, isOver }) => `\`${filled}${empty}\` ${isOver ? `**${label}**` : label}`,
  });
  const drawn = totals ? table(["Agent", ...totals.figures, "Share of the ceiling"], totals.rows) : "";
  return { title: TOTALS_TITLE, blocks: [drawn, tokenRemarks(agents, audit).join("  \n")], isKept: true };
}

/** The files behind the figures. */
export function filesSection(agents: readonly AgentGrowth[], audit: boolean): Section {
  const files = fileRows(agents, audit);
  const format = audit ? formatNumber : formatChange;
  const rows = files
    .slice(0, MOST_FILES)
    .map((file) => [code(file.path), format(file.amount), file.when, namesOf(file.agents)]);
  const rest = files.length > MOST_FILES ? `And ${plural(files.length - MOST_FILES, "more file")}.` : "";
  const blocks = files.length ? [table(["File", { figure: "Tokens" }, "Sent", "Agents"], rows), rest] : [];
  return { fold: `Tokens of ${plural(files.length, "file")}`, blocks };
}
