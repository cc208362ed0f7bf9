import { spaced } from "./clause.js";
import { is, isNominal, isNumber, type Word } from "./language.js";
import { DURATIONS } from "./vocabulary/gloss-words.js";

const isName = (word: Word | undefined) => word?.role !== "noun" && /^[A-Z]/.test(word?.english ?? "");

/** Turns "messages of commit short" into "short commit messages". German has its adjectives in front already. */
export function modifiersFirst(words: Word[], headLast: boolean): string {
  const english: string[] = [];
  /** Where the current noun and its modifiers start. */
  let head = -1;
  /** Where a second owner would go, as in "names of variables and functions". */
  let owners = -1;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    // French "with of the tabs".
    if (is(word, "preposition", "of") && is(words[at - 1], "preposition")) continue;
    const ownerAt = is(words[at + 1], "determiner", "the") ? at + 2 : at + 1;
    const owner = words[ownerAt];
    if (is(word, "preposition", "of") && head >= 0 && owner && isNominal(owner) && !/^[^\p{L}]/u.test(owner.english)) {
      english.splice(head, 0, owner.english);
      owners = head + 1;
      at = ownerAt;
    } else if (
      is(word, "conjunction") &&
      owners >= 0 &&
      is(words[at + 1], "noun") &&
      !is(words[at + 2], "preposition", "of")
    ) {
      english.splice(owners, 0, word.english, words[++at]?.english ?? "");
      owners = -1;
    } else if (owners >= 0 && isName(word) && isName(words[at - 1])) english.splice(owners++, 0, word.english);
    else if (head >= 0 && !headLast && modifies(word, words[at - 1])) english.splice(head, 0, word.english);
    else {
      head =
        isNominal(word) &&
        (word.role !== "literal" || /^[A-Z]{2,4}$/.test(word.english)) &&
        word.role !== "adjective" &&
        !(DURATIONS.has(word.english) && isNumber(words[at - 1])) &&
        !(at > 0 && word.role === "unknown" && isName(word))
          ? english.length
          : -1;
      owners = -1;
      english.push(word.english);
    }
  }
  return spaced(...english);
}

/** Two English words in a row, as in "squash merge", are in English order. */
function modifies(word: Word, previous: Word | undefined): boolean {
  if (
    (isName(word) && isName(previous)) ||
    word.role === "action" ||
    (word.role === "unknown" && previous?.role === "unknown" && !/[aeo]s?$/.test(word.english))
  )
    return false;
  return isNominal(word) && word.role !== "noun" && !isNumber(word);
}
