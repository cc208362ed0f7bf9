// What the words around a path or a name say about it.

import { type Place, wordsAfter, wordsBefore } from "./caveats.js";

const POINTER =
  /\b(?:see|read|open|load|consult|refer to|look at|follow|(?:defined|documented|described|lives?|is|are) in):?\s+(?:the )?`?$/i;
// "Keep notes in X" and "a route X gets a test" name a path without saying that it is there.
const ASSERTS =
  /(?:^|[:|(–—-]|\b(?:is|are|run|check|edit|modify|update|follow\b.{0,40}\bin|use\b.{0,40}\b(?:in|from)|(?:\w+ed|lives?|sits?|found|is|are) (?:in|at|under)))\s*(?:the )?(?:`[^`]*`(?:,| and| or) )*`?$/i;
const LEADS_TO_TOOL = /\b(?:via|with|using|uses?|by|on)\s+$/i;
const FOLLOWS_TOOL = /^(?:[.,;:)]|\s*$| (?:for|and|to)\b)/;

/** As in "see X" and "is defined in X". */
export function sendsReaderTo(place: Place): boolean {
  return POINTER.test(wordsBefore(place));
}

export function isSaidToExist(place: Place): boolean {
  return sendsReaderTo(place) || ASSERTS.test(wordsBefore(place));
}

/** As in "the tests live in X", which says that the folder is there. */
export function isSaidToHoldFiles(place: Place): boolean {
  return /\b(?:lives?|are) (?:in|under) `$/.test(wordsBefore(place));
}

/** Also as in "new tests go in X", which says only that the word is a folder. */
export function isSpokenOfAsFolder(place: Place): boolean {
  return /\b(?:lives?|is|are|go(?:es)?|kept|found) (?:in|under) `$/.test(wordsBefore(place));
}

/** As in "we log with pino". */
export function isSpokenOfAsTool(place: Place): boolean {
  return LEADS_TO_TOOL.test(wordsBefore(place)) && FOLLOWS_TOOL.test(wordsAfter(place));
}
