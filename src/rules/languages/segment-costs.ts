import type { Word } from "./language.js";

// A known word costs about 1. The other prices say how much less likely a reading is than that.

/** What stands before a position, which decides what may follow it. */
export const OPEN = 0;
export const NOUN = 1;
export const VERB = 2;
export const STRANGE = 3;
export type Before = 0 | 1 | 2 | 3;

const NEVER = 99;
/** Most words of Chinese characters have two, so a pair is likelier than a known character beside a strange one. */
export const UNKNOWN_PAIR = 2.65;
/** A known loanword this long is no accident inside a longer one. */
const LONG_LOANWORD = 4;

const within = (first: number, last: number) => (text: string, at: number) =>
  text.charCodeAt(at) >= first && text.charCodeAt(at) <= last;
const isHiragana = within(0x3041, 0x309f);
const isKatakana = within(0x30a1, 0x30fc);
export const isHan = within(0x3400, 0x9fff);
const isKorean = within(0x1100, 0x11ff);
/** The vowel or last consonant of a decomposed Korean syllable. */
const insideSyllable = within(0x1160, 0x11ff);

/** A loanword is known whole or not at all. */
const splitsLoanword = (text: string, at: number) => isKatakana(text, at - 1) && isKatakana(text, at);

const endsPair = (text: string, at: number) => isHan(text, at) && isHan(text, at - 1) && !isHan(text, at - 2);

/** The verbs that turn "using X" into "please use X". */
const HELPER_VERB = new RegExp(`^ (?:${"주세|주십|주시|줘|보세|봐".normalize("NFD")})`);

const startsWord = (text: string, at: number) => at === 0 || text[at - 1] === " ";

const afterOneSyllable = (text: string, at: number) =>
  isKorean(text, at - 1) && (startsWord(text, at - 2) || startsWord(text, at - 3));

export function costOfUnknown(before: Before, text: string, at: number): number {
  if (insideSyllable(text, at)) return before === STRANGE ? 0 : NEVER;
  const letter = isHiragana(text, at) ? 1.8 : isKatakana(text, at) ? 0.6 : 1.2;
  if (before === STRANGE) return letter;
  const followsGrammar = isKorean(text, at) && before !== NOUN && !startsWord(text, at);
  if (before === NOUN && afterOneSyllable(text, at)) return letter + 1.5;
  return letter + 0.7 + (followsGrammar || splitsLoanword(text, at) ? 3 : 0);
}

export function costOf(word: Word, before: Before, text: string, at: number, end: number): number {
  const { role, english } = word;
  if (role === "ending") {
    if (before === VERB) return text[at - 1] === " " ? 0.9 : 0.4;
    // An unknown verb must not lose its negation.
    return before === STRANGE && end - at > 1 ? 2 : NEVER;
  }
  if (role === "counter") return 3;
  if (isKorean(text, at)) return costInKorean(word, before, text, at, end);
  // "Using X" is also how "you may use X" starts.
  if (role === "particle" && english === "with") return 1.2;
  if (role === "particle") return before === OPEN ? 1.2 : 0.7;
  if (end - at === 1 && english === "not" && (before !== STRANGE || text[at] === "不")) return 0.3;
  // A lone character is more often the end of an unknown word.
  if (end - at === 1 && before === STRANGE && role !== "preposition") return role === "verb" ? 1.1 : 1.4;
  if (role === "closer") return before === VERB ? 0.5 : 1.1;
  if (role === "verb" && before === STRANGE && endsPair(text, at) && isHiragana(text, at + 1)) return 2.5;
  if (!splitsLoanword(text, at)) return end - at === 1 && role === "noun" ? 1.05 : 1;
  return before !== STRANGE ? 2 : end - at >= LONG_LOANWORD && isKatakana(text, at - 3) ? 1.6 : 15;
}

/** Korean has spaces: particles and endings close a word, and nothing else follows them in it. */
function costInKorean({ role, english }: Word, before: Before, text: string, at: number, end: number): number {
  const endsWord = end === text.length || text[end] === " ";
  if (insideSyllable(text, at) && before !== VERB) return NEVER;
  if (role === "closer") return before === VERB ? 0.4 : 1.1;
  if (role === "particle") {
    if (english === "with" && HELPER_VERB.test(text.slice(end, end + 8))) return NEVER;
    const isDoubtful = before === STRANGE && afterOneSyllable(text, at) && !/^(topic|object|place)$/.test(english);
    return (
      (before === OPEN ? 1.2 : 0.7) + ((text[at - 1] === " " && end - at < 4) || !endsWord || isDoubtful ? 1.6 : 0)
    );
  }
  if (role === "adverb" && (!startsWord(text, at) || (!endsWord && end - at <= 3))) return 3;
  // A word of one syllable inside another is more often a part of it.
  if (role === "noun" && end - at <= 3 && before === STRANGE && !startsWord(text, at)) return 2.2;
  if (role === "verb")
    return (endsWord ? 1.5 : end - at <= 3 ? 1.35 : 1) + (afterOneSyllable(text, at) && text[at - 1] !== " " ? 0.5 : 0);
  return startsWord(text, at) || before === NOUN ? 1 : before === STRANGE ? 1.6 : 4;
}
