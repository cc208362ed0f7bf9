import type { SlimPlan } from "../review/slim.js";
import type { Move } from "../slim/moves.js";
import { UNTITLED } from "../slim/section-weights.js";
import { describeMove } from "../slim/wording.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { sumBy } from "../text/sum.js";
import { formatChange, formatNumber, listOf, plural } from "../text/wording.js";
import { oneLine, plainPlace } from "./inert.js";
import { clipped, page, paragraph, type Terminal, table } from "./terminal-layout.js";

const MOST_SECTIONS = 12;
const MOST_DIFFERENCES = 5;
const TITLE_WIDTH = 44;

export function slimText(plan: SlimPlan, isApplied: boolean, terminal: Terminal): string {
  const { colors } = terminal;
  if (!plan.sections.length) return "No text loads with every request, so there is nothing to slim.";
  const ready = plan.moves.filter(({ obstacle }) => !obstacle);
  const byHand = plan.moves.filter(({ obstacle }) => obstacle);
  const listed = (title: string, moves: Move[]) =>
    moves.length > 0 && [colors.bold(title), ...moves.map((move) => moveText(move, plan, terminal))].join("\n");
  const outcome = !ready.length
    ? "No move can be made without a person."
    : isApplied
      ? `Made ${plural(ready.length, "move")}. Read them with \`git status\` and \`git diff\`.`
      : `\`context-review slim --apply\` makes ${plural(ready.length, "move")}.`;
  return page([
    `${colors.bold("Tokens in every request, by section")}\n${sectionTable(plan, terminal)}`,
    listed(isApplied ? "Moves made" : "Moves", ready),
    listed("Moves to make by hand", byHand),
    ready.length > 0 && agentTable(plan, terminal),
    paragraph(
      plan.moves.length ? outcome : "No large section is only about one folder, a procedure or reference.",
      terminal,
    ),
  ]);
}

function sectionTable({ sections }: SlimPlan, terminal: Terminal): string {
  const rest = sections.slice(MOST_SECTIONS);
  const rows = sections
    .slice(0, MOST_SECTIONS)
    .map(({ path, line, title, tokens }) => [
      formatNumber(tokens),
      clipped(oneLine(title) || UNTITLED, TITLE_WIDTH),
      terminal.colors.dim(plainPlace({ path, line })),
    ]);
  const others = [formatNumber(sumBy(rest, ({ tokens }) => tokens)), plural(rest.length, "other section"), ""];
  return table([{ figure: "" }, "", ""], rest.length ? [...rows, others] : rows, terminal);
}

function moveText(move: Move, { agents }: SlimPlan, terminal: Terminal): string {
  const { path, line, saves, obstacle, differences = [] } = move;
  const names = agents.filter(({ id }) => move.agents.includes(id)).map(({ name }) => name);
  const whom = names.length > 0 && names.length < agents.length ? ` for ${listOf(names)}` : "";
  const saving = saves ? ` Saves ${obstacle ? "up to" : "about"} ${plural(saves, "token")}${whom}.` : "";
  const onlyIn = [...groupBy(differences, (difference) => difference.path)].flatMap(([file, lines]) => {
    const shown = lines.slice(0, MOST_DIFFERENCES);
    const count = plural(lines.length, "line") + (lines.length > shown.length ? ", starting with" : "");
    return [
      paragraph(`Only ${code(file)} has ${count}:`, terminal, "    "),
      ...shown.map(({ line, text }) => paragraph(`${line}: ${code(text, 70)}`, terminal, "      ")),
    ];
  });
  return [
    `  ${terminal.colors.dim(plainPlace({ path, line }))}`,
    paragraph(`${describeMove(move)}.${saving}${obstacle ? ` Not automatic: ${obstacle}.` : ""}`, terminal, "    "),
    ...onlyIn,
  ].join("\n");
}

function agentTable({ agents }: SlimPlan, terminal: Terminal): string {
  const rows = agents
    .filter(({ before }) => before > 0)
    .map(({ name, before, after }) => [
      name,
      formatNumber(before),
      formatNumber(after),
      `${formatChange(Math.round((100 * (after - before)) / before))}%`,
    ]);
  return table(["Agent", { figure: "Before" }, { figure: "After" }, { figure: "Change" }], rows, terminal);
}
