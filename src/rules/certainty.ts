import type { Claim } from "./claim.js";
import type { Clause } from "./clauses.js";
import { isAround, isChosen } from "./evidence/side.js";
import { spellAlike } from "./spelling.js";
import { jobsOf } from "./topics.js";
import { hasCue, type Word } from "./words.js";

// What narrows a rule stands this close behind it.
const NEXT_SENTENCES = 300;

/** Whether nothing in or around two opposite claims could set them apart. Only such a pair may block a merge. */
export function areBeyondDoubt(a: Claim, b: Claim): boolean {
  const isUnconditional = ({ clause }: Claim) => !hasCue(clause.statement.words, "condition");
  const holdAlike = (isUnconditional(a) && isUnconditional(b)) || areMirrored(a, b);
  const isOneJob = a.family.endsWith("package manager") || !haveOwnWords(a, b);
  return holdAlike && isOneJob && isPlainOrder(a) && isPlainOrder(b) && sameSetting(a, b) && spellAlike(a, b);
}

/** "Always" and "never" before the very same words: a condition that both have is no way out. */
function areMirrored(a: Claim, b: Claim): boolean {
  const [first, second] = [a, b].map(
    ({ clause }) => /^(?:always|never) (.*?)[.!]?$/is.exec(clause.statement.text)?.[1],
  );
  return first !== undefined && first === second;
}

/** An order that stands by itself, with no condition, no frame and no step before it. */
function isPlainOrder({ clause }: Claim): boolean {
  const { frame, block, earlier, words } = clause.statement;
  if (
    frame ||
    clause.statement.glossed ||
    block.kind !== "paragraph" ||
    block.quoted ||
    block.leadIns.some(({ item }) => item) ||
    hasCue(words, "prefer", "except") ||
    words.some(({ text }) => text === "will")
  )
    return false;
  return (
    (clause.mood === "order" || clause.mood === "entry") &&
    !clause.approval &&
    !earlier.length &&
    !followsOtherClause(clause) &&
    !isNarrowedBeside(clause) &&
    clause.words.length <= 16
  );
}

/** The "never squash" of "release PRs get a merge commit; never squash them" holds for what stands before it. */
function followsOtherClause({ statement, words, circumstances, isContrast }: Clause): boolean {
  const own = new Set([...words, ...circumstances].map(({ tokens }) => tokens));
  const start = statement.words.findIndex(({ tokens }) => tokens === words[0]?.tokens);
  const isNoTool = (word: Word) => !!word.term && !own.has(word.tokens) && !jobsOf(word.tokens).size;
  return !isContrast && statement.words.slice(0, Math.max(start, 0)).some(isNoTool);
}

/** An opener, a bracket or a "... only" in the next sentence can narrow an order in words that have no term. */
function isNarrowedBeside({ statement: { block, text }, circumstances, asides, words }: Clause): boolean {
  const hasOpener = circumstances.some(({ role, cue }) => cue === "preposition" && role !== "label" && role !== "for");
  const rest = block.text.slice(block.text.indexOf(text) + text.length).slice(0, NEXT_SENTENCES);
  return (
    hasOpener ||
    asides.some((word) => !word.cue && /\p{L}/u.test(word.text) && !jobsOf(word.tokens).size) ||
    words.some(({ role, literal }) => role === "given" && !literal) ||
    /^\s*\(|\b(?:appl(?:y|ies)|[Ss]cope|was|no longer|only for|only in|only to)\b|\b(?:only|alone)\W*$/.test(rest)
  );
}

/** "Server data" and "UI state" both name the job of a state library, and are two jobs all the same. */
function haveOwnWords(a: Claim, b: Claim): boolean {
  const hasOwn = (claim: Claim, other: Claim) =>
    claim.clause.statement.words.some(
      (word, at) =>
        (word.verb ? at > 0 && !!word.tokens[0]?.capital : !!word.term) &&
        !isChosen(word, claim) &&
        !jobsOf(word.tokens).size &&
        !isAround(word, other),
    );
  return hasOwn(a, b) && hasOwn(b, a);
}

function sameSetting(a: Claim, b: Claim): boolean {
  const [first, second] = [a, b].map(({ clause, setting }) => {
    const titles = setting.isUnderSubject ? clause.statement.titles.flat().map(({ text }) => text) : [];
    const axes = [...setting.axes].flatMap(([axis, values]) => (axis === "language" ? [] : [...values]));
    return [...titles, ...axes.sort(), ...setting.paths].join("\0");
  });
  return first === second;
}
