// The mirror, where the order adds detail: it has the ban's verb and all of its object.
import { isFirm, isForeign, type Order } from "../claims/claim.js";
import { hasCue, isBareVerb, termsAmong, type Word } from "../prose/words.js";

// In a longer order, the ban's words can meet by chance.
export const MOST_DETAILS = 4;
const NARROWS = /^(?:directly|here|yourself)$/;
const INSTRUMENT = /^(?:use|using|with|via|through|as)$/;

/** "Set `autofocus` on the first field of every form" does what "never put `autofocus` on a form field" bans. */
export function isInstanceOf(order: Order, ban: Order): boolean {
  const details = order.action.length - ban.action.length;
  if (details > MOST_DETAILS || !isFlat(ban)) return false;
  // Without a word order to go by, only a near copy counts.
  if (isForeign(order)) return ban.action.length > 1 && details === 1 && !order.isConditional;
  const { words, label } = order.clause;
  const and = words.findIndex(({ cue }) => cue === "and");
  const said = words.slice(label.length, and < 0 ? undefined : and);
  const verb = said.find(isVerb);
  const namesAll = ban.action.every((term) => said.some((word) => word.term === term));
  if (!verb || !namesAll || said.some(({ text }) => text === "non")) return false;
  // "CI runs the full suite" and "Maintainers: merge it" speak of someone else.
  const subject = termsAmong(words.slice(0, words.indexOf(verb)));
  if (words[0]?.cue !== "every" && subject.some((term) => !ban.action.includes(term))) return false;
  return ban.action.includes(verb.term) ? ban.action.length > 1 : usesBannedThing(said, verb, ban);
}

function isFlat({ terms, isConditional, clause: { words, isContrast } }: Order): boolean {
  // ", not in backends" leans on the clause before it.
  const leans = isContrast || words[0]?.text === "not";
  return !terms.length && !isConditional && !leans && !words.some(({ text }) => NARROWS.test(text));
}

/** For a ban on having a thing at all: "no global state" against "share it through global state". */
function usesBannedThing(said: readonly Word[], verb: Word, ban: Order): boolean {
  const { words } = ban.clause;
  if (words.find(isVerb)?.term) return false;
  const at = said.findIndex(({ term }) => ban.action.includes(term));
  const isUsed = INSTRUMENT.test(said.slice(0, at).findLast(({ cue }) => cue !== "filler")?.text ?? "");
  if (ban.action.length > 1) return isUsed || !verb.term;
  const bansUse = hasCue(words, "banned") || words.some(({ text }) => text === "use");
  return bansUse && isFirm(ban) && isUsed && !said[at + 1]?.term;
}

function isVerb(word: Word): boolean {
  return word.cue === "light" || isBareVerb(word);
}
