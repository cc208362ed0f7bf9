import { lazily } from "../../text/lazily.js";
import { SETTING_WORDS } from "../lists/english.js";
import { termsAmong, termsOf, type Word } from "../prose/words.js";

const settingTerms = lazily(() => new Set(termsOf(SETTING_WORDS)));

/** The terms that say what is being set, without those that only say that it is. */
export function subjectAmong(words: readonly Word[]): string[] {
  return termsAmong(words).filter((term) => !settingTerms().has(term));
}
