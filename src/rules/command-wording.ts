// What the words around a command say about it.
import { type Place, wordsBefore } from "./caveats.js";
import { introOf } from "./prose/paragraphs.js";

const ENGLISH = /^(?:an?|the|it|this|that|sure|use|do|one|no|is|to|for|and|or|in)$/;
const DEFINES_A_TASK = /\b(?:add|create|define|plan\w*|will|todo)\b/i;
// "Before you add a commit, run …" defines nothing.
const OCCASION = /^(?:before|after|when(?:ever)?)\b(?![^,]*\b(?:script|target|recipe|task)s?\b)[^,`]*,/i;
const LEADS_TO_COMMAND = /(?:^|[:(|,`→–—-]|\b(?:run\w*|use|using|execute|call|with|via|through|then|and|or))\s*`$/i;
const FORBIDS = /\b(?:never|not|avoid|instead of|wrong|bad)\b|n['’]t\b|❌/i;

/** "make sure it builds" is a sentence. */
export function readsAsEnglish(command: string): boolean {
  return command.split(" ").some((word) => ENGLISH.test(word));
}

/** Whether the text tells the reader to define the task first. */
export function isToBeDefined(place: Place): boolean {
  return DEFINES_A_TASK.test(wordsBefore(place).replace(OCCASION, ""));
}

/** Whether it is a code span that nothing introduces as a command, as in "cars have `make model` columns". */
export function isOnlyMentioned(place: Place): boolean {
  const before = wordsBefore(place);
  return place.block.kind !== "code" && before.endsWith("`") && !LEADS_TO_COMMAND.test(before);
}

export function isToldToRun(place: Place): boolean {
  return /\b(?:run|execute)\s+`$/i.test(wordsBefore(place));
}

export function isWarnedAgainst(place: Place): boolean {
  return FORBIDS.test(`${introOf(place.block)}\n${wordsBefore(place)}`);
}
