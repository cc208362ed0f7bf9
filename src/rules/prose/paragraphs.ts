import type { Block } from "../../markdown/blocks.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { statementsOf } from "./statements.js";

/** The paragraphs and list items that speak to the agent. Quotations and examples only show text. */
export const paragraphsOf = perBlob((blob): Block[] => {
  const spoken = statementsOf(blob).filter(
    ({ block, frame }) => block.kind === "paragraph" && !block.quoted && frame !== "shown",
  );
  return [...new Set(spoken.map(({ block }) => block))];
});

/** The nearest heading above a block, and the text that leads into it. */
export function introOf({ headings, leadIns }: Block): string {
  return [...headings.slice(-1), ...leadIns].map(({ text }) => text.slice(0, 300)).join("\n");
}

const DIRECTS =
  /\b(?:never|always|must|should|do not|don['’]t|not|no|only|avoid|prefer|instead|because|except|unless|pinned|generated|deprecated|legacy|read-only|frozen|vendored|(?:go|goes|lives?|belongs?) here)\b|禁止|必须|不要|勿|금지|반드시|必ず|\bnunca\b|\bsiempre\b/i;

/** Whether a note beside a name only labels it, and holds no rule or explanation. */
export function isLabel(note: string, mostWords: number): boolean {
  // Chinese and Japanese words have no spaces between them, and two or three characters each.
  const words = note.match(
    /[\p{Script=Han}\u3040-\u30FF]{1,3}|[\p{L}\d][\p{Script=Latin}\p{Script=Hangul}\p{Script=Cyrillic}\d.'/_-]*/gu,
  );
  return (words?.length ?? 0) <= mostWords && !DIRECTS.test(note);
}

export const statementsByBlock = perBlob((blob) => groupBy(statementsOf(blob), ({ block }) => block));
