import type { Review, Told } from "../review/result.js";
import { code, fenced } from "../text/quote.js";
import { formatNumber, listOfFirst, plural } from "../text/wording.js";
import { type Links, link, placeUrl } from "./links.js";
import { folded, type Section } from "./markdown-layout.js";
import { arrangeTold, countToShow, diffLines, skillText, TITLES, type ToldFile } from "./told-files.js";

// What fits a comment's code block without a scroll bar.
const WIDTH = 100;
const MOST_FILES = 3;
const MOST_SKILLS = 5;
const MOST_ENTRIES = 6;
const MOST_FOLDED = 40;

/** What agents may do and are told differently: the few entries that matter, and the rest folded. */
export function toldSections(review: Review, links: Links): Section[] {
  const { setup, rules, skills } = arrangeTold(review);
  const blocks = (files: ToldFile[], most: number) => files.map((file) => fileBlock(file, most, links));
  const list = (entries: Told[]) => entries.map((entry) => skillLine(entry, links)).join("\n");
  const moreSetup = setup.slice(MOST_FILES);
  const moreRules = rules.slice(MOST_FILES);
  const moreSkills = skills.slice(MOST_SKILLS);
  const perFile = rules.length > 2 ? MOST_ENTRIES / 2 : MOST_ENTRIES;
  return [
    { title: TITLES.setup, blocks: blocks(setup.slice(0, MOST_FILES), 2 * MOST_ENTRIES) },
    { fold: plural(moreSetup.length, "more file"), blocks: blocks(moreSetup, MOST_ENTRIES) },
    {
      title: TITLES.rules,
      blocks: [...blocks(rules.slice(0, MOST_FILES), perFile), list(skills.slice(0, MOST_SKILLS))],
    },
    {
      fold: plural(moreRules.length + moreSkills.length, "more file"),
      blocks: [...blocks(moreRules, MOST_ENTRIES), ...moreSkills.map((entry) => list([entry]))],
    },
  ];
}

function fileBlock(file: ToldFile, most: number, links: Links): string {
  const { places, about, entries, total } = file;
  const diff = (some: Told[]) => fenced(diffLines(file, some, WIDTH).join("\n"), "diff");
  const names = places.map((place) => link(code(place.path), placeUrl(place, links)));
  const shown = countToShow(file, most);
  const hidden = entries.slice(shown, shown + MOST_FOLDED);
  const unlisted = total - shown - hidden.length;
  return [
    `${listOfFirst(MOST_FILES, names, "more copy", "more copies")} · ${about}`,
    ...(shown ? [diff(entries.slice(0, shown))] : []),
    ...(hidden.length
      ? folded(shown ? `${formatNumber(total - shown)} more` : plural(total, "rule"), [
          diff(hidden),
          ...(unlisted ? [`And ${formatNumber(unlisted)} more in the file.`] : []),
        ])
      : []),
  ].join("\n\n");
}

function skillLine(entry: Told, links: Links): string {
  const url = placeUrl(entry, links);
  const { line, description } = skillText(entry, (change, noun, name) => `**${change}** ${noun} ${link(name, url)}`);
  return `- ${line}${description ? `  \n  ${code(description, WIDTH)}` : ""}`;
}
