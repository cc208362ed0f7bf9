import type { Review, Told } from "../review/result.js";
import { code, visible } from "../text/quote.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { page, paragraph, type Terminal } from "./terminal-layout.js";
import { arrangeTold, countToShow, diffLines, skillText, TITLES, type ToldFile } from "./told-files.js";

const MOST_FILES = 6;
const MOST_ENTRIES = 6;
const TINTS = { "+": "green", "-": "red", "!": "yellow" } as const;

/** What agents may do and are told differently. */
export function toldBlocks(review: Review, terminal: Terminal): string[] {
  const { setup, rules, skills } = arrangeTold(review);
  const some = <T>(items: T[], show: (item: T) => string) => {
    const rest = items.length - MOST_FILES;
    const more = rest > 0 ? [terminal.colors.dim(`  and ${plural(rest, "more file")}`)] : [];
    return [...items.slice(0, MOST_FILES).map(show), ...more];
  };
  const titled = (title: string, blocks: string[]) => page(blocks) && `${terminal.colors.bold(title)}\n${page(blocks)}`;
  return [
    titled(
      TITLES.setup,
      some(setup, (file) => fileBlock(file, 2 * MOST_ENTRIES, terminal)),
    ),
    titled(TITLES.rules, [
      ...some(rules, (file) => fileBlock(file, MOST_ENTRIES, terminal)),
      some(skills, (entry) => skillLine(entry, terminal)).join("\n"),
    ]),
  ];
}

function fileBlock(file: ToldFile, most: number, terminal: Terminal): string {
  const { colors, width } = terminal;
  const shown = countToShow(file, most);
  const tinted = (line: string) => {
    const [, tint = "dim" as const] = Object.entries(TINTS).find(([sign]) => line.startsWith(sign)) ?? [];
    return `    ${colors[tint](visible(line))}`;
  };
  return [
    paragraph(`${listOf(file.places.map(({ path }) => code(path)))} · ${file.about}`, terminal, "  "),
    ...diffLines(file, file.entries.slice(0, shown), width - 4).map(tinted),
    ...(shown && file.total > shown ? [tinted(`and ${formatNumber(file.total - shown)} more`)] : []),
  ].join("\n");
}

function skillLine(entry: Told, terminal: Terminal): string {
  const { line, description } = skillText(entry, (...words) => words.join(" "));
  const title = paragraph(line, terminal, "  ");
  return description ? `${title}\n${paragraph(code(description), terminal, "    ")}` : title;
}
