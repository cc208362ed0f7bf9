import type { Fleet, Profile } from "../review/fleet.js";
import { code } from "../text/quote.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import { oneLine } from "./inert.js";
import { type Column, clipped, page, paragraph, type Terminal, table } from "./terminal-layout.js";

export function fleetTable(fleet: Fleet, terminal: Terminal): string {
  const { colors } = terminal;
  const count = (value: number, tint: (text: string) => string) =>
    value ? tint(formatNumber(value)) : colors.dim("0");
  const rows = fleet.repositories.map((repository, index) => {
    const { name, tokens, agents, counts } = repository;
    const growth = growthOf(repository);
    return [
      String(index + 1),
      clipped(oneLine(name), 45),
      count(tokens, isOverCeiling(repository) ? colors.red : String),
      growth === undefined ? "" : formatChange(growth),
      agents[0]?.name ?? colors.dim("none"),
      count(counts.error, colors.red),
      count(counts.warning, colors.yellow),
    ];
  });
  return page([
    colors.bold(fleetSummary(fleet)),
    rows.length > 0 && table([{ figure: "" }, ...RANKING_COLUMNS], rows, terminal),
    rows.length > 0 && colors.dim(paragraph(FLEET_LEGEND, terminal)),
    ...fleet.unread.map(({ name, reason }) => paragraph(`${code(name)} was not read. ${reason}`, terminal)),
  ]);
}

export const RANKING_COLUMNS: Column[] = [
  "Repository",
  { figure: "Tokens" },
  { figure: "Growth" },
  "Heaviest agent",
  { figure: "Errors" },
  { figure: "Warnings" },
];

export const FLEET_LEGEND =
  "Tokens are those in every request of a repository's heaviest agent, counted with o200k. Growth is over its last twelve months with commits, where history is at hand.";

export function fleetSummary({ repositories, unread }: Fleet): string {
  const over = repositories.filter(isOverCeiling).length;
  const failing = repositories.filter(({ counts }) => counts.error).length;
  const audited = plural(repositories.length, "repository", "repositories");
  return `${audited}: ${over} over the ceiling, ${failing} with errors${unread.length ? `; ${unread.length} more not read` : ""}`;
}

export function isOverCeiling({ agents }: Profile): boolean {
  return agents.some(({ tokens, ceiling }) => tokens > ceiling);
}

export function growthOf({ growth }: Profile): number | undefined {
  const [first, last] = [growth[0], growth.at(-1)];
  return first && last && last.tokens - first.tokens;
}
