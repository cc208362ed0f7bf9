import type { SpacedLanguage, UnspacedLanguage, Word } from "./language.js";
import { lookUp } from "./look-up.js";
import { proseOf } from "./pieces.js";
import { segment } from "./segment.js";
import { CHINESE } from "./vocabulary/chinese.js";
import { FRENCH } from "./vocabulary/french.js";
import { GERMAN } from "./vocabulary/german.js";
import { JAPANESE } from "./vocabulary/japanese.js";
import { KOREAN } from "./vocabulary/korean.js";
import { PORTUGUESE } from "./vocabulary/portuguese.js";
import { SPANISH } from "./vocabulary/spanish.js";

const SPACED: SpacedLanguage[] = [SPANISH, PORTUGUESE, FRENCH, GERMAN];

const UNSPACED_LETTER = /[\u3041-\u30fa\u3400-\u9fff\uac00-\ud7a3]/g;
const ENGLISH_WORDS = new Set(
  `the and to of is are for with not be when if this that you it or must should never always from by all each before after
  instead only into we our your at any run don avoid prefer keep write`.split(/\s+/),
);

/** Signs of another language that can open an English order too. */
const SHARED_VERBS = new Set(["utilise", "utilize"]);

/** "ES", "OS" and "TODO" are English. */
const ACRONYM = /(?<!\p{L})[A-Z]{1,4}(?!\p{L})/gu;

let signs: Map<string, SpacedLanguage[]> | undefined;

/** Korean, Japanese or Chinese, unless the text is English that only mentions a word of them. */
export function unspacedLanguageOf(text: string): UnspacedLanguage | undefined {
  if (text.search(UNSPACED_LETTER) < 0) return undefined;
  const prose = proseOf(text);
  // A name with its translation in brackets.
  if (prose.replace(/\([^()]*\)/g, "").search(UNSPACED_LETTER) < 0 && /^[A-Za-z]/.test(prose)) return undefined;
  const letters = prose.match(UNSPACED_LETTER)?.length ?? 0;
  const english = plainWords(prose).filter((word) => ENGLISH_WORDS.has(word)).length;
  if (letters <= english * 4) return undefined;
  const language = scriptOf(prose, letters);
  // A gloss holds only the words that no vocabulary knows, and must not be glossed again.
  return /\b[a-z]{2}/.test(prose) && knownShare(segment(prose, language)) === 0 ? undefined : language;
}

function scriptOf(prose: string, letters: number): UnspacedLanguage {
  if (/[\uac00-\ud7a3]/.test(prose)) return KOREAN;
  if (/[\u3041-\u30fa]/.test(prose)) return JAPANESE;
  // A Japanese heading can be all Chinese characters.
  const chinese = letters > 12 ? 1 : knownShare(segment(prose, CHINESE));
  return chinese < 1 && knownShare(segment(prose, JAPANESE)) > chinese ? JAPANESE : CHINESE;
}

/** Common words nominate a language, and the share of the text that its vocabulary knows decides. */
export function spacedLanguageOf(text: string): SpacedLanguage | undefined {
  signs ??= signsOf(SPACED);
  const prose = proseOf(text);
  const votes = new Map<SpacedLanguage, number>();
  let english = 0;
  const vote = (language: SpacedLanguage) => votes.set(language, (votes.get(language) ?? 0) + 1);
  let previous = "";
  for (const word of plainWords(prose)) {
    if (ENGLISH_WORDS.has(word)) english++;
    (signs.get(word) ?? signs.get(`${previous}_${word}`))?.forEach(vote);
    previous = word;
  }
  if (/[^ -~]/.test(prose)) SPACED.filter(({ letters }) => letters.test(prose)).forEach(vote);
  let best: { language: SpacedLanguage; score: number } | undefined;
  for (const [language, count] of votes) {
    if (count <= english) continue;
    const words = lookUp(prose.replace(/[,.:;!?()]/g, " "), language);
    const share = knownShare(words);
    // Names may be all that follows the verb of an order: "Usa React Hook Form".
    const [first = ""] = plainWords(prose);
    const opensWithOrder =
      english === 0 && isOrder(words[0]) && !SHARED_VERBS.has(first) && signs.get(first)?.includes(language);
    // Spanish is first and wins ties: read as Portuguese, its "no" would be a place.
    const score = count + share * 3 - SPACED.indexOf(language) / 4;
    if ((opensWithOrder || share >= (count > 1 ? 0.4 : 0.6) || count > 2 + english * 2) && score > (best?.score ?? -1))
      best = { language, score };
  }
  return best?.language;
}

const isOrder = (word: Word | undefined) => word?.role === "verb" && word.english !== "be" && word.english !== "exist";

/** Words that stand alone: not the parts of a path or a name. */
const plainWords = (prose: string) =>
  prose
    .replace(ACRONYM, " ")
    .toLowerCase()
    .split(/[\s,;:!?()¿¡'’]+|\.(?!\S)/);

function signsOf(languages: SpacedLanguage[]): Map<string, SpacedLanguage[]> {
  const table = new Map<string, SpacedLanguage[]>();
  for (const language of languages) {
    for (const sign of language.signs.split(/\s+/)) table.set(sign, [...(table.get(sign) ?? []), language]);
  }
  return table;
}

function knownShare(words: Word[]): number {
  const native = words.filter(({ role }) => role !== "literal" && role !== "comma");
  return native.filter(({ role }) => role !== "unknown").length / Math.max(1, native.length);
}
