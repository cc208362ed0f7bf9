import type { Review, Told } from "../review/result.js";
import { code, visible } from "../text/quote.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { page, paragraph, type Terminal } from "./terminal-layout.js";
import { arrangeTold, diffLines, NOUNS, namesOf, shownOf, skillParts, type ToldFile } from "./told-files.js";

const MOST_FILES = 6;
const MOST_ENTRIES = 6;
const TINTS = { "+": "green", "-": "red", "!": "yellow" } as const;

/** What agents may do and are told differently. */
export function toldBlocks(review: Review, terminal: Terminal): string[] {
  const { setup, rules, skills } = arrangeTold(review);
  const some = <T>(items: T[], show: (item: T) => string) => [
    ...items.slice(0, MOST_FILES).map(show),
    ...(items.length > MOST_FILES
      ? [terminal.colors.dim(`  and ${plural(items.length - MOST_FILES, "more file")}`)]
      : []),
  ];
  const titled = (title: string, blocks: string[]) => page(blocks) && `${terminal.colors.bold(title)}\n${page(blocks)}`;
  return [
    titled(
      "What agents may do",
      some(setup, (file) => fileBlock(file, 2 * MOST_ENTRIES, terminal)),
    ),
    titled("What agents are told", [
      ...some(rules, (file) => fileBlock(file, MOST_ENTRIES, terminal)),
      some(skills, (entry) => skillLine(entry, terminal)).join("\n"),
    ]),
  ];
}

function fileBlock(file: ToldFile, most: number, terminal: Terminal): string {
  const { colors, width } = terminal;
  const shown = shownOf(file, most);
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
  const { name, description } = skillParts(entry);
  const about = [`${entry.change} ${NOUNS[entry.kind]} ${code(name)}`, namesOf(entry.agents), entry.detail];
  const title = paragraph(about.filter(Boolean).join(" · "), terminal, "  ");
  return description ? `${title}\n${paragraph(code(description), terminal, "    ")}` : title;
}
