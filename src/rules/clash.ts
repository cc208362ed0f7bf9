import { actsClash } from "./act-clash.js";
import { assignmentsClash } from "./assignment-clash.js";
import { choicesClash } from "./choice-clash.js";
import type { Claim, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { isAround, isChosen } from "./evidence/side.js";
import { holdAtOtherMoments } from "./moments.js";
import { ownWords } from "./qualifiers.js";
import { quantitiesClash } from "./quantity-clash.js";
import { areApart, areDisjoint } from "./setting.js";
import type { Statement } from "./statements.js";
import { jobsOf } from "./topics.js";
import { TOOLS } from "./vocabulary/tools.js";
import { hasCue, type Word } from "./words.js";

/** How surely two claims cannot both be obeyed, supposing that their files apply together. */
export function clashOf(a: Claim, b: Claim): Grade | undefined {
  if (areOnePassage(a.clause.statement, b.clause.statement) || areApart(a.setting, b.setting)) return undefined;
  const grade = bodiesClash(a, b);
  if (!grade || holdAtOtherMoments(a, b) || a.clause.statement.text === b.clause.statement.text) return undefined;
  // "Run it on port 8000" is about whatever its heading names.
  const leansOnTitle = ({ clause }: Claim) => hasCue(clause.words, "pronoun");
  if (areDisjoint(a.setting.title, b.setting.title) && leansOnTitle(a) && leansOnTitle(b)) return undefined;
  if (
    a.kind === "act" &&
    areDisjoint(a.setting.label, b.setting.label) &&
    [a, b].every(({ qualifiers }) => qualifiers.every(({ role }) => role !== "label"))
  )
    return undefined;
  if (a.kind !== "act" && !(a.family in TOOLS) && grade !== "direct" && (isSpecialCase(a, b) || isSpecialCase(b, a)))
    return undefined;
  if (a.clause.soft || b.clause.soft) return grade === "loose" ? undefined : "loose";
  if (grade !== "certain") return grade;
  const isUnconditional = ({ clause }: Claim) => !hasCue(clause.statement.words, "condition");
  const holdAlike = (isUnconditional(a) && isUnconditional(b)) || areMirrored(a, b);
  return holdAlike && isPlainOrder(a) && isPlainOrder(b) && sameSetting(a, b) && !haveOwnWords(a, b) ? grade : "direct";
}

function areOnePassage(a: Statement, b: Statement): boolean {
  return (
    a.block === b.block &&
    (a.block.kind !== "paragraph" || a.line === b.line || a.earlier.length + b.earlier.length > 0)
  );
}

/** "Always" and "never" before the very same words: a condition that both have is no way out. */
function areMirrored(a: Claim, b: Claim): boolean {
  const [first, second] = [a, b].map(
    ({ clause }) => /^(?:always|never) (.*?)[.!]?$/is.exec(clause.statement.text)?.[1],
  );
  return first !== undefined && first === second;
}

function bodiesClash(a: Claim, b: Claim): Grade | undefined {
  if (a.kind === "choice" && b.kind === "choice") return choicesClash(a, b);
  if (a.kind === "quantity" && b.kind === "quantity") return quantitiesClash(a, b);
  if (a.kind === "assignment" && b.kind === "assignment") return assignmentsClash(a, b);
  return a.kind === "act" && b.kind === "act" ? actsClash(a, b) : undefined;
}

/** "The importer runs on Ruby 3.3" reports on one thing, and a default that does not insist leaves room for it. */
function isSpecialCase(claim: Claim, other: Claim): boolean {
  const { mood, universal, strong } = claim.clause;
  const insists = other.clause.universal || other.clause.strong;
  return (
    mood === "statement" &&
    !universal &&
    !strong &&
    !insists &&
    ownWords(claim, other).some(({ role }) => role === "subject")
  );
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
  const rest = block.text.slice(block.text.indexOf(text) + text.length);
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
