import { LRUCache } from "lru-cache";
import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";
import { actsIn } from "./acts.js";
import { assignmentsIn } from "./assignments.js";
import { choicesIn } from "./choices.js";
import type { Claim } from "./claim.js";
import { type Clause, clausesOf } from "./clauses.js";
import { movedClaims, readingKeyOf } from "./moved-claims.js";
import { quantitiesIn } from "./quantities.js";
import { type Statement, statementsOf } from "./statements.js";
import { hasCue, termsOf, type Word } from "./words.js";

interface Reading {
  claims: Claim[];
  /** The terms of its statements, once for each statement that holds them. */
  terms: string[];
}

// By block, so that two versions of a file share the reading of all that did not change.
const readings = new LRUCache<string, Reading>({ maxSize: 150_000, sizeCalculation: (_, key) => key.length });

function readingOf(block: Block): Reading {
  const key = readingKeyOf(block);
  const known = readings.get(key);
  if (known) return known;
  const statements = statementsOf(block);
  const isOnePassage = block.kind === "row" || statements.some(({ earlier }) => earlier.length);
  const paragraphs = isOnePassage ? [statements] : statements.map((statement) => [statement]);
  const reading = {
    claims: paragraphs.flatMap(claimsOfParagraph),
    terms: statements.flatMap(({ words }) => [...termsOf(words)]),
  };
  readings.set(key, reading);
  return reading;
}

// A block keeps its first reading, since the claims of one paragraph know each other by identity.
const placedReadings = new WeakMap<Block, Reading>();

function placedReadingOf(block: Block): Reading {
  const known = placedReadings.get(block);
  if (known) return known;
  const reading = readingOf(block);
  const isOwn = reading.claims.every(({ clause }) => clause.statement.block === block);
  const placed = isOwn ? reading : { ...reading, claims: movedClaims(reading.claims, block) };
  placedReadings.set(block, placed);
  return placed;
}

/** For each term, the number of a file's statements that hold it. */
export const termCountsOf = perBlob((blob): ReadonlyMap<string, number> => {
  const counts = new Map<string, number>();
  for (const block of documentOf(blob).blocks)
    for (const term of placedReadingOf(block).terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
});

/** What a block tells an agent to do and not to do. Mentions, examples, history and rules with exceptions are left out. */
export function claimsIn(block: Block): Claim[] {
  return placedReadingOf(block).claims;
}

// A block with more claims than this is a list without bullets, whose rules say nothing about each other.
const MAX_CLAIMS_BESIDE = 40;

/** The claims of a claim's paragraph. */
export function claimsBeside({ clause: { statement } }: Claim): readonly Claim[] {
  const claims = claimsIn(statement.block);
  return claims.length > MAX_CLAIMS_BESIDE ? [] : claims;
}

export const claimsOf = perBlob((blob): Claim[] => documentOf(blob).blocks.flatMap(claimsIn));

function claimsOfParagraph(statements: readonly Statement[]): Claim[] {
  if (statements.some(({ words, titles }) => carvesOut(words) || carvesOut(titles[0] ?? []))) return [];
  const clauses = statements.flatMap(clausesOf);
  // "Avoid it; use it only when ..." is a rule with an exception.
  if (
    clauses.some(
      ({ exclusive, conditional, negated, approval }) => exclusive && conditional && !negated && !approval,
    ) &&
    clauses.some(({ negated }) => negated)
  )
    return [];
  shareApproval(clauses);
  const closed = clauses.flatMap((clause) => [...choicesIn(clause), ...quantitiesIn(clause), ...assignmentsIn(clause)]);
  return [...closed, ...clauses.flatMap(actsIn)];
}

/** "Even in an emergency" does not. */
function carvesOut(words: readonly Word[]): boolean {
  return words.some(
    ({ cue }, index) =>
      cue === "carveOut" &&
      !/^\d/.test(words[index + 1]?.text ?? "") &&
      !words.slice(Math.max(index - 2, 0), index).some(({ text }) => /^(?:even|no)\b/.test(text)),
  );
}

/** A bare "ask first" or "no need to ask" speaks for the rest of its paragraph. */
function shareApproval(clauses: readonly Clause[]): void {
  const bare = clauses.find(
    ({ words, conditional }) =>
      hasCue(words, "approval") && !conditional && words.filter(({ term }) => term).length <= 2,
  );
  for (const clause of bare ? clauses : [])
    if (clause.negated === (bare?.approval === "needed")) clause.approval ??= bare?.approval;
}
