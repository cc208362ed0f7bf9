// What must stay in every request when its section moves away.
import type { Block } from "../markdown/blocks.js";
import { type Clause, clausesOf } from "../rules/prose/clauses.js";
import { sentencesOf } from "../rules/prose/sentences.js";
import { statementsOf } from "../rules/prose/statements.js";
import { hasCue, isBareVerb, readWords } from "../rules/prose/words.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { GOES_ON, type Passage } from "./sections.js";

/** binds: it forbids something, or holds for every task. orders: it asks for something else. */
type Force = "binds" | "orders" | "describes";

/** A passage moves, stays, or moves whole and leaves these of its lines behind as well. */
export type Fate = "moves" | "stays" | { excerpt: string[] };

export interface Terms {
  /** Orders may go too, as those of a procedure or about one folder do. */
  takesOrders: boolean;
  /** Nothing loads both places by itself, so a line in both is never paid for twice. */
  allowsExcerpts: boolean;
}

const BAN =
  /\b(?:(?:must|should|may) (?:not|never)|forbidden|prohibited)\b|(?:^\W*|[,;:—(] ?|\b(?:and|but|so|you) )(?:never|avoid|do not|don['’]t) (?!\w+(?:[^s]s|ed)\b)/i;
const EMPHATIC = /\b(?:IMPORTANT|CRITICAL|MUST|ALWAYS|WARNING|NEVER|DO NOT|Do not|Don['’]t|Never)\b/;
const EVERY_TASK =
  /\b(?:(?:every|each|any|all) (?:task|change|commit|session|PR|pull request)|before (?:you )?(?:commit|push))/i;
// In "`GET /orders` - List the orders", the verb describes.
const CATALOGUE_ENTRY = /^[^.]{0,20}(?:`[^`]+`|@\w+\/)[^.]{0,80}?(?: [-—–] |: )/;
const MOST_EXCERPT_SHARE = 0.6;
const LONG_PARAGRAPH = 600;

export function fateOf(passage: Passage, blob: TextBlob, { takesOrders, allowsExcerpts }: Terms): Fate {
  const { blocks, isFixed, tokens } = passage;
  const stays = (force: Force) => force === "binds" || (force === "orders" && !takesOrders);
  const mustStay = (block: Block) => forcesIn(block, blob).some(stays);
  if (isFixed) return "stays";
  if (!blocks.some(mustStay)) return "moves";
  if (!allowsExcerpts) return "stays";

  const opensStaying = (leadIn: Block) =>
    /[:：]$/.test(leadIn.text) && stays(forcesIn(leadIn, blob).at(-1) ?? "describes");
  const whole = new Set(blocks.filter((block) => block.leadIns.some(opensStaying)));
  const staying = blocks.filter((block) => whole.has(block) || mustStay(block));
  const context = (block: Block) => [
    ...(GOES_ON.test(block.text) ? [blocks[blocks.indexOf(block) - 1] ?? block] : []),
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
  const leansBack = (index: number) => stays[index] && hasCue(readWords(sentences[index] ?? ""), "pronoun");
  const isKept = (index: number) =>
    index === 0 || stays[index] || leansBack(index + 1) || /[:：]\W*$/.test(sentences[index] ?? "");
  const result = sentences.filter((_, index) => isKept(index)).join(" ");
  return result.split("**").length % 2 ? marker + result : written.join("\n");
}

const statementsByBlock = perBlob((blob) => groupBy(statementsOf(blob), ({ block }) => block));

/** That of each of its sentences. Code and diagrams have none, but their comments can forbid something too. */
function forcesIn(block: Block, blob: TextBlob): Force[] {
  const isEntry = block.kind === "row" || CATALOGUE_ENTRY.test(block.text);
  const statements = statementsByBlock(blob).get(block);
  if (!statements) return [EMPHATIC.test(block.text) ? "binds" : "describes"];
  return statements.map(({ text, frame }) => {
    const orders = clausesOf(readWords(text)).filter(
      ({ isOrder, isAside, isContrast }) => isOrder && !isAside && !isContrast,
    );
    // "Never empty" and "always available" describe, where "never edit" and "always run" order.
    const isFirm = ({ negated, words }: Clause) =>
      (negated || hasCue(words, "always")) && (hasCue(words, "must", "banned") || !isEntry || isBareVerb(words[1]));
    const binds = orders.some(isFirm) || (orders.length > 0 && EVERY_TASK.test(text));
    if (frame === "ban" || BAN.test(text) || EMPHATIC.test(text) || binds) return "binds";
    // A list of what a module does is written like a list of orders.
    const isOrder =
      orders.length > 0 &&
      (/^\W*(?:use|run|keep|put)\b/i.test(text) || (!block.item && !isEntry && !/^(?:see|read)\b/i.test(text)));
    return isOrder || orders.some(({ words }) => hasCue(words, "must", "prefer")) ? "orders" : "describes";
  });
}
