import { isChangedIn } from "../../context/changed-parts.js";
import type { Change, Repository, Sides } from "../../context/repository.js";
import { affectedPaths } from "../../context/sides.js";
import { excerptOf, type TextTest } from "../../markdown/excerpt.js";
import { isOutright, mayHoldRivalOf } from "../../rules/conflicts/candidates.js";
import type { Rule, RuleFile } from "../../rules/conflicts/conflicts.js";
import { skimsFor } from "../../rules/conflicts/skim.js";
import { foldersOf, loadsInForce } from "../../rules/together.js";
import { createMemo } from "../../snapshot/memo.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { chainTo } from "../../text/paths.js";
import { changedFilesOf, ruleFilesOf, rulesIn, rulesOf } from "./rule-files.js";

/**
 * On each side, the rules that a changed rule could clash with. One test picks them on both sides, so a conflict whose
 * two sentences stay is seen on both or on neither, and is never taken for new or for resolved.
 */
export function rulesAround(change: Change): Sides<Rule[]> {
  const { base, head } = change;
  const [before, after] = [changedFilesOf(base, head).flatMap(rulesOf), changedFilesOf(head, base).flatMap(rulesOf)];
  const changed = [...onlyIn(before, after), ...onlyIn(after, before)];
  if (!changed.length) return { before: [], after: [] };
  const families = new Set(changed.flatMap(({ claim }) => claim.families));
  const partOf = partPicker(change, changed);
  const rulesOn = (side: Repository, other: Repository) =>
    ruleFilesOf(side)
      .flatMap((file) => rulesIn(partOf(file, side, other), file))
      .filter(({ claim }) => claim.families.some((family) => families.has(family)));
  return { before: rulesOn(base, head), after: rulesOn(head, base) };
}

/** Gives the sections of a file that are changed, or may hold a rival or a twin of a changed rule. */
function partPicker(change: Change, changed: readonly Rule[]) {
  const claims = changed.map(({ claim }) => claim);
  // In text for one task, only a head-on clash counts.
  const [inRules, inTasks] = [skimsFor(claims), skimsFor(claims, 0)];
  const testFor = readingTest(changed);
  const affected = affectedPaths(change);
  const untouchedParts = createMemo();

  return (file: RuleFile, side: Repository, other: Repository): TextBlob | undefined => {
    const { path, blob, task } = file;
    const touched = affected.has(path) && side.files.get(path);
    if (touched) {
      const isChanged = isChangedIn(touched, other);
      return excerptOf(blob, (text, section) => isChanged(text, section) || inRules(blob.withText(text)));
    }
    return untouchedParts(`${path}\0${task}`, () => {
      const [passes, skims] = [testFor(file), task ? inTasks : inRules];
      return passes(blob.text) ? excerptOf(blob, (text) => passes(text) && skims(blob.withText(text))) : undefined;
    });
  };
}

function onlyIn(rules: readonly Rule[], others: readonly Rule[]): Rule[] {
  const keyOf = ({ claim: { side, statement } }: Rule) => [side, statement.text, ...statement.titles].join("\0");
  const known = new Map(
    [...groupBy(others, ({ file }) => file)].map(([file, own]) => [scopeKeyOf(file), new Set(own.map(keyOf))]),
  );
  return [...groupBy(rules, ({ file }) => file)].flatMap(([file, own]) => {
    const kept = known.get(scopeKeyOf(file));
    return own.filter((rule) => !kept?.has(keyOf(rule)));
  });
}

/** The file with where it is in force, and for whom. How it arrives changes none of its rules. */
function scopeKeyOf({ path, loads }: RuleFile): string {
  return [
    path,
    ...loads.flatMap(({ agent, file: { load, scope } }) => [agent, load, scope.folder, ...scope.globs]),
  ].join("\0");
}

/** For an untouched file: all its text if it governs a changed rule's folder, or else what can meet the rule and has its words. */
function readingTest(changed: readonly Rule[]): (file: RuleFile) => TextTest {
  const inForce = changed.filter(({ file }) => !file.task);
  const ruledFolders = foldersOfRules(inForce);
  const foldersAbove = new Set([...foldersOfRules(changed)].flatMap(chainTo));
  const testFor = (rules: readonly Rule[]) => mayHoldRivalOf(rules.map(({ claim }) => claim));
  const outright = changed.filter(({ claim }) => isOutright(claim));
  const mayOppose = testFor([...inForce, ...outright]);
  const mayOpposeHeadOn = testFor(outright.filter(({ file }) => !file.task));
  const byTask = new Map([...groupBy(outright, ({ file }) => file.task)].map(([task, own]) => [task, testFor(own)]));
  return (file) => {
    const folders = foldersOf(file);
    const isBelow = folders.flatMap(chainTo).some((folder) => ruledFolders.has(folder));
    if (file.task) return (text) => !!byTask.get(file.task)?.(text) || (isBelow && mayOpposeHeadOn(text));
    const isAbove = folders.some((folder) => foldersAbove.has(folder));
    const isGeneral = loadsInForce(file).some((load) => !load.file.scope.globs.length);
    return (text) => (isAbove && isGeneral && inForce.length > 0) || ((isAbove || isBelow) && mayOppose(text));
  };
}

function foldersOfRules(rules: readonly Rule[]): Set<string> {
  return new Set([...new Set(rules.map(({ file }) => file))].flatMap(foldersOf));
}
