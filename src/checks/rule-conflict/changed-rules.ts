import { mayHoldRivalOf } from "../../rules/conflicts/candidates.js";
import type { Rule, RuleFile } from "../../rules/conflicts/conflicts.js";
import { foldersOf } from "../../rules/together.js";
import { groupBy } from "../../text/group.js";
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
  const keyOf = ({ claim: { side, statement } }: Rule) => [side, statement.text, ...statement.titles].join("\0");
  const known = new Map(
    [...groupBy(others, ({ file }) => file)].map(([file, own]) => [waysOf(file), new Set(own.map(keyOf))]),
  );
  return [...groupBy(rules, ({ file }) => file)].flatMap(([file, own]) => {
    const kept = known.get(waysOf(file));
    return own.filter((rule) => !kept?.has(keyOf(rule)));
  });
}

function waysOf({ path, loads }: RuleFile): string {
  return [
    path,
    ...loads.flatMap(({ agent, file: { load, scope } }) => [agent, load, scope.folder, ...scope.globs]),
  ].join("\0");
}

/** Whether an untouched file can meet one of the changed rules and, if it is for one task, has words in common with it. */
function readingTest(changed: readonly Rule[]): (file: RuleFile) => boolean {
  const inForce = changed.filter(({ file }) => !file.task);
  const tasks = new Set(changed.map(({ file }) => file.task));
  const ruledFolders = foldersOfRules(inForce);
  const foldersAbove = new Set([...foldersOfRules(changed)].flatMap(chainTo));
  const mayOpposeAny = mayHoldRivalOf(changed.map(({ claim }) => claim));
  const mayOpposeInForce = mayHoldRivalOf(inForce.map(({ claim }) => claim));
  return (file) => {
    const folders = foldersOf(file);
    const isRuled = folders.flatMap(chainTo).some((folder) => ruledFolders.has(folder));
    if (!file.task) return isRuled || folders.some((folder) => foldersAbove.has(folder));
    return tasks.has(file.task) ? mayOpposeAny(file.blob.text) : isRuled && mayOpposeInForce(file.blob.text);
  };
}

function foldersOfRules(rules: readonly Rule[]): Set<string> {
  return new Set([...new Set(rules.map(({ file }) => file))].flatMap(foldersOf));
}
