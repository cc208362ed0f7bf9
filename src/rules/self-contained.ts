// Whether a rule means the same away from its place.

import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { keyOf } from "./keyed-lines.js";
import { statementsByBlock } from "./prose/paragraphs.js";
import { hasCue, readWords, wordsOf } from "./prose/words.js";

interface PlacedBlock {
  file: { blob: TextBlob };
  block: Block;
}

const MIN_WORDS_APART = 6;
const DATE_STAMP = /^[^:：]{1,30}[:：].*\b20\d\d\b/;
const PART_OR_STAGE =
  /^for\b|\b(in|on|ask|approval|front-?end|back-?end|client|server|web|mobile|ios|android|windows|linux|macos|dev|local(ly)?|staging|prod(uction)?|ci|new|old|legacy|v\d+)\b|[:：]$/i;
const POINTS_AHEAD = /\b(following|what follows|below|these (are|rules|apply)|this section)\b/i;
const WHOLE_ONLY =
  /\b(steps?|check ?list|order|sequence|workflow|process|procedure|how to|priorit\w+|options?|one of|releas\w+|deploy\w*|set ?up)\b/i;
const LEANS_ON_NEIGHBOUR =
  /^\W*(\[[ x]\]|(it|its|they|this|that|these|those|but|and|or|also|except\w*|unless|instead|however|for example|e\.g|why|reason|if (so|not|it|that|this))\b)|\b(first|then|next|finally|afterwards|again|otherwise|above|previous)\b/i;

/** Whether it says enough to be a rule away from its list. */
export function standsAlone(key: string): boolean {
  const isLong = wordsOf(key.replace(/\S*[./_-]\w\S*/g, "x")).length >= MIN_WORDS_APART;
  return !DATE_STAMP.test(key) && (isLong || isFirm(key) || /\b(avoid|prefer|use)\b/.test(key));
}

/** Whether it orders or forbids by its own words, whatever stands above it. */
export function isFirm(key: string): boolean {
  return /^(always|never|do not|don't)\b|\bmust\b/.test(key);
}

export function leansOnNeighbour(text: string): boolean {
  return LEANS_ON_NEIGHBOUR.test(text);
}

/** Whether a list under this title holds only as a whole, as steps and options do. */
export function isTitleOfWhole(title: string): boolean {
  return WHOLE_ONLY.test(title);
}

export function speaksOfItsFolder(text: string): boolean {
  return /\b(here|this (folder|directory|package|module|crate|app|service|project))\b/i.test(text);
}

export function speaksOfItsSection(text: string): boolean {
  return /\b(above|below|following|this (file|section|list))\b/i.test(text);
}

/** For each block, the nearest paragraph above it in its section that acts as a heading or speaks of what follows. */
const introductionsIn = perBlob((blob) => {
  let introduction: string | undefined;
  return new Map(
    documentOf(blob).blocks.map((block) => {
      const { kind, item, text, spans } = block;
      const above = kind === "heading" ? undefined : introduction;
      const isBold = spans.some((span) => span.kind === "strong" && span.value === text && !text.endsWith("."));
      introduction = kind === "paragraph" && !item && (isBold || POINTS_AHEAD.test(text)) ? text : above;
      return [block, above];
    }),
  );
});

/** Its lead-ins, XML tags and headings. */
export function titlesOf({ file: { blob }, block }: PlacedBlock): readonly string[] {
  const titles = statementsByBlock(blob).get(block)?.[0].titles ?? [];
  const introduction = introductionsIn(blob).get(block);
  return introduction && !titles.includes(introduction) ? [introduction, ...titles] : titles;
}

/** The titles that limit a rule or turn it round, as "In staging" and "Forbidden" do. */
export function qualifiersOf(rule: PlacedBlock): string[] {
  const { file, block } = rule;
  const frame = statementsByBlock(file.blob).get(block)?.[0].frame;
  const headings = block.headings.map(({ text }) => text);
  const qualifies = (title: string) =>
    !headings.includes(title) ||
    PART_OR_STAGE.test(title) ||
    hasCue(readWords(title), "not", "banned", "hedge", "condition", "exception", "only");
  return [...titlesOf(rule).filter(qualifies).map(keyOf), ...(frame ? [frame] : [])];
}
