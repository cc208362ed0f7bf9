import type { Change, Repository, Sides } from "../../context/repository.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { isOutright, mayHoldRivalOf } from "../../rules/conflicts/candidates.js";
import type { Rule, RuleFile } from "../../rules/conflicts/conflicts.js";
import { foldersOf, loadsInForce } from "../../rules/together.js";
import { createMemo } from "../../snapshot/memo.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { chainTo } from "../../text/paths.js";
import { ruleFilesOf, rulesIn, rulesOf } from "./rule-files.js";

type TextTest = (text: string) => boolean;

/**
 * On each side, the rules that a changed rule could clash with. One test picks them on both sides, so a conflict whose
 * two sentences stay is seen on both or on neither, and is never taken for new or for resolved.
 */
export function rulesAround({ base, head }: Change): Sides<Rule[]> {
  const [before = [], after = []] = [base, head].map((side) => ruleFilesOf(side, side.affected).flatMap(rulesOf));
  const changed = [...onlyIn(before, after), ...onlyIn(after, before)];
  const families = new Set(changed.flatMap(({ claim }) => claim.families));
  const affected = new Set([...base.affected, ...head.affected].map(({ path }) => path));
  const partToRead = partChooser(changed);
  const rulesOn = (side: Repository) =>
    ruleFilesOf(side)
      .flatMap((file) => {
        const part = affected.has(file.path) ? file.blob : partToRead(file);
        return part ? rulesIn(part, file) : [];
      })
      .filter(({ claim }) => claim.families.some((family) => families.has(family)));
  return changed.length ? { before: rulesOn(base), after: rulesOn(head) } : { before: [], after: [] };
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

/** Of an untouched file: all if it governs a changed rule's folder, or else what can meet the rule and has its words. */
function partChooser(changed: readonly Rule[]): (file: RuleFile) => TextBlob | undefined {
  const inForce = changed.filter(({ file }) => !file.task);
  const ruledFolders = foldersOfRules(inForce);
  const foldersAbove = new Set([...foldersOfRules(changed)].flatMap(chainTo));
  const testFor = (rules: readonly Rule[]) => mayHoldRivalOf(rules.map(({ claim }) => claim));
  const outright = changed.filter(({ claim }) => isOutright(claim));
  const mayOppose = testFor([...inForce, ...outright]);
  const mayOpposeHeadOn = testFor(outright.filter(({ file }) => !file.task));
  const byTask = new Map([...groupBy(outright, ({ file }) => file.task)].map(([task, own]) => [task, testFor(own)]));
  const parts = createMemo();
  const partOf = ({ blob }: RuleFile, tests: (TextTest | undefined | false)[]) => {
    const passes = (text: string) => tests.some((test) => test !== false && test?.(text));
    return passes(blob.text) ? excerptOf(blob, passes) : undefined;
  };
  const choose = (file: RuleFile) => {
    const folders = foldersOf(file);
    const isBelow = folders.flatMap(chainTo).some((folder) => ruledFolders.has(folder));
    if (file.task) return partOf(file, [byTask.get(file.task), isBelow && mayOpposeHeadOn]);
    const isAbove = folders.some((folder) => foldersAbove.has(folder));
    const isGeneral = loadsInForce(file).some((load) => !load.file.scope.globs.length);
    return isAbove && isGeneral && inForce.length > 0 ? file.blob : partOf(file, [(isAbove || isBelow) && mayOppose]);
  };
  return (file) => parts(`${file.path}\0${file.task}`, () => choose(file));
}

function foldersOfRules(rules: readonly Rule[]): Set<string> {
  return new Set([...new Set(rules.map(({ file }) => file))].flatMap(foldersOf));
}
