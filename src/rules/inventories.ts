import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";
import type { Claim } from "./claim.js";
import type { Rule } from "./conflicts.js";

/** A table has a row for each version or tool that it tells about. Only rows with one key can disagree. */
export function areRowsOfOneTable(a: Claim, b: Claim): boolean {
  const [first, second] = [a, b].map(({ clause }) => clause.statement.block);
  return !!first?.header && first.header === second?.header && first.cells?.[0] !== second.cells?.[0];
}

/** A bare name in a list that names its rival too says what is installed, and chooses nothing. */
export function isListedWith({ file, claim }: Rule, { file: other, claim: rival }: Rule): boolean {
  const { block } = claim.clause.statement;
  if (claim.kind !== "choice" || claim.clause.mood !== "fragment" || !block.item || claim.negated) return false;
  if (rival.kind !== "choice" || rival.option === claim.option) return false;
  const isInList = other.blob === file.blob && rival.clause.statement.block.item?.listLine === block.item.listLine;
  return !isInList && !!namesByList(file.blob).get(block.item.listLine)?.has(rival.option.toLowerCase());
}

const namesByList = perBlob((blob) => {
  const lists = new Map<number, Set<string>>();
  for (const { item, text } of documentOf(blob).blocks) {
    if (!item) continue;
    const names = lists.get(item.listLine) ?? new Set<string>();
    for (const name of text.toLowerCase().match(/[\w.-]+/g) ?? []) names.add(name);
    lists.set(item.listLine, names);
  }
  return lists;
});
