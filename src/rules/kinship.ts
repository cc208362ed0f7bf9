import { stemmer } from "stemmer";
import type { Token } from "./tokens.js";
import { type Word, wordsOf } from "./words.js";

const PIECE = /\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}(?!\p{Ll})|\p{Lo}{2,}/gu;
const MAX_ROOTS = 6;

const known = new WeakMap<readonly Token[], readonly string[]>();

/** The stems of the plain words that a word is made of: "stash" in `git stash`, "migrat" in "migration". */
export function rootsOf({ tokens, literal, text }: Word): readonly string[] {
  let roots = known.get(tokens);
  if (!roots) {
    const pieces = (literal ?? text).slice(0, 80).match(PIECE) ?? [];
    const said = pieces.length > 1 ? pieces.filter((piece) => !wordsOf(piece.toLowerCase())[0]?.cue) : pieces;
    roots = said.slice(0, MAX_ROOTS).map((piece) => stemmer(piece));
    known.set(tokens, roots);
  }
  return roots;
}

/** Whether two words that are no synonyms still name one thing, as "stash" and `git stash` do. */
export function areAkin(a: Word, b: Word): boolean {
  if (a.literal && b.literal) return isStartOf(a.text, b.text) || isStartOf(b.text, a.text);
  const others = rootsOf(b);
  return rootsOf(a).some((root) => others.includes(root));
}

/** `dist` and `dist/app.js`, but not `.env` and `.env.example`. */
function isStartOf(start: string, whole: string): boolean {
  const bare = (code: string) => code.replace(/^[@.:#]+\/?|\/\**$|\(\)$/g, "");
  const [first, second] = [bare(start), bare(whole)];
  return first.length > 2 && second.startsWith(first) && !/^[\w.]/.test(second.slice(first.length));
}
