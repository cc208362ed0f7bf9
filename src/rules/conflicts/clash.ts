import { isWithin } from "../../text/paths.js";
import type { Choice, Claim, Order, Value } from "../claims/claim.js";
import { areDisjoint } from "../claims/scope.js";
import { TOOLS } from "../lists/tools.js";
import { hasCue, termsAmong } from "../prose/words.js";

/**
 * How sure a clash is, the surest first. certain: two plain, unconditional orders exclude each other. direct: the two
 * cover the same ground. partial: one covers only a part of what the other does.
 */
export const GRADES = ["certain", "direct", "partial"] as const;

export type Grade = (typeof GRADES)[number];

/** How surely two claims of one family cannot both be obeyed, supposing that their files apply together. */
export function clashOf(a: Claim, b: Claim): Grade | undefined {
  if (
    a.side === b.side ||
    a.statement === b.statement ||
    (a.statement.text === b.statement.text && a.statement.frame === b.statement.frame)
  )
    return undefined;
  if (!areOpposed(a, b) || areApart(a, b)) return undefined;
  const [ownA, ownB] = [ownTerms(a, b), ownTerms(b, a)];
  const [titledA, titledB] = [hasOwnSubject(a, b), hasOwnSubject(b, a)];
  const isSameGround = !ownA.length && !ownB.length;
  if (titledA && titledB && !(isSameGround && isForWholeProject(a) && isForWholeProject(b))) return undefined;
  if ((titledA || titledB) && haveParallelTitles(a, b)) return undefined;
  if ((titledA && ownB.length) || (titledB && ownA.length)) return undefined;
  // Whoever wrote one of two neighbours saw the other, and meant what sets them apart.
  if (areNeighbours(a, b) && (haveOwnLabels(a, b) || (!isSameGround && a.kind !== "order"))) return undefined;
  if (!isSameGround) return overlap(a, b, ownA, ownB) ? "partial" : undefined;
  return !titledA && !titledB && isPlain(a, b) && isPlain(b, a) ? "certain" : "direct";
}

/** Whether it says "always", "never", "must" or "only". */
export function isFirm({ clause: { words } }: Claim): boolean {
  return hasCue(words, "always", "must", "only", "banned") || words.some(({ text }) => text === "never");
}

function isForeign({ sentence }: Claim): boolean {
  return sentence.some((word) => word.isForeign);
}

function areOpposed(a: Claim, b: Claim): boolean {
  if (a.kind === "choice" && b.kind === "choice") return choicesOppose(a, b);
  if (a.kind === "value" && b.kind === "value") return valuesOppose(a, b);
  return a.kind === "order" && b.kind === "order" && ordersOppose(a, b);
}

function choicesOppose(a: Choice, b: Choice): boolean {
  const shareFacet = a.facets.some((facet) => b.facets.includes(facet)) || a.facets.length + b.facets.length === 0;
  if (!shareFacet || (a.isCommand && b.isCommand && !(a.namesJob && b.namesJob))) return false;
  if (a.option === b.option) return a.negated !== b.negated;
  // "Black's style, enforced by Ruff" knows of the other.
  const names = ({ statement }: Choice, { option }: Choice) =>
    statement.text
      .toLowerCase()
      .split(/[^\w-]+/)
      .includes(option.toLowerCase());
  const isAware = (one: Choice, other: Choice) =>
    names(one, other) && !hasCue(one.sentence, "not", "contrast", "prefer");
  return !a.negated && !b.negated && !isAware(a, b) && !isAware(b, a);
}

function valuesOppose(a: Value, b: Value): boolean {
  // "Node 20" and "Node 20.11" agree.
  const order = a.value.map((part, index) => part - (b.value[index] ?? part)).find(Boolean) ?? 0;
  if (!order) return false;
  const [low, high] = order < 0 ? [a, b] : [b, a];
  return a.bound === b.bound || (low.bound !== "min" && high.bound !== "max");
}

function ordersOppose(a: Order, b: Order): boolean {
  if (a.negated === b.negated || (a.span && b.span && a.span !== b.span)) return false;
  const [order, ban] = a.negated ? [b, a] : [a, b];
  if (ban.terms.some((term) => !order.terms.includes(term))) return false;
  if (order.terms.length > ban.terms.length) return !a.span === !b.span;
  // "Merge" and "don't merge" are about whatever is at hand.
  if (a.action.length === 1 && !a.isParticular && !isFirm(a) && !isFirm(b)) return false;
  const [first, second] = [linksOf(a), linksOf(b)];
  // "From A to B" is not "from B to A".
  return first === second && (!first || a.action.join() === b.action.join() || isForeign(a));
}

/** The small words that change what an action is: "before", "without", "from". */
function linksOf({ clause }: Order): string {
  return clause.words
    .flatMap(({ text }) =>
      /^(?:before|after|until|without|from|into|over|under|within|across|all|every|whole|entire|new|own|default)$/.test(
        text,
      )
        ? text
        : [],
    )
    .filter((text) => !/^(?:all|every)$/.test(text) || clause.negated)
    .join();
}

function areNeighbours({ statement: a }: Claim, { statement: b }: Claim): boolean {
  const heading = a.block.headings.at(-1);
  return !!heading && heading === b.block.headings.at(-1);
}

function haveOwnLabels(a: Claim, b: Claim): boolean {
  const [first, second] = [a, b].map(({ clause }) =>
    clause.isOrder ? "" : clause.label.map(({ text }) => text).join(),
  );
  return !!first && !!second && first !== second;
}

function areApart({ scope: a }: Claim, { scope: b }: Claim): boolean {
  if ([...a.axes].some(([axis, values]) => areDisjoint(values, b.axes.get(axis)))) return true;
  const sharePath = a.paths.some((one) => b.paths.some((other) => isWithin(one, other) || isWithin(other, one)));
  return a.paths.length > 0 && b.paths.length > 0 && !sharePath;
}

function ownTerms(claim: Claim, other: Claim): string[] {
  return claim.terms.filter((term) => !other.terms.includes(term) && !other.scope.subject.has(term));
}

/** Whether its titles name something that the other rule does not speak of. */
function hasOwnSubject({ scope, clause }: Claim, other: Claim): boolean {
  const isShared = (term: string) => other.scope.subject.has(term) || other.sentence.some((word) => word.term === term);
  return [...scope.subject].some((term) => !isShared(term) && !clause.words.some((word) => word.term === term));
}

/** "Draft PRs" and "Ready PRs" name two cases of one thing. */
function haveParallelTitles(a: Claim, b: Claim): boolean {
  const [first = [], second = []] = [a, b].map(({ title }) => termsAmong(title));
  const shared = first.filter((term) => second.includes(term)).length;
  const areAlike = shared > 0 || (hasCue(a.title, "condition") && hasCue(b.title, "condition"));
  return areAlike && shared < first.length && shared < second.length;
}

/** An "always" about what a project decides once, which holds whatever section it stands in. */
function isForWholeProject(claim: Claim): boolean {
  return (
    /package manager$|^indentation$/.test(claim.topic) && hasCue(claim.clause.words, "always") && !claim.terms.length
  );
}

/** Whether two claims with terms of their own still cover common ground. */
function overlap(a: Claim, b: Claim, ownA: string[], ownB: string[]): boolean {
  if (ownA.length && ownB.length) return a.kind === "choice" && b.kind === "choice" && claimOneJob(a, b);
  const [general, special] = ownA.length ? [b, a] : [a, b];
  if (general.isConditional) return false;
  // A ban for one case carves it out of the general choice.
  if (special.kind === "choice" && special.negated && (special.cases.length || special.terms.length > 1)) return false;
  if (general.kind === "order") return !special.isConditional && !general.inherited.length;
  if (general.kind === "choice" && special.kind === "choice") {
    if (general.isCommand || (special.negated && !isFirm(general))) return false;
    return (
      special.namesJob ||
      (general.negated && special.clause.isOrder) ||
      (special.terms.length < 2 && !special.isCommand) ||
      (general.namesJob && special.sentence.some(({ cue }) => cue === "every"))
    );
  }
  return true;
}

/** Whether two rival options are each given the same job, in other words but for no other case. */
function claimOneJob(a: Choice, b: Choice): boolean {
  if (a.negated || b.negated || a.isCommand || b.isCommand) return false;
  // A style is set thing by thing, so the two must have one in common.
  if (!(a.topic in TOOLS) && (a.cases.length || b.cases.length) && ![a, b].some(isForeign)) return false;
  const hasOwnCase = (claim: Choice, other: Choice) => claim.cases.some((term) => !other.terms.includes(term));
  const isTotal = ({ clause }: Choice) => hasCue(clause.words, "always", "only", "every");

  const isOneJob = a.namesJob || b.namesJob || a.terms.some((term) => b.terms.includes(term));
  return isOneJob && (!(hasOwnCase(a, b) && hasOwnCase(b, a)) || isTotal(a) || isTotal(b));
}

function isPlain(claim: Claim, other: Claim): boolean {
  const { clause, scope, isConditional, statement, sentence } = claim;
  const isNarrower = [...scope.axes.keys()].some((axis) => axis !== "language" && !other.scope.axes.has(axis));
  if (isNarrower || scope.paths.length !== other.scope.paths.length || isConditional !== other.isConditional)
    return false;
  if (hasCue(sentence, "prefer", "hedge") || statement.block.quoted || statement.block.kind === "row") return false;
  if (claim.kind === "choice") return !claim.isCommand && (clause.isOrder || clause.label.length > 0);
  if (claim.kind === "value")
    return !(claim.isVersion && claim.bound === "min" && other.kind === "value" && other.bound === "min");
  const isSameOrder = other.kind === "order" && claim.action.join() === other.action.join();
  // A step of a procedure holds at its own moment, and a part of a sentence in that sentence's case.
  const standsAlone = clause.words.length === sentence.length && !clause.label.length && !statement.block.item?.ordered;
  return isSameOrder && !clause.isContrast && (isFirm(claim) || standsAlone);
}
