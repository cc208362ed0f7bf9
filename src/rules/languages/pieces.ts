import { idiomatic } from "./idioms.js";
import type { Word } from "./language.js";

/** Turns the text between code spans and punctuation into words. */
export type Splitter = (text: string) => Word[];
/** Puts the words between two stops into English order. */
export type Orderer = (words: Word[]) => string;

const CODE = /``.{1,500}?``|`[^`]*`|https?:\/\/[!-~]+/;
const QUOTE = /"[^"]{0,200}"|“[^“”]{0,200}”|「[^「」]{0,200}」|『[^『』]{0,200}』|«[^«»]{0,200}»|„[^„“]{0,200}“/;
const ASIDE = /\((?:`[^`]{0,200}`|[^()`]){1,300}\)/;
const STOP = /[.:!?](?=\s|$)|[;。|→⇒—–]|\s--?\s|=>|->|[❌🚫⛔✅]/u;
const PIECE = new RegExp(
  `(${CODE.source})|(${QUOTE.source})|(${ASIDE.source})|(${STOP.source})|((?<!\\d),|,(?!\\d))`,
  "gu",
);

/** What is left of a text without its code and quotations, which may be in any language. */
export const proseOf = (text: string): string => text.replace(PROTECTED, " ");
const PROTECTED = new RegExp(`${CODE.source}|${QUOTE.source}`, "g");

/** Glosses each stretch between stops on its own. Code and quotations stay as they are. */
export function glossPieces(sentence: string, split: Splitter, order: Orderer): string {
  const text = narrowed(sentence);
  let english = "";
  let words: Word[] = [];
  let end = 0;
  for (const match of text.matchAll(PIECE)) {
    const [piece, code, quote, aside, stop] = match;
    words.push(...split(text.slice(end, match.index)));
    end = match.index + piece.length;
    if (code) words.push({ role: "literal", english: code });
    else if (quote) words.push({ role: "literal", english: `"${quote.slice(1, -1).trim()}"` });
    else if (aside) words.push({ role: "aside", english: `(${glossPieces(aside.slice(1, -1), split, order)})` });
    else if (!stop) words.push({ role: "comma", english: "," });
    else {
      english += `${idiomatic(order(words))}${stop === "。" ? "." : /[.:!?;]/.test(stop) ? stop : ` ${stop.trim()}`} `;
      words = [];
    }
  }
  english += idiomatic(order([...words, ...split(text.slice(end))]));
  return english.replace(/ {2,}/g, " ").trim();
}

/** Full-width letters, digits and punctuation as their ASCII twins. */
function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => {
    const narrow = String.fromCharCode(wide.charCodeAt(0) - 0xfee0);
    return ":!?,".includes(narrow) ? `${narrow} ` : narrow;
  });
}
