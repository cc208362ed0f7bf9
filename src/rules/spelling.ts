import { type Claim, isBan } from "./claim.js";
import type { Word } from "./words.js";

// Terms ignore case, spelling and arguments, and a rule can be about just those.

/** Whether a ban is on another form of what the other rule asks for: `<button>` and `<Button>`, "colour" and "color". */
export function bansOtherForm(ban: Claim, other: Claim): boolean {
  if (!isBan(ban) || isBan(other)) return false;
  const [banned = [], wanted = []] = [ban, other].map(({ clause }) => clause.words.filter(({ literal }) => literal));
  const isUnwanted = (word: Word) => !wanted.some((each) => codeOf(each) === codeOf(word));
  if (banned.some((word) => isUnwanted(word) && wanted.some((each) => isOtherForm(word, each)))) return true;
  const [first, second] = [ban, other].map(({ clause }) => DICTATION.exec(clause.statement.text)?.[1]);
  return !!first && !!second && first !== second;
}

const DICTATION = /\b(?:write|say|spell it) ["“]?([\w-]+)["”]?\.?$/i;

function isOtherForm(banned: Word, wanted: Word): boolean {
  const [first, second] = [codeOf(banned), codeOf(wanted)];
  if (first.toLowerCase() === second.toLowerCase()) return true;
  const calleeOf = (code: string) => /^([^(]+)\(.+\)$/.exec(code)?.[1];
  return !!calleeOf(first) && calleeOf(first) === calleeOf(second);
}

/** Whether a ban spells all that it names as the other rule does. Between two orders, spelling does not matter. */
export function spellAlike(a: Claim, b: Claim): boolean {
  if (isBan(a) === isBan(b)) return true;
  const [ban, order] = isBan(a) ? [a, b] : [b, a];
  const [banned = "", ordered = ""] = [ban, order].map(({ clause }) => clause.statement.text);
  const isRespelled = (word: Word) => {
    if (word.literal) return !order.clause.words.some((each) => codeOf(each) === codeOf(word));
    const [written, there] = [banned, ordered].map((text) => writtenIn(text, word));
    return written !== undefined && written.slice(1) !== there?.slice(1);
  };
  return !(ban.chosen ?? ban.clause.words).some((word) => word.term && isRespelled(word));
}

/** A word with the capitals and hyphens that a sentence gives it. */
function writtenIn(sentence: string, { tokens }: Word): string | undefined {
  const pattern = tokens.map(({ text }) => text.replace(/[^\p{L}\p{N}]/gu, ".")).join("[ -]");
  return new RegExp(`(?<![\\w])${pattern}(?![\\w])(?:[ -](?=\\w))?`, "iu").exec(sentence)?.[0].trimEnd();
}

function codeOf({ literal, text }: Word): string {
  return literal?.replace(/\(\)$/, "") ?? text;
}
