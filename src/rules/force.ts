// How strongly a text binds an agent.

import type { Block } from "../markdown/blocks.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { type Clause, clausesOf } from "./prose/clauses.js";
import { statementsByBlock } from "./prose/paragraphs.js";
import { hasCue, isBareVerb, readWords } from "./prose/words.js";

/** binds: it forbids something, or holds for every task. orders: it asks for something else. */
export type Force = "binds" | "orders" | "describes";

const BAN =
  /\b(?:(?:must|should|may) (?:not|never)|forbidden|prohibited)\b|(?:^\W*|[,;:—(] ?|\b(?:and|but|so|you) )(?:never|avoid|do not|don['’]t) (?!\w+(?:[^s]s|ed)\b)/i;
const EMPHATIC = /\b(?:IMPORTANT|CRITICAL|MUST|ALWAYS|WARNING|NEVER|DO NOT|Do not|Don['’]t|Never)\b/;
const EVERY_TASK =
  /\b(?:(?:every|each|any|all) (?:task|change|commit|session|PR|pull request)|before (?:you )?(?:commit|push))/i;
// In "`GET /orders` - List the orders", the verb describes.
const CATALOGUE_ENTRY = /^[^.]{0,20}(?:`[^`]+`|@\w+\/)[^.]{0,80}?(?: [-—–] |: )/;
const MARKED =
  /^[^\p{L}\d`]{0,6}(?:(?:VERY )?(?:CRITICAL|IMPORTANT|MANDATORY)\b|(?:Critical|Important)(?: rule)?[:!]|重要[:：]|중요:)|\bYOU MUST\b/u;
const GOES_ON = /^\W*(?:this|that|these|those|it|they|so|but|then|otherwise|instead|however|also|for example|why)\b/i;

/** The force of each of a block's sentences. Code and diagrams have none, but their comments can forbid something too. */
export function forcesIn(block: Block, blob: TextBlob): Force[] {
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

export function isMarkedCritical(text: string): boolean {
  return MARKED.test(text);
}

/** Whether it goes on from the text before it. */
export function continuesText(text: string): boolean {
  return GOES_ON.test(text);
}
