import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { sentencesOf } from "../prose/sentences.js";
import { numberOf, readWords } from "../prose/words.js";
import { type Count, countsIn, isMeasure } from "./counts.js";

/** A list or a table that has another number of entries than the words above it announce. */
interface Miscount {
  count: Count;
  /** The paragraph or heading that holds the count. */
  title: Block;
  entries: [Block, ...Block[]];
}

// With these, the number is a limit or a part of the list.
const NOT_THE_LIST =
  /\b(?:at least|at most|up to|than|over|under|within|max|maximum|min|minimum|top|first|last|next|after|before|if|when|every|each|per|about|only|between|across|e\.g|including|include|such as|plus|or)\b/i;
const ANNOUNCING_WORD =
  /\b(?:are|has|have|these|following|the|all|of|in|into|with|through|supports?|provides?|uses?|contains?|exposes?|defines?) $/i;
const LONGEST_LIST = 60;

export const miscountsOf = perBlob((blob): Miscount[] => {
  const { blocks } = documentOf(blob);
  const previous = new Map(blocks.map((block, index) => [block, blocks[index - 1]]));
  // The rows of one table share their header. A line of text right under a table parses as a row of one cell.
  const lists = groupBy(
    blocks.filter(({ item, cells }) => item || cells?.[1] !== undefined),
    ({ item, header }) => header ?? `${item?.listLine} ${item?.depth}`,
  );
  const listsUnder = groupBy(lists.values(), ([{ headings, item }]) => !item?.depth && headings.at(-1));
  return [...lists.values()].flatMap((entries) => {
    const title = previous.get(entries[0]);
    // A heading counts all the lists of its section together.
    if (!title || (title.kind === "heading" && listsUnder.get(title)?.length !== 1)) return [];
    const count = announcedBy(title, entries[0]);
    return count && !mayAddUpTo(count.number, entries) ? { count, title, entries } : [];
  });
});

function announcedBy(title: Block, first: Block): Count | undefined {
  const isLeadIn = first.leadIns.at(-1) === title && title.text.endsWith(":");
  if (!isLeadIn && title.kind !== "heading") return undefined;
  const sentence =
    sentencesOf(title.text.slice(-400))
      .at(-1)
      ?.text.replace(/`[^`]*`/g, "_") ?? "";
  const [count] = countsIn(sentence);
  if (!count || count.number < 2 || count.number > LONGEST_LIST || isMeasure(count)) return undefined;
  const numbers = readWords(sentence).filter(({ text }) => numberOf(text) !== undefined);
  const [before, after] = [sentence.slice(0, count.start), sentence.slice(count.start + count.written.length)];
  // "Two windows is wasteful:" introduces reasons.
  if (numbers.length > 1 || NOT_THE_LIST.test(sentence.replace(/\([^()]*\)/g, "")) || after.startsWith(" is "))
    return undefined;
  const isAnnounced = !/\w/.test(before) || ANNOUNCING_WORD.test(before.slice(-20));
  // "A five-step check:" lists its steps, but "a two-phase commit:" lists anything.
  if (/^\w+-/.test(count.written) && !first.item?.ordered) return undefined;
  const isTally = before.endsWith("(") && /^\d/.test(count.written) && after.startsWith(")");
  return isTally || (isAnnounced && (isLeadIn || !/\w/.test(after))) ? count : undefined;
}

/** An entry can name several things, and a list far from the count is about something else. */
function mayAddUpTo(number: number, entries: readonly Block[]): boolean {
  const namesSeveral = ({ text, cells }: Block) =>
    /^[^:—–(.]{0,80}?(?:,| and | \/ | \+ | & )/.test((cells?.[0] ?? text).replace(/`[^`]*`/g, "_"));
  const gap = entries.length - number;
  const isFar = entries.length < 2 || Math.abs(gap) > Math.max(1, number / 3);
  const isOnePerColumn = entries[0]?.header?.length === number + 1;
  return gap === 0 || isOnePerColumn || isFar || (gap < 0 && entries.some(namesSeveral));
}
