import { isWithin } from "../../text/paths.js";
import { type Claim, isFirm, isPrescriptive } from "../claims/claim.js";
import { areDisjoint } from "../claims/scope.js";
import { frameOf } from "../prose/frames.js";
import { hasCue } from "../prose/words.js";
import { areOpposed } from "./opposition.js";
import { claimOneJob, covers } from "./overlap.js";
import {
  areNeighbours,
  hasOwnSubject,
  haveOwnLabels,
  haveParallelTitles,
  holdsEverywhere,
  outweighTitles,
} from "./titles.js";

/**
 * How sure a clash is, the surest first. certain: two plain, unconditional orders exclude each other. direct: the two
 * cover the same ground. partial: one has words that the other lacks.
 */
export const GRADES = ["certain", "direct", "partial"] as const;

// What follows a rule can take part of it back: "I only mean the contracts", "Short ones are fine".
const SOFTENS = /\b(?:only|just|fine|ok|okay|allowed|welcome|but|however|mean|no longer|ignore|appl(?:y|ies))\b/i;
const REST_OF_PARAGRAPH = 200;

export type Grade = (typeof GRADES)[number];

/** How surely two claims of one family cannot both be obeyed, supposing that their files apply together. */
export function clashOf(a: Claim, b: Claim): Grade | undefined {
  const areOneSentence = a.statement.text === b.statement.text && a.statement.frame === b.statement.frame;
  if (areOneSentence || !areOpposed(a, b) || haveOtherScopes(a, b)) return undefined;
  if (areNeighbours(a, b) && haveOwnLabels(a, b)) return undefined;
  const [titledA, titledB] = [hasOwnSubject(a, b), hasOwnSubject(b, a)];
  if ((titledA || titledB) && haveParallelTitles(a, b)) return undefined;

  const [wordedA, wordedB] = [hasOwnTerms(a, b), hasOwnTerms(b, a)];
  if (wordedA || wordedB) {
    if ((titledA && (titledB || wordedB)) || (titledB && wordedA)) return undefined;
    // Whoever wrote one of two neighbours saw the other, and meant what sets them apart.
    if (areNeighbours(a, b) && a.kind !== "order") return undefined;
    const overlap = wordedA && wordedB ? claimOneJob(a, b) : wordedA ? covers(b, a) : covers(a, b);
    return overlap ? "partial" : undefined;
  }
  if (titledA && titledB) return outweighTitles(a, b) ? "direct" : undefined;
  // A section can depart from a default, but not from an "always".
  const [titled, general] = titledA ? [a, b] : [b, a];
  const mayDepart = (titledA || titledB) && (titled.scope.namesPart || !holdsEverywhere(general));
  return !mayDepart && isPlain(a, b) && isPlain(b, a) ? "certain" : "direct";
}

function haveOtherScopes({ scope: a }: Claim, { scope: b }: Claim): boolean {
  if ([...a.axes].some(([axis, values]) => areDisjoint(values, b.axes.get(axis)))) return true;
  const sharePath = a.paths.some((one) => b.paths.some((other) => isWithin(one, other) || isWithin(other, one)));
  return a.paths.length > 0 && b.paths.length > 0 && !sharePath;
}

function hasOwnTerms(claim: Claim, other: Claim): boolean {
  const termsOf = (one: Claim) => (one.kind === "order" ? [...one.action, ...one.terms] : one.terms);
  return termsOf(claim).some((term) => !termsOf(other).includes(term) && !other.scope.subject.has(term));
}

/** Whether it is an outright order, with no limit that the other lacks. */
function isPlain(claim: Claim, other: Claim): boolean {
  const { clause, scope, isConditional, statement, sentence } = claim;
  const isNarrower =
    [...scope.axes.keys()].some((axis) => axis !== "language" && axis !== "project" && !other.scope.axes.has(axis)) ||
    scope.paths.length > other.scope.paths.length ||
    (isConditional && !other.isConditional);
  if (isNarrower || hasCue(sentence, "prefer", "hedge") || statement.block.quoted) return false;
  if (SOFTENS.test(statement.block.text.slice(statement.end, statement.end + REST_OF_PARAGRAPH))) return false;
  // Under "What not to do", a paragraph may be the mistake or its remedy.
  if (!statement.frame && !clause.negated && frameOf(statement.titles)) return false;
  // Further columns may limit a row, and "`make lint` - run ESLint" describes a command.
  const isDescription = sentence[0]?.kind === "code" && clause.words[0] !== sentence[0];
  if ((statement.block.cells?.length ?? 0) > 2 || isDescription) return false;
  if (claim.kind === "choice") return !claim.isCommand && isPrescriptive(claim) && !hasCue(clause.words, "pronoun");
  // One command may well run the other.
  if (claim.kind === "assignment") return false;
  // A bare count may be a step's or an example's.
  if (claim.topic === "quantity count" && claim.side.startsWith("exact")) return false;
  // The newer of two oldest versions satisfies both.
  if (claim.kind === "value") return !(claim.isVersion && [claim, other].every(({ side }) => side.startsWith("min")));
  // A step of a procedure holds at its own moment, and a part of a sentence in that sentence's case.
  const standsAlone = clause.words.length === sentence.length && !clause.label.length && !statement.block.item?.ordered;
  const isMirror = other.kind === "order" && claim.action.join() === other.action.join() && !clause.isContrast;
  return isMirror && (isFirm(claim) || standsAlone);
}
