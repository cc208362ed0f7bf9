import { stemmer } from "stemmer";
import { mentions } from "./phrase-table.js";
import {
  APPROVING_NOUNS,
  APPROVING_VERBS,
  DELEGATES,
  ERROR_WORDS,
  RULE_WORDS,
  WAITING_WORDS,
} from "./vocabulary/grammar.js";
import type { Phrases } from "./vocabulary/topic.js";
import { NOUN_LIKE_VERBS } from "./vocabulary/verbs.js";
import type { Word } from "./words.js";

/** A word, with the words before and after it. */
type Sense = (word: Word, before: readonly Word[], after: readonly Word[]) => Partial<Word> | false;

const holds = (words: readonly Word[], phrases: Phrases) =>
  mentions(
    words.flatMap(({ tokens }) => tokens),
    phrases,
  );
const is = (word: Word, phrases: Phrases) => !word.literal && mentions(word.tokens, phrases);
const asCue = (cue: Word["cue"]) => ({ cue, term: "", verb: undefined, isPractice: false, inverted: false });

const SENSES: Sense[] = [
  // "Stop writing to it" is a ban.
  ({ text }, _, [next]) => /^stop(?:ped)?$/.test(text) && !!next?.verb && next.text.endsWith("ing") && asCue("not"),
  // What is thrown is no exception to a rule.
  ({ cue, text }, before, after) =>
    cue === "carveOut" &&
    text.startsWith("exception") &&
    !(after[0]?.text === "to" && holds(after.slice(0, 6), RULE_WORDS)) &&
    holds([...before, ...after], ERROR_WORDS) && { cue: undefined, term: "exception" },
  // Styles and methods are overridden too.
  ({ cue, text }, before, after) =>
    cue === "carveOut" &&
    text.startsWith("overrid") &&
    after.length > 1 &&
    !/^(?::|for)$/.test(after[0]?.text ?? "") &&
    !holds([...before, ...after], RULE_WORDS) && { cue: undefined, term: "override", verb: "full" },
  // A program falls back to a default, where a rule falls back to a second tool.
  ({ cue, text }, _, after) =>
    cue === "carveOut" &&
    /^falls? back/.test(text) &&
    after.slice(0, 3).some((word) => /default|^\d/.test(word.text)) && {
      cue: undefined,
      term: "fallback",
      verb: "full",
    },
  // "No exceptions are thrown" and "throw no exceptions" are bans, not emphasis.
  ({ text }, before, after) =>
    text === "no exceptions" &&
    holds(
      [...before.slice(-1), ...(/^\p{L}/u.test(after[0]?.text ?? "") ? after.slice(0, 3) : [])],
      "throw, thrown, raise",
    ) &&
    asCue("not"),
  // "Comments must be clear" and "clear and short names" take nothing away.
  ({ text }, before, [next]) =>
    text === "clear" &&
    (/^(?:and|[,.]|)$/.test(next?.text ?? "") ||
      before.slice(-1).some((word) => word.verb || /^(?:be|is|are|an?|with)$/.test(word.text))) && {
      verb: undefined,
    },
  // "Reserved for maintainers" bans the deed.
  ({ text }, _, after) => text === "reserved for" && holds(after.slice(0, 4), DELEGATES) && asCue("banned"),
  // "Everything but Makefiles".
  ({ text }, before, [next]) =>
    text === "but" &&
    before.at(-1)?.text !== "," &&
    before.slice(-4).some(({ cue }) => cue === "every") &&
    (!next?.cue || next.cue === "determiner") &&
    asCue("except"),
  // "Approve the PR" asks nobody.
  ({ text }, before) =>
    text === "approve" &&
    before.slice(-1).every(({ cue, text }) => cue === "not" || cue === "modal" || text === "may") && {
      cue: undefined,
      term: "approve",
      verb: "full",
    },
  // "Needs the lead's sign-off" and "until I confirm". A commit's sign-off is a line in its message.
  (word, before, after) =>
    ((is(word, APPROVING_NOUNS) && !holds([...before, ...after], "commit")) ||
      (is(word, APPROVING_VERBS) && holds(before.slice(-3), `${DELEGATES}, user, owner`))) &&
    holds([...before.slice(-6), ...after.slice(0, 1)], WAITING_WORDS) &&
    asCue("approval"),
  // "Model weights", "author tags".
  (word, before) =>
    word.verb === "light" &&
    before.length > 0 &&
    !/(?:ed|ing)$/.test(word.text) &&
    !/^(?:modal|always|reader)$/.test(before.at(-1)?.cue ?? "") &&
    !/^(?:not|never|to|,|:)$/.test(before.at(-1)?.text ?? "") &&
    is(word, NOUN_LIKE_VERBS) && { term: stemmer(word.text), verb: undefined },
];

/** Gives the words with several meanings the one that their neighbours call for. */
export function settleSenses(words: readonly Word[]): void {
  words.forEach((word, at) => {
    if (!mayDiffer(word)) return;
    const [before, after] = [words.slice(0, at), words.slice(at + 1)];
    for (const sense of SENSES) Object.assign(word, sense(word, before, after));
  });
}

function mayDiffer(word: Word): boolean {
  if (word.literal) return false;
  if (word.cue) return word.cue === "carveOut" || word.cue === "approval" || /^(?:but|no exceptions)$/.test(word.text);
  return /^stop|^clear$/.test(word.text) || is(word, AMBIGUOUS);
}

const AMBIGUOUS = [APPROVING_NOUNS, APPROVING_VERBS, NOUN_LIKE_VERBS].join(", ");
