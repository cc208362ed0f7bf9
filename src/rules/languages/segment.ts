import { isNumber, type UnspacedLanguage, type Word, wordsOf } from "./language.js";
import { type Before, costOf, costOfUnknown, isHan, NOUN, OPEN, STRANGE, UNKNOWN_PAIR, VERB } from "./segment-costs.js";

/** Spellings with their words, by their first two letters. */
type Index = Map<string, [spelling: string, word: Word][]>;

interface Step {
  cost: number;
  from?: Step;
  word?: Word;
}

const SCRIPT = "\\u1100-\\u11ff\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7a3";
const RUN = new RegExp(`([${SCRIPT}]+(?: [${SCRIPT}]+)*)|([、・·])|[^${SCRIPT}、・·\\s【】《》〜]+`, "g");
/** Git's verbs are often left in English. */
const BORROWED_VERB =
  /^(commit|push|pull|merge|rebase|squash|amend|revert|stash|import|export|mock|throw|catch|return|deploy|build|lint|review|force-push|squash-merge|cherry-pick)$/i;
const TWO_WORD_VERB = /\b(force|squash|cherry) (?=push|merge|pick)/gi;

const indexes = new Map<UnspacedLanguage, Index>();

/** Splits text that has no spaces, or has particles on its words, into the cheapest run of known words. */
export function segment(text: string, language: UnspacedLanguage): Word[] {
  const words: Word[] = [];
  for (const [run, native, comma] of text.replace(TWO_WORD_VERB, "$1-").matchAll(RUN)) {
    if (native) words.push(...cheapestPath(language.fold(native), indexOf(language), isNumber(words.at(-1))));
    else if (comma === "、") words.push({ role: language.hasListComma ? "conjunction" : "comma", english: "," });
    else if (comma) words.push({ role: "conjunction", english: "and" });
    else if (/^(NG|×)$/.test(run) || (run === "X" && words.at(-1)?.role === "action"))
      words.push({ role: "mood", english: "not" });
    else if (run === "OK") words.push({ role: "mood", english: "may" });
    else if (BORROWED_VERB.test(run)) words.push({ role: "action", english: run.toLowerCase() });
    else words.push({ role: "literal", english: run });
  }
  return words;
}

function indexOf(language: UnspacedLanguage): Index {
  let index = indexes.get(language);
  if (index) return index;
  index = new Map();
  for (const [spelling, word] of wordsOf(language, language.fold)) {
    const joined = spelling.replaceAll(" ", "");
    for (const form of word.role === "verb" ? language.stems(joined) : [joined]) {
      const key = form.slice(0, 2);
      if (!index.get(key)?.push([form, word])) index.set(key, [[form, word]]);
    }
  }
  indexes.set(language, index);
  return index;
}

function cheapestPath(text: string, index: Index, afterNumber: boolean): Word[] {
  const best: (Step | undefined)[] = [];
  const reach = (at: number, before: Before, step: Step) => {
    if (step.cost < (best[at * 4 + before]?.cost ?? Number.POSITIVE_INFINITY)) best[at * 4 + before] = step;
  };
  // A run starts after a code span or a Latin name as often as not, and those take particles.
  reach(0, NOUN, { cost: 0 });
  for (let at = 0; at < text.length; at++) {
    const matches = matchesAt(text, at, index);
    const letter = text.charAt(at);
    for (const before of [OPEN, NOUN, VERB, STRANGE] as const) {
      const from = best[at * 4 + before];
      if (!from) continue;
      if (letter === " ") {
        reach(at + 1, before === STRANGE ? NOUN : before, { cost: from.cost, from, word: GAP });
        continue;
      }
      for (const [end, word] of matches) {
        const counts = word.role === "counter" && afterNumber && at === 0;
        const cost = from.cost + (counts ? 0.3 / (end - at) : costOf(word, before, text, at, end));
        reach(end, leaves(word), { cost, from, word });
      }
      const cost = from.cost + costOfUnknown(before, text, at);
      reach(at + 1, STRANGE, { cost, from, word: { role: "unknown", english: letter } });
      if (before !== STRANGE && isHan(text, at) && isHan(text, at + 1)) {
        const word: Word = { role: "unknown", english: text.slice(at, at + 2) };
        reach(at + 2, STRANGE, { cost: from.cost + UNKNOWN_PAIR, from, word });
      }
    }
  }
  const ends = best.slice(text.length * 4).filter((step) => step !== undefined);
  return wordsAlong(ends.sort((a, b) => a.cost - b.cost)[0]);
}

const GAP: Word = { role: "noun", english: "" };

/** Korean is spaced loosely, so a word may have a space anywhere in it. */
function matchesAt(text: string, start: number, index: Index): [end: number, word: Word][] {
  const first = text.charAt(start);
  const second = text[start + 1] === " " ? text[start + 2] : text[start + 1];
  const matches: [number, Word][] = [];
  for (const key of second ? [first, first + second] : [first]) {
    for (const [spelling, word] of index.get(key) ?? []) {
      let at = start;
      let matched = 0;
      for (; matched < spelling.length; matched++, at++) {
        if (text[at] === " ") at++;
        if (text[at] !== spelling[matched]) break;
      }
      if (matched === spelling.length) matches.push([at, word]);
    }
  }
  return matches;
}

function leaves({ role }: Word): Before {
  if (role === "verb" || role === "ending") return VERB;
  return role === "particle" || role === "closer" ? OPEN : NOUN;
}

function wordsAlong(last: Step | undefined): Word[] {
  const steps: Word[] = [];
  for (let step = last; step?.word; step = step.from) steps.push(step.word);
  const words: Word[] = [];
  for (const word of steps.reverse()) {
    const previous = words.at(-1);
    if (word.role === "unknown" && previous?.role === "unknown") previous.english += word.english;
    else words.push({ ...word });
  }
  for (const word of words) if (word.role === "unknown") word.english = word.english.normalize("NFC");
  return words.filter((word) => word.english !== "" || word.role === "ending" || word.role === "particle");
}
