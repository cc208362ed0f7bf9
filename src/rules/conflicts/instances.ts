// The mirror, where the order adds detail: it has the ban's verb and all of its object.
import { isFirm, isForeign, type Order } from "../claims/claim.js";
import { hasCue, isBareVerb, termsAmong, type Word } from "../prose/words.js";

// In a longer order, the ban's words can meet by chance.
const MOST_DETAILS = 4;
const NARROWS = /^(?:directly|here|yourself)$/;
const INSTRUMENT = /^(?:use|using|with|via|through|as)$/;

/** "Set `autofocus` on the first field of every form" does what "never put `autofocus` on a form field" bans. */
export function isInstanceOf(order: Order, ban: Order): boolean {
  if (ban.terms.length || ban.isConditional || ban.clause.isContrast) return false;
  if (isForeign(order))
    return ban.action.length > 1 && order.action.length === ban.action.length + 1 && !order.isConditional;
  const { words, label } = order.clause;
  const verb = words.find((word) => isVerb(word) && !label.includes(word));
  if (!verb || order.action.length > ban.action.length + MOST_DETAILS || words.some(({ text }) => text === "non"))
    return false;
  if (ban.clause.words.some(({ text }) => NARROWS.test(text) && !words.some((word) => word.text === text)))
    return false;
  // "CI runs the full suite" and "Maintainers: merge it" speak of someone else.
  const subject = termsAmong(words.slice(0, words.indexOf(verb)));
  if (words[0]?.cue !== "every" && subject.some((term) => !ban.action.includes(term))) return false;

  const and = words.findIndex(({ cue }) => cue === "and");
  const said = words.slice(label.length, and < 0 ? undefined : and);
  if (!ban.action.every((term) => said.some((word) => word.term === term))) return false;
  if (verb.term && ban.action.includes(verb.term)) return ban.action.length > 1;
  // What remains is a ban on having a thing at all.
  if (ban.clause.words.find(isVerb)?.term) return false;
  const at = said.findIndex(({ term }) => ban.action.includes(term));
  const link = said.slice(0, at).findLast(({ cue }) => cue !== "filler");
  if (ban.action.length > 1) return !verb.term || INSTRUMENT.test(link?.text ?? "");
  const bansUse = hasCue(ban.clause.words, "banned") || ban.clause.words.some(({ text }) => text === "use");
  return bansUse && isFirm(ban) && INSTRUMENT.test(link?.text ?? "") && !said[at + 1]?.term;
}

function isVerb(word: Word): boolean {
  return word.cue === "light" || isBareVerb(word);
}
