// What must stay in every request when its section moves away.
import type { Block } from "../markdown/blocks.js";
import { continuesText, type Force, forcesIn } from "../rules/force.js";
import { sentencesOf } from "../rules/prose/sentences.js";
import { hasCue, readWords } from "../rules/prose/words.js";
import { lineNumbersOf } from "../text/lines.js";
import type { Origin } from "./origins.js";
import type { Passage } from "./sections.js";

/** A passage moves, stays, or moves whole and leaves these of its lines behind as well. */
export type Fate = "moves" | "stays" | { excerpt: string[] };

/** What a destination can take. */
interface Terms {
  /** Orders may go too, as those of a procedure or about one folder do. */
  takesOrders: boolean;
  /** Nothing loads both places by itself, so a line in both is never paid for twice. */
  allowsExcerpts: boolean;
}

const MOST_EXCERPT_SHARE = 0.6;
const LONG_PARAGRAPH = 600;

export function fateOf(passage: Passage, { blob, importLines }: Origin, { takesOrders, allowsExcerpts }: Terms): Fate {
  const { blocks, isFixed, tokens } = passage;
  const stays = (force: Force) => force === "binds" || (force === "orders" && !takesOrders);
  const mustStay = (block: Block) => forcesIn(block, blob).some(stays);
  if (isFixed || lineNumbersOf(passage).some((line) => importLines.has(line))) return "stays";
  if (!blocks.some(mustStay)) return "moves";
  if (!allowsExcerpts) return "stays";

  const introducesStaying = (leadIn: Block) =>
    /[:：]$/.test(leadIn.text) && stays(forcesIn(leadIn, blob).at(-1) ?? "describes");
  const whole = new Set(blocks.filter((block) => block.leadIns.some(introducesStaying)));
  const staying = blocks.filter((block) => whole.has(block) || mustStay(block));
  const context = (block: Block) => [
    ...(continuesText(block.text) ? [blocks[blocks.indexOf(block) - 1] ?? block] : []),
    block,
  ];
  const kept = new Set(staying.flatMap(context).flatMap((block) => [...block.leadIns, block]));
  const excerpt = blocks.flatMap((block, index) => {
    // A table's header is no block, and stands right above its first row.
    const isFirstRow = block.kind === "row" && blocks[index - 1]?.header !== block.header;
    const from = isFirstRow && [...kept].some(({ header }) => header === block.header) ? block.line - 2 : block.line;
    const written = blob.lines.slice(from - 1, kept.has(block) ? block.endLine : block.line - 1);
    const isLong =
      block.kind === "paragraph" && !block.quoted && !whole.has(block) && written.join().length > LONG_PARAGRAPH;
    const lines = isLong ? [abridged(written, forcesIn(block, blob).map(stays))] : written;
    return lines.length && !blob.lines[from - 2]?.trim() ? ["", ...lines] : lines;
  });
  const lines = excerpt.slice(excerpt.findIndex(Boolean));
  return blob.tokens(lines.join("\n")) <= MOST_EXCERPT_SHARE * tokens ? { excerpt: lines } : "stays";
}

/** A long paragraph's first sentence, which names its subject, and those that stay, each with what it refers back to. */
function abridged(written: string[], stays: boolean[]): string {
  const [, marker = "", text = ""] = /^(\s*(?:[-*+] +|\d+[.)] +)?)(.*)/s.exec(written.join("\n")) ?? [];
  const sentences = sentencesOf(text.replace(/\s*\n\s*/g, " ")).map((sentence) => sentence.text);
  // Markup can hide the end of a sentence, and then nobody can say which is which.
  if (sentences.length !== stays.length) return written.join("\n");
  const refersBack = (index: number) => stays[index] && hasCue(readWords(sentences[index] ?? ""), "pronoun");
  const isKept = (index: number) =>
    index === 0 || stays[index] || refersBack(index + 1) || /[:：]\W{0,20}$/.test(sentences[index] ?? "");
  const result = sentences.filter((_, index) => isKept(index)).join(" ");
  return result.split("**").length % 2 ? marker + result : written.join("\n");
}
