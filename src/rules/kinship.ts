import { stemmer } from "stemmer";
import { isPath } from "./tokens.js";
import { type Word, wordsOf } from "./words.js";

const PIECE = /\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}(?!\p{Ll})|\p{Lo}{2,}/gu;
const MAX_ROOTS = 6;

// Emptied when full: keeping an order of use would cost more than the look-ups do.
const MOST_KNOWN_WORDS = 20_000;
const known = new Map<string, readonly string[]>();

/** The stems of the plain words that a word is made of: "stash" in `git stash`, "migrat" in "migration". */
export function rootsOf({ literal, text }: Word): readonly string[] {
  const written = literal ?? text;
  let roots = known.get(written);
  if (!roots) {
    const pieces =
      written
        .replace(/(?<=\w)\.[a-z]{2,4}$/, "")
        .slice(0, 80)
        .match(PIECE) ?? [];
    const said = pieces.length > 1 ? pieces.filter((piece) => !wordsOf(piece.toLowerCase())[0]?.cue) : pieces;
    roots = said.slice(0, MAX_ROOTS).map((piece) => (piece === "https" ? piece : stemmer(piece)));
    if (known.size >= MOST_KNOWN_WORDS) known.clear();
    known.set(written, roots);
  }
  return roots;
}

/** Whether two words that are no synonyms still name one thing, as "stash" and `git stash` do. */
export function areAkin(a: Word, b: Word): boolean {
  if (a.literal && b.literal) return isPartOf(a.text, b.text) || isPartOf(b.text, a.text);
  const others = rootsOf(b);
  return rootsOf(a).some((root) => others.includes(root));
}

interface Relatives {
  literals: Word[];
  /** The roots of the other words. */
  roots: Set<string>;
}

const knownRelatives = new WeakMap<readonly Word[], Relatives>();

/** Whether a sentence holds a relative of the word. One sentence is asked about many words. */
export function hasKinIn(word: Word, sentence: readonly Word[]): boolean {
  let relatives = knownRelatives.get(sentence);
  if (!relatives) {
    const words = sentence.filter(({ cue }) => !cue);
    const roots = new Set(words.flatMap((each) => (each.literal ? [] : rootsOf(each))));
    relatives = { literals: words.filter(({ literal }) => literal), roots };
    knownRelatives.set(sentence, relatives);
  }
  const { literals, roots } = relatives;
  return rootsOf(word).some((root) => roots.has(root)) || literals.some((each) => areAkin(word, each));
}

/** `dist` and `dist/app.js`, or `tsc` and `npx tsc`, but not `.env` and `.env.example`, or `lodash` and `lodash-es`. */
function isPartOf(part: string, whole: string): boolean {
  const bare = part.replace(/^[@:#*]+|^\.\/|\/\**$|\(\)$/g, "");
  const at = bare.length > 2 ? whole.indexOf(bare) : -1;
  const goesOn = bare.includes(".") || isPath(whole) ? /^[\w.-]/ : /^[\w-]/;
  const isSplit = /^\w/.test(bare) && /[\w-]/.test(whole[at - 1] ?? "");
  return at >= 0 && !isSplit && !goesOn.test(whole.slice(at + bare.length));
}
