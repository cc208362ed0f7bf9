import { mayHoldRivalOf } from "../../rules/conflicts/candidates.js";
import type { Rule, RuleFile } from "../../rules/conflicts/conflicts.js";
import { foldersOf } from "../../rules/together.js";
import { chainTo } from "../../text/paths.js";
import type { Sides } from "../check.js";
import type { Change, Repository } from "../repository.js";
import { ruleFilesOf, rulesOf } from "./rule-files.js";

/**
 * On each side, the rules that a changed rule could clash with. One test picks them on both sides, so a conflict whose
 * two sentences stay is seen on both or on neither, and is never taken for new or for resolved.
 */
export function rulesAround({ base, head }: Change): Sides<Rule[]> {
  const [before = [], after = []] = [base, head].map((side) => ruleFilesOf(side, side.affected).flatMap(rulesOf));
  const changed = [...onlyIn(before, after), ...onlyIn(after, before)];
  const families = new Set(changed.map(({ claim }) => claim.family));
  const affected = new Set([...base.affected, ...head.affected].map(({ path }) => path));
  const isWorthReading = readingTest(changed);
  const rulesIn = (side: Repository) =>
    ruleFilesOf(side)
      .filter((file) => affected.has(file.path) || isWorthReading(file))
      .flatMap(rulesOf)
      .filter(({ claim }) => families.has(claim.family));
  return changed.length ? { before: rulesIn(base), after: rulesIn(head) } : { before: [], after: [] };
}

function onlyIn(rules: readonly Rule[], others: readonly Rule[]): Rule[] {
  const keyOf = ({ file: { path, loads }, claim: { side, statement } }: Rule) => {
    const ways = loads.flatMap(({ agent, file: { load, scope } }) => [agent, load, scope.folder, ...scope.globs]);
    return [path, ...ways, side, statement.text, ...statement.titles].join("\0");
  };
  const known = new Set(others.map(keyOf));
  return rules.filter((rule) => !known.has(keyOf(rule)));
}

/** Whether an untouched file can meet one of the changed rules and, if it is for one task, has words in common with it. */
function readingTest(changed: readonly Rule[]): (file: RuleFile) => boolean {
  const inForce = changed.filter(({ file }) => !file.task);
  const tasks = new Set(changed.map(({ file }) => file.task));
  const foldersIn = (rules: readonly Rule[]) => new Set([...new Set(rules.map(({ file }) => file))].flatMap(foldersOf));
  const [ruled, above] = [foldersIn(inForce), new Set([...foldersIn(changed)].flatMap(chainTo))];
  const [mayMeetAny, mayMeetInForce] = [changed, inForce].map((rules) =>
    mayHoldRivalOf(rules.map(({ claim }) => claim)),
  );
  return (file) => {
    const isBelow = foldersOf(file)
      .flatMap(chainTo)
      .some((folder) => ruled.has(folder));
    if (!file.task) return isBelow || foldersOf(file).some((folder) => above.has(folder));
    return !!(tasks.has(file.task) ? mayMeetAny?.(file.blob.text) : isBelow && mayMeetInForce?.(file.blob.text));
  };
}
