import { polarityOf } from "./prose/clauses.js";
import { sentencesOf } from "./prose/sentences.js";

const MOST_CHARACTERS = 600;
/** A comment, or lines of code that were put on one. */
const CODE = /^(?:#|\/\/)| ↵ /;

/** How surely a text steers an agent: 2 if it forbids something, 1 if it orders something, 0 if it only describes. */
export function firmnessOf(text: string): number {
  if (CODE.test(text)) return 0;
  const polarities = sentencesOf(text.slice(0, MOST_CHARACTERS)).map((sentence) => polarityOf(sentence.text));
  return polarities.includes("forbids") ? 2 : Number(polarities.includes("orders"));
}

export function firmestFirst<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, firmness: firmnessOf(textOf(item)) }))
    .sort((a, b) => b.firmness - a.firmness)
    .map(({ item }) => item);
}
