import {
  type Assignment,
  type Choice,
  type Claim,
  isFirm,
  isForeign,
  type Order,
  type Value,
} from "../claims/claim.js";
import { VERB_SENSES } from "../lists/english.js";
import { phrasesIn } from "../prose/phrases.js";
import { hasCue, isBareVerb } from "../prose/words.js";
import { isInstanceOf } from "./instances.js";
import { areNeighbours } from "./titles.js";

// Small words that change what an action is.
const LINK = /^(?:before|after|until|without|from|into|over|under|within|across|whole|entire|new|own|default)$/;

/** Whether two claims of one family exclude each other, supposing that they are about the same case. */
export function areOpposed(a: Claim, b: Claim): boolean {
  if (a.kind === "choice" && b.kind === "choice") return choicesOppose(a, b);
  if (a.kind === "value" && b.kind === "value") return valuesOppose(a, b);
  if (a.kind === "assignment" && b.kind === "assignment") return assignmentsOppose(a, b);
  return a.kind === "order" && b.kind === "order" && ordersOppose(a, b);
}

function choicesOppose(a: Choice, b: Choice): boolean {
  const shareFacet = a.facets.some((facet) => b.facets.includes(facet)) || a.facets.length + b.facets.length === 0;
  if (!shareFacet || (a.isCommand && b.isCommand && !(a.namesJob && b.namesJob))) return false;
  const [first, second] = [linksOf(a), linksOf(b)];
  // "Within a package" is not "across packages".
  if (a.option === b.option) return a.negated !== b.negated && (!first || !second || first === second);
  return !a.negated && !b.negated && !acceptsOptionOf(a, b) && !acceptsOptionOf(b, a);
}

/** "Black's style, enforced by Ruff" names both, and rejects neither. */
function acceptsOptionOf({ sentence }: Choice, { option }: Choice): boolean {
  const namesIt = sentence.some(({ text }) => text.split(" ")[0] === option.toLowerCase());
  return namesIt && !hasCue(sentence, "not", "contrast", "prefer");
}

function valuesOppose(a: Value, b: Value): boolean {
  // "Node 20" and "Node 20.11" agree.
  const difference = a.value.map((part, index) => part - (b.value[index] ?? part)).find(Boolean);
  if (!difference) return false;
  const [low, high] = difference < 0 ? [a, b] : [b, a];
  if (a.bound !== b.bound) return low.bound !== "min" && high.bound !== "max";
  // "Never over 200" is a last line of defence behind "under 100".
  const [inner, outer] = a.bound === "min" ? [high, low] : [low, high];
  return inner.clause.negated || !outer.clause.negated;
}

/** A job can take several commands, unless a rule says that it takes only one. */
function assignmentsOppose(a: Assignment, b: Assignment): boolean {
  const names = (one: Assignment, other: Assignment) => one.statement.block.text.toLowerCase().includes(other.means);
  if (names(a, b) || names(b, a)) return false;
  if (a.shape !== "command") return !a.means.includes(b.means) && !b.means.includes(a.means);
  if (a.isExclusive || b.isExclusive) return true;
  // Several checks can be due at one moment, and neighbours list the steps of one job.
  if (a.terms.length !== b.terms.length || a.isConditional || b.isConditional || areNeighbours(a, b)) return false;
  return [a, b].some((one) => isFirm(one) || hasCue(one.sentence, "always", "not", "contrast"));
}

function ordersOppose(a: Order, b: Order): boolean {
  if (a.negated === b.negated || (a.span && b.span && a.span !== b.span)) return false;
  const [order, ban] = a.negated ? [b, a] : [a, b];
  if (ban.action.some((term) => !order.action.includes(term))) return false;
  if (order.action.length > ban.action.length)
    return isInstanceOf(order, ban) && [linksOf(order), ""].includes(linksOf(ban));
  if (ban.terms.some((term) => !order.terms.includes(term))) return false;
  if (order.terms.length > ban.terms.length) return !a.span === !b.span && (order.isParticular || isFirm(ban));
  // "Merge" and "don't merge" are about whatever is at hand.
  const opensSentence = ({ clause, sentence }: Order) => clause.words[0] === sentence[0];
  if (a.action.length === 1 && !a.isParticular && !([a, b].some(isFirm) && [a, b].every(opensSentence))) return false;
  if (!a.isParticular && !haveOneVerb(a, b)) return false;
  const [first, second] = [linksOf(a), linksOf(b)];
  if (first !== second) return false;
  if (a.action.join() === b.action.join() || isForeign(a)) return true;
  // In another order the same terms can say something else: "from A to B" is not "from B to A".
  const [one, other] = [prepositionsOf(a), prepositionsOf(b)];
  return !first && (one === other || ((!one || !other) && a.action.length > 2));
}

/** Light verbs are no terms, yet "never write migrations" is not against "always run migrations". */
function haveOneVerb(a: Order, b: Order): boolean {
  const [first, second] = [a, b].map(
    ({ clause }) => clause.words.find((word) => word.cue === "light" && isBareVerb(word))?.text,
  );
  if (!first || !second || first === second || first === "use" || second === "use") return true;
  return VERB_SENSES.map(phrasesIn).some((same) => same.includes(first) && same.includes(second));
}

function prepositionsOf({ clause }: Order): string {
  return clause.words.flatMap(({ cue, text }) => (cue === "preposition" ? text : [])).join();
}

function linksOf({ clause: { words, negated } }: Claim): string {
  // "Don't test every case" leaves some to be tested.
  const isLink = (text: string) => LINK.test(text) || (negated && (text === "all" || text === "every"));
  return words
    .flatMap(({ text, cue }) => (isLink(text) ? text : cue === "condition" && text === "with" ? "without" : []))
    .join();
}
