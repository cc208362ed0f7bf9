import { stemmer } from "stemmer";
import { antecedentOf, pointsBack } from "./antecedent.js";
import { isPassedOver } from "./choice-wording.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { hasOnlyVerdict, removalIn } from "./polarity.js";
import { nounAfter } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { isPath } from "./tokens.js";
import { DELEGATES } from "./vocabulary/grammar.js";
import { ASKING_WORDS, KEEPING_WORDS, LASTING_WORDS, STRIPPING_VERBS } from "./vocabulary/verbs.js";
import { isDistinct, termsIn, wordsOf } from "./words.js";

/** One way to read what a clause does, and to what. */
export interface Deed {
  words: Placed[];
  /** The clause says the opposite of these words, as "omit comments" does of "comments". */
  isReversed: boolean;
  /** It is not the plainest reading. */
  isImplied?: boolean;
}

/** The plain reading first. "Skip the test" is also for skipping, and "strip the outputs" also for deleting. */
export function deedsOf(clause: Clause): Deed[] {
  const things = thingsOf(clause);
  if (!things.length) return [];
  const plain = plainDeed(things, clause);
  return [plain, ...impliedDeeds(things, plain, clause).map((deed) => ({ ...deed, isImplied: true }))];
}

/** The words that say something about the deed, and not about who does it or who is asked. */
export function meaningful(words: readonly Placed[], clause: Clause): Placed[] {
  const isActor = (word: Placed) =>
    (clause.negated &&
      /^(?:subject|to|with|for)$/.test(word.role) &&
      clause.isLeftToOthers &&
      mentions(word.tokens, DELEGATES)) ||
    (/^(?:subject|to|with)$/.test(word.role) && /^(?:i|humans?|maintainers?|user|person)$/.test(word.text));
  return words.filter(
    (word) =>
      word.term &&
      !isActor(word) &&
      !isPassedOver(word, clause) &&
      !(clause.approval && word.role !== "verb" && termsIn(ASKING_WORDS).has(word.term)),
  );
}

function thingsOf(clause: Clause): Placed[] {
  const { words, circumstances } = clause;
  const endsOnThis = words.some(
    ({ text }, at) => /^(?:this|that|these|those)$/.test(text) && !/\p{L}/u.test(words[at + 1]?.text ?? ""),
  );
  if (endsOnThis && !pointsBack(clause)) return [];
  const said = meaningful(
    hasOnlyVerdict(clause) ? circumstances.filter(({ role }) => role === "label") : words,
    clause,
  );
  // The noun of "the `total` column" only says what the name names.
  const isGloss = (word: Placed) => {
    const before = words[words.indexOf(word) - 1];
    const isPlain = !isDistinct(word) && !word.inverted && word.tokens.length === 1;
    return !!before?.literal && before.role === word.role && isPlain && !nounAfter(word, clause);
  };
  return [...said.filter((word) => !isGloss(word)), ...(pointsBack(clause) ? antecedentOf(clause) : [])];
}

function plainDeed(things: Placed[], clause: Clause): Deed {
  const { words, verb } = clause;
  const others = things.filter((word) => word !== verb);
  if (verb?.text === "leave" && words.some(({ text }) => text === "alone"))
    return { words: [{ ...verb, term: "edit" }, ...things], isReversed: true };
  // "Check it into git" has one verb in two places.
  if (
    verb?.text === "check" &&
    words.some(({ text, term }, at) => term === "commit" || isCheckingIn(text, words[at + 1]))
  ) {
    const rest = others.filter(({ term }) => term !== "commit" && term !== "repository");
    return { words: [{ ...verb, term: "commit" }, ...rest], isReversed: false };
  }
  // To touch a class is to use it.
  const isCode = ({ literal }: Placed) =>
    !!literal && /^[A-Z]|\(|^\w+\.\w+$/.test(literal) && !isPath(literal.toLowerCase());
  if (verb?.text === "touch" && things.some(isCode)) return { words: others, isReversed: false };

  const removal = removalIn(clause);
  const opposite = things.find((word) => isOpposite(word, clause));
  if (!opposite) {
    const removesPractice = verb?.term === "delete" && things.some(({ isPractice }) => isPractice);
    return {
      words: removesPractice ? others : things.filter((word) => word !== removal),
      isReversed: removesPractice || !!removal,
    };
  }
  // "Stay out of `ui/`" bans an edit, while "tokens stay out of the logs" says where they must not be.
  if (opposite.text === "stay out of" && words[words.indexOf(opposite) - 1]?.term)
    return { words: things.filter((word) => word !== opposite), isReversed: true };
  // "Treat `ui/` as read-only vendor code" bans editing `ui/`, whatever else it says.
  const targets = things.filter(
    (word) => word === opposite || (word !== verb && /^(?:subject|object|in)$/.test(word.role)),
  );
  return { words: targets, isReversed: !removal };
}

function isCheckingIn(text: string, next: Placed | undefined): boolean {
  return text === "into" || (text === "in" && (!next || (!!next.cue === (next.cue !== "determiner") && !next.term)));
}

/** "Read-only" turns a rule round in "`ui/` is read-only", and only picks things out in "read-only queries". */
function isOpposite(word: Placed, clause: Clause): boolean {
  const picksOut = word.role !== "as" && !/ off?$/.test(word.text) && !!nounAfter(word, clause)?.term;
  // "Compare the reports, then proceed" has nothing against the comparison.
  const isNextStep = word !== clause.verb && clause.words[clause.words.indexOf(word) - 1]?.text === "then";
  return word.inverted && !isNextStep && !(picksOut && /^(?:edit|commit)$/.test(word.term));
}

function impliedDeeds(things: Placed[], plain: Deed, clause: Clause): Deed[] {
  const { verb, words, approval } = clause;
  const deeds: Deed[] = [];
  const removal = removalIn(clause);
  const nouns = things.filter((word) => word !== verb && word !== removal && !mentions(word.tokens, LASTING_WORDS));
  const asVerb = (word: Placed, term: string) => [{ ...word, term, role: "verb" }, ...nouns];
  if (removal && nouns.length) {
    const term = mentions(removal.tokens, STRIPPING_VERBS) ? "delete" : "skip";
    deeds.push({ words: asVerb(removal, term), isReversed: false });
  } else if (verb?.term === "delete" && nouns.length && !approval) {
    deeds.push(plain.isReversed ? { words: things, isReversed: false } : { words: nouns, isReversed: true });
  } else if (verb && !approval && mentions(verb.tokens, KEEPING_WORDS) && !plain.isReversed && keeps(nouns, words)) {
    deeds.push({ words: asVerb(verb, "delete"), isReversed: true });
  }
  // "Query it read-only" still asks for the query.
  if (
    things.some((word) => isOpposite(word, clause) && word !== verb) &&
    verb?.term &&
    !verb.inverted &&
    !removal &&
    !clause.negated
  )
    deeds.push({ words: things.filter(({ inverted }) => !inverted), isReversed: false });
  // "Commits must be unsigned".
  const undone = things.find(
    (word) => /^un[a-z]{3,}ed$/.test(word.text) && !word.inverted && !nounAfter(word, clause)?.term,
  );
  if (undone) {
    const root = undone.text.slice(2);
    const done = { ...undone, text: root, tokens: [...undone.tokens], term: wordsOf(root)[0]?.term || stemmer(root) };
    deeds.push({ words: things.map((word) => (word === undone ? done : word)), isReversed: !plain.isReversed });
  }
  return deeds;
}

/** "Keep the outputs" bans a deletion, and "keep functions small" does not. */
function keeps(nouns: readonly Placed[], words: readonly Placed[]): boolean {
  const objects = nouns.filter(({ role }) => role === "object");
  return (
    words.some(({ tokens }) => mentions(tokens, LASTING_WORDS)) ||
    words.some(({ role, text }) => role === "verb" && /^(?:preserve|retain|kept)/.test(text)) ||
    /[^s]s$/.test(objects.at(-1)?.text ?? "") ||
    (objects.length > 0 && words.some(({ text }) => /^(?:its|their|every)$/.test(text)))
  );
}
