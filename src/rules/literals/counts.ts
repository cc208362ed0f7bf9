import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { NUMBER_WORDS } from "../lists/english.js";
import { singular } from "../prose/phrases.js";
import { sentencesOf } from "../prose/sentences.js";
import { numberOf, readWords } from "../prose/words.js";

/** A number of things: "five sections", "3-table". */
export interface Count {
  number: number;
  /** In the singular. */
  noun: string;
  written: string;
  start: number;
}

const COUNT = new RegExp(
  String.raw`(?<![\w.,:#/$–—+=<>≤≥-])(\d{1,3}(?:,\d{3})+|\d{1,6}|${NUMBER_WORDS.slice(2).join("|")})(?:\*\*)?(?:-([a-z]{3,30})|((?: [a-z][a-z-]{1,30}){0,2}?) ([a-z][a-z-]{1,30}s))\b(?![-'’]|\.\w)`,
  "gi",
);
export const NUMBERED =
  /\b(?:step|phase|stage|section|tier|level|layer|rule|part|option|version|wave|round|gate|pass|item|exit|code|line|port|node|python|and|or|to)s? $/i;

export function countsIn(text: string): Count[] {
  return [...text.matchAll(COUNT)].flatMap(
    ({ 0: written, 1: digits = "", 2: joined, 3: between = "", 4: plural, index: start }) => {
      const noun = (joined ?? plural ?? "").toLowerCase();
      const isNoun = !!joined || singular(noun) !== noun;
      const isPhrase =
        readWords(between).every(({ cue }) => !cue || cue === "filler" || cue === "light") &&
        !/^(?:this|does|always|plus|has|was|its)$/.test(noun);
      if (!isNoun || !isPhrase || NUMBERED.test(text.slice(Math.max(start - 12, 0), start))) return [];
      return { number: numberOf(digits) ?? 0, noun: singular(noun), written, start };
    },
  );
}

type PlacedCount = Count & { line: number };

/** A count that is given as the whole, and others of the same things that are larger or also the whole. */
export interface RivalCounts {
  total: PlacedCount;
  others: [PlacedCount, ...PlacedCount[]];
}

const MOST_COUNTS = 40;

export const rivalCountsOf = perBlob(({ text, lines }): RivalCounts[] => {
  if (!/\b(?:total|exactly)\b/i.test(text)) return [];
  const counts = lines.flatMap((line, index) =>
    countsIn(line).map((count) => {
      const [before, after] = [
        line.slice(Math.max(count.start - 14, 0), count.start),
        line.slice(count.start + count.written.length).slice(0, 10),
      ];
      const isTotal = /\b(?:total(?: of)?|exactly)\W+$/i.test(before) || /^ (?:in )?total\b/.test(after);
      const things = count.written.toLowerCase().replace(/^[^ -]+[ -]/, "");
      return { ...count, line: index + 1, things, isTotal, isDefinite: /\b(?:the|all) \W*$/i.test(before) };
    }),
  );
  const comparable = counts.filter(({ number, noun }) => number > 2 && !MEASURE.test(noun));
  return [...groupBy(comparable, ({ things }) => things).values()].flatMap((same) => {
    const totals = same.filter(({ isTotal }) => isTotal);
    const [total] = totals;
    // Several totals are of several things.
    if (!total || same.length > MOST_COUNTS || totals.some(({ number }) => number !== total.number)) return [];
    const [other, ...more] = same.filter(
      ({ number, line, isDefinite }) =>
        line !== total.line &&
        (number > total.number ? total.number >= 10 || isDefinite : number < total.number && isDefinite),
    );
    return other ? { total, others: [other, ...more] } : [];
  });
});

/** A list that has another number of items than its lead-in announces. */
export interface Miscount {
  count: Count;
  leadIn: Block;
  items: [Block, ...Block[]];
}

// These count something other than the list: a limit, a part of it, or a measure.
const NOT_THE_LIST =
  /\b(?:at least|at most|up to|more than|fewer than|less than|over|under|within|max|maximum|min|minimum|top|first|last|next|after|before|if|when|every|each|per|about|than|only|between|across|than|e\.g|including|include|such as|plus|or)\b/i;
const MEASURE = /^(?:second|minute|hour|day|week|month|year|line|character|word|sentence|token|time|byte|space|point)$/;
const ANNOUNCEMENT =
  /\b(?:are|has|have|these|following|the|all|of|in|into|with|through|supports?|provides?|uses?|contains?|exposes?|defines?) $/i;

export const miscountsOf = perBlob((blob): Miscount[] => {
  if (!/:\W{0,3}$/m.test(blob.text)) return [];
  const items = documentOf(blob).blocks.filter(({ item }) => item);
  return [...groupBy(items, ({ item }) => `${item?.listLine} ${item?.depth}`).values()].flatMap((list) => {
    const leadIn = list[0].leadIns.at(-1);
    const count = leadIn && announcedIn(leadIn.text);
    return leadIn && count && !canMake(count.number, list) ? { count, leadIn, items: list } : [];
  });
});

function announcedIn(leadIn: string): Count | undefined {
  const sentence =
    sentencesOf(leadIn.slice(-400))
      .at(-1)
      ?.text.replace(/`[^`]*`|\([^()]*\)/g, "_") ?? "";
  const numbers = readWords(sentence).filter(({ text }) => numberOf(text) !== undefined);
  const [count] = countsIn(sentence);
  if (
    !count ||
    numbers.length > 1 ||
    !sentence.endsWith(":") ||
    NOT_THE_LIST.test(sentence) ||
    MEASURE.test(count.noun)
  )
    return undefined;
  const before = sentence.slice(0, count.start);
  // "Two windows is wasteful:" introduces reasons.
  if (sentence.startsWith(" is ", count.start + count.written.length)) return undefined;
  return count.number >= 2 && count.number <= 30 && (!/\w/.test(before) || ANNOUNCEMENT.test(before.slice(-20)))
    ? count
    : undefined;
}

/** An item can name several things, and a list far from the count is about something else. */
function canMake(number: number, list: readonly Block[]): boolean {
  const namesSeveral = ({ text }: Block) =>
    /^[^:—–(.]{0,80}?(?:,| and | \/ | \+ | & )/.test(text.replace(/`[^`]*`/g, "_"));
  const gap = list.length - number;
  return (
    gap === 0 || list.length < 2 || Math.abs(gap) > Math.max(1, number / 3) || (gap < 0 && list.some(namesSeveral))
  );
}
