// Reading a section's words costs a fraction of parsing it and reading its claims, and tells whether it can hold a rival.

import { CLOSED_FENCE } from "../../markdown/context-sections.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { NO_OTHER_WAY } from "../claims/assignments.js";
import { topicsAmong } from "../claims/choices.js";
import type { Claim } from "../claims/claim.js";
import { LONGEST_SENTENCE } from "../claims/claims.js";
import { isParticular, mayOrder } from "../claims/orders.js";
import { sentenceOfCode } from "../prose/captions.js";
import { type Clause, clausesOf } from "../prose/clauses.js";
import { frameOf } from "../prose/frames.js";
import { sentencesOf } from "../prose/sentences.js";
import { hasCue, numberOf, readWords, termsAmong, type Word } from "../prose/words.js";
import { MOST_DETAILS } from "./instances.js";

/** The words of a paragraph, list item or table row. */
interface Gist {
  terms: string[];
  topics: ReadonlySet<string>;
  hasNumber: boolean;
  isExclusive: boolean;
  /** The terms of each clause that has a number or a code span. */
  literals: string[][];
  /** The terms of each clause that may give an order. */
  orders: string[][];
  /** The same for bans, and each thing that one of them names. */
  bans: string[][];
}

// A change with more claims is a rewrite, which can meet a rival anywhere.
const MOST_CLAIMS = 500;
const LONGEST_FRAME = 80;
const PARAGRAPH_START = /\n[ \t>]*(?:(?=[\n|#<])|(?:[-*+]|\d+[.)])[ \t])/;
// Under it, each line is a sentence, and the tag can be a title that bans.
const TAG_LINE = /^<[a-z][^<>\n]*>$/im;
const MARKUP = /(`[^`]+`)|\]\([^()\n]*\)|\b_{1,3}|_{1,3}\b|\\(?=\W)|^[ \t>]+/gm;

/**
 * Gives a test that passes a section if it can state a rival or a twin of one of the claims, in any words. `mostDetails`
 * is how many more terms than a ban an order against it may have.
 */
export function skimsFor(claims: readonly Claim[], mostDetails = MOST_DETAILS): (section: TextBlob) => boolean {
  const keyOf = (claim: Claim) => `${claim.side} ${claim.families}`;
  const distinct = [...groupBy(claims, keyOf).values()].map(([claim]) => claim);
  if (distinct.length > MOST_CLAIMS) return () => true;
  const byTerm = groupBy(
    distinct.flatMap((claim) => keyTermsOf(claim).map((term) => ({ term, claim }))),
    ({ term }) => term,
  );
  return (section) =>
    TAG_LINE.test(section.text) ||
    gistsOf(section).some((gist) =>
      ["", ...gist.terms].some((term) => byTerm.get(term)?.some(({ claim }) => mayAnswer(claim, gist, mostDetails))),
    );
}

/** A rival has one of these terms. "" stands for any text. */
function keyTermsOf(claim: Claim): readonly string[] {
  if (claim.kind === "order") return claim.action;
  return claim.kind === "choice" || (claim.kind === "value" && claim.measure) ? [""] : claim.terms;
}

function mayAnswer(
  claim: Claim,
  { topics, hasNumber, isExclusive, literals, orders, bans }: Gist,
  mostDetails: number,
): boolean {
  if (claim.kind === "choice") return topics.has(claim.topic);
  if (claim.kind === "value" && claim.measure) return hasNumber;
  if (claim.kind !== "order") return literals.some((others) => isOnOneSubject(claim, others, isExclusive));
  const { action, negated } = claim;
  const hasAction = (others: string[], mostMore: number) =>
    others.length <= action.length + mostMore && action.every((term) => others.includes(term));
  const breaksIt = (others: string[]) => hasAction(others, mostDetails + 1);
  const isPartOfAction = (others: string[]) =>
    action.length <= others.length + mostDetails + 1 && others.every((term) => action.includes(term));
  const isTwin = (others: string[]) => hasAction(others, claim.terms.length + 1);
  // An order breaks a ban only if it has all of the ban's terms.
  return negated ? orders.some(breaksIt) || bans.some(isTwin) : bans.some(isPartOfAction) || orders.some(isTwin);
}

/** Two rivals differ in few terms, unless one of them allows no other way. */
function isOnOneSubject(claim: Claim, others: readonly string[], isExclusive: boolean): boolean {
  const { terms } = claim;
  const isBroad = claim.kind === "assignment" && (claim.isExclusive || isExclusive);
  return terms.filter((term) => others.includes(term)).length >= Math.max(isBroad ? 0 : terms.length - 2, 1);
}

const gistsOf = perBlob(({ text }) => {
  const prose = text.replace(
    CLOSED_FENCE,
    (_, _indent, _marks, code) => `\n${sentenceOfCode(code.replace(/^ +/gm, ""))}\n`,
  );
  const paragraphs = prose
    .replace(/^#+ (.*)/, "$1\n")
    .split(PARAGRAPH_START)
    .map(partsOf);
  // Under a title such as "Don't", any words can be a ban.
  const isFramed = paragraphs.flat().some((part) => part.length < LONGEST_FRAME && frameOf([part]) === "ban");
  return paragraphs.map((parts) => gistOf(parts, isFramed));
});

/** A paragraph without its markup, or a row's cells. Two cells also read as "key: value". */
function partsOf(paragraph: string): string[] {
  const plain = paragraph.replace(MARKUP, "$1");
  const cells = plain.startsWith("|") ? plain.split("|").filter((cell) => cell.trim()) : [plain];
  return cells.length === 2 ? [...cells, cells.join(":")] : cells;
}

function gistOf(parts: string[], isFramed: boolean): Gist {
  // Raw text is longer by its markup.
  const sentences = parts
    .flatMap(sentencesOf)
    .flatMap(({ text }) => (text.length > 2 * LONGEST_SENTENCE ? [] : [readWords(text)]));
  const words = sentences.flat();
  const clauses = sentences.flatMap(clausesOf).filter((clause) => clause.words.some(({ term }) => term));
  const orders = clauses.filter((clause) => isFramed || (!clause.negated && mayOrder(clause)));
  const bans = clauses.filter(({ negated }) => isFramed || negated);
  const actionsOf = ({ words }: Clause) => [termsAmong(words), ...words.filter(isParticular).map(({ term }) => [term])];
  return {
    terms: termsAmong(words),
    topics: new Set(topicsAmong(words)),
    hasNumber: words.some(isNumeric),
    isExclusive: hasCue(words, "only") || parts.some((part) => NO_OTHER_WAY.test(part)),
    literals: clauses.flatMap(({ words }) =>
      words.some((word) => word.kind === "code" || isNumeric(word)) ? [termsAmong(words)] : [],
    ),
    orders: orders.flatMap(actionsOf),
    bans: bans.flatMap(actionsOf),
  };
}

function isNumeric({ text }: Word): boolean {
  return /\d/.test(text) || numberOf(text) !== undefined;
}
