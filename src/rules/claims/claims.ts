import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { captionedCommandsOf } from "../prose/captions.js";
import { type Clause, clausesOf } from "../prose/clauses.js";
import { type Statement, statementsOf } from "../prose/statements.js";
import { hasCue, isBareVerb, readWords, type Word } from "../prose/words.js";
import { assignmentsIn } from "./assignments.js";
import { boundIn } from "./bounds.js";
import { choicesIn } from "./choices.js";
import type { Claim, Reading } from "./claim.js";
import { type Context, contextKey, narrowedBy, type ReadSentence, titleReader } from "./context.js";
import { ordersIn } from "./orders.js";
import { scopeOf } from "./scope.js";
import { valuesIn } from "./values.js";

// Longer text is data or a pasted log.
export const LONGEST_SENTENCE = 500;
const DATED = /\b(?:until|before|hasta) 20[012]\d\b|20[012]\d ?[年년]/i;

/** What a file tells an agent to do and not to do. Examples, history, hints and rules with exceptions are left out. */
export const claimsOf = perBlob((blob): Claim[] => {
  const readTitles = titleReader();
  const spoken = [...statementsOf(blob), ...captionedCommandsOf(blob)].filter(
    ({ frame, text }) => frame !== "shown" && text.length <= LONGEST_SENTENCE,
  );
  return [...groupBy(spoken, ({ block }) => block)].flatMap(([block, statements]) => {
    // Another version of the file may have had this block under the same titles, at another line.
    const key = statements.map(({ start, titles }) => `${start} ${contextKey(titles, block.headings)}`).join("\0");
    const bySentence = block.memo(key, () => claimsBySentence(statements, readTitles));
    return statements.flatMap((statement, index) => bySentence[index]?.map((claim) => ({ ...claim, statement })) ?? []);
  });
});

function claimsBySentence(statements: Statement[], readTitles: (statement: Statement) => Context): Claim[][] {
  const sentences = statements.map((statement) => {
    const words = readWords(textOf(statement));
    return { statement, words, clauses: clausesOf(words) };
  });
  return sentences.map((sentence, index) => {
    const later = sentences.slice(index + 1, index + 3);
    // A question, or a case with its outcome ("no date → bad"), orders nothing.
    if ([sentence, ...later].some(makesException) || /\?$|→|->/.test(sentence.statement.text)) return [];
    if (later.some(takesItBack)) return [];
    const context = narrowedBy(sentence, index ? sentences[0] : undefined, later, readTitles(sentence.statement));
    return readingsOf(sentence, context).flatMap((one) => [
      ...choicesIn(one),
      ...valuesIn(one),
      ...ordersIn(one),
      ...assignmentsIn(one),
    ]);
  });
}

function makesException({ words, statement }: ReadSentence): boolean {
  return hasCue(words, "exception") || /\b(?:as an?|is the) (?:\w+ ){1,2}exception\b/i.test(statement.text);
}

/** "That was the rule before the migration", "(Obsolete.)" */
function takesItBack({ words }: ReadSentence): boolean {
  return /^(?:that|this|\()$/.test(words[0]?.text ?? "") && hasCue(words.slice(0, 4), "report");
}

/** A row of two cells reads as "key: value". */
function textOf({ text, block: { cells }, start, frame }: Statement): string {
  if (!cells || frame) return text;
  if (start === 0) return "";
  return cells.length === 2 && text === cells[1] ? `${cells[0]}: ${text}` : text;
}

function readingsOf({ statement, words: sentence, clauses: all }: ReadSentence, context: Context): Reading[] {
  const clauses = all.filter(({ isAside }) => !isAside);
  const said = clauses.flatMap(({ words }) => words);
  if (hasCue(said, "report") || DATED.test(statement.text)) return [];
  const scope = scopeOf(sentence, context.scope);
  const isConditional = context.isConditional || hasCue(said, "condition");
  return clauses.flatMap((own, index) => {
    const clause = index === 0 && statement.frame === "ban" ? asBan(own) : own;
    const inherited = isElliptic(clause) ? (clauses[index - 1]?.words ?? []) : [];
    if (isUnclear(clause) || isHedged([...clause.words, ...inherited])) return [];
    return { statement, clause, inherited, sentence, title: context.title, scope, isConditional };
  });
}

/** "May be up to 500 lines" leaves no choice about the limit. */
function isHedged(words: readonly Word[]): boolean {
  const givesLimit = ({ text }: Word) => /^(?:may|can|allowed|are|is)$/.test(text) && boundIn(words, false) === "max";
  return words.some((word) => word.cue === "hedge" && !givesLimit(word));
}

/** An item under "Don't" that has no verdict of its own. */
function asBan(clause: Clause): Clause {
  const hasVerdict = hasCue(clause.words, "not", "banned", "must", "always", "prefer");
  return hasVerdict ? clause : { ...clause, negated: !clause.negated, isOrder: true };
}

/** Whether it borrows its verb from the clause before it, as the "not B" of "use A, not B" does. */
function isElliptic({ isContrast, negated, words }: Clause): boolean {
  const hasVerb = hasCue(words, "light", "is", "banned") || isBareVerb(words.find(({ term }) => term));
  return isContrast || (negated && !hasVerb);
}

/** "Don't write code that isn't tested" and "never use only mocks" are not against what they name. */
function isUnclear({ words, negated }: Clause): boolean {
  // "❌ Never ..." says it once.
  const isBullet = ({ kind }: Word) => kind === "mark" && hasCue(words.slice(1, 3), "not");
  const negations = words.filter((word) => word.cue === "not" && word.text !== "nor" && !isBullet(word));
  if (!negated) return negations.length > 0 && !hasCue(words, "omit", "condition");
  const isDoubled = negations.length > 1 && !words.some(({ isForeign }) => isForeign);
  return isDoubled || hasCue(words, "only") || words.some(({ text }) => /^(?:but|non|required|needed)$/.test(text));
}
