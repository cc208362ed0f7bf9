import type { Row } from "./timing.js";

const COLUMNS = { Measure: 52, Time: 20, Result: 7, "In processor time": 17, Target: 8, Met: 3 };
const WIDTHS = Object.values(COLUMNS);

/** The widths are fixed, so that each part can print its rows as soon as it ends. */
export const TABLE_HEAD = [Object.keys(COLUMNS), WIDTHS.map((width) => "-".repeat(width))].map(lineOf).join("\n");

export function tableRow({ measure, value, result }: Row): string {
  if (!result) return lineOf([measure, value]);
  const { cpu, most, unit } = result;
  const figure = (amount: number) => `${Number(amount.toFixed(amount < 100 ? 2 : 0))}${unit}`;
  const met = result.value <= most ? "yes" : "no";
  return lineOf([measure, value, figure(result.value), cpu === undefined ? "" : figure(cpu), `≤ ${figure(most)}`, met]);
}

function lineOf(cells: readonly string[]): string {
  return `| ${WIDTHS.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
}
