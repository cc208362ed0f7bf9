import { allFilesOf } from "../../agents/sessions.js";
import { areCopies } from "../../context/copies.js";
import { folderServedBy } from "../../context/homes.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import { groupBy } from "../../text/group.js";
import { chainTo, nameOf } from "../../text/paths.js";
import { code, quotePlace } from "../../text/quote.js";
import { sumBy } from "../../text/sum.js";
import { agentsDo, plural } from "../../text/wording.js";
import type { Check, DraftFinding } from "../check.js";
import { filesToCompare } from "./compared-files.js";
import { removalOf } from "./removal.js";
import { type Repeat, repeatsIn } from "./repeats.js";
import type { Rule } from "./same-rule.js";

export const duplicateRule: Check = {
  id: "duplicate-rule",
  severity: "warning",
  followsText: true,
  inCommit(repository) {
    const paths = new Set(repository.files.keys());
    return findingsOf(repeatsIn(repository, { within: paths, across: paths }), repository);
  },
  inChange(change) {
    const { base, head } = change;
    const compared = filesToCompare(change);
    const [was, is] = [repeatsIn(base, compared), repeatsIn(head, compared)];
    return { before: findingsOf(surplus(was, is), base), after: findingsOf(surplus(is, was), head, change) };
  },
};

function findingsOf(repeats: Repeat[], repository: Repository, change?: Change): DraftFinding[] {
  return [
    ...[...groupBy(repeats, filesOf).values()]
      .filter(([{ repeat, original }]) => !areCopies(repeat.file, original.file))
      .map((group) => findingOf(group, repository, change)),
    ...repository.affected.flatMap(importedTwice),
  ];
}

/** One finding covers many rules, so the two sides are compared rule by rule before they are grouped. */
function surplus(here: Repeat[], there: Repeat[]): Repeat[] {
  const count = (repeats: Repeat[] = []) => new Set(repeats.map(({ repeat }) => repeat.block)).size;
  const surplusBy = (keyOf: (repeat: Repeat) => string) => {
    const known = groupBy(there, keyOf);
    return [...groupBy(here, keyOf)].flatMap(([key, repeats]) =>
      count(repeats) > count(known.get(key)) ? repeats : [],
    );
  };
  // By rule, a repeat that moves is not new. By files, one that is reworded in both places is not.
  const byFiles = new Set(surplusBy(filesOf));
  return surplusBy(({ key }) => key).filter((repeat) => byFiles.has(repeat));
}

function filesOf({ repeat, original }: Repeat): string {
  return `${repeat.file.path}\0${original.file.path}`;
}

/** Whether every agent that gets `dropped` also gets `kept`, wherever it is started. */
function isCoveredBy(dropped: ContextFile, kept: ContextFile, { surveys, files }: Repository): boolean {
  const folder = folderServedBy(dropped);
  // A file in between may overrule the rule, and the repeat bring it back.
  const between = chainTo(folder).filter((above) => above !== folder && above.length > folderServedBy(kept).length);
  if (between.length && [...files.values()].some((file) => between.includes(folderServedBy(file)))) return false;
  return surveys.every(({ root, folders }) =>
    [root, folders.get(folder) ?? root].every((loadout) => {
      const paths = allFilesOf(loadout).map(({ path }) => path);
      return !paths.includes(dropped.path) || paths.includes(kept.path);
    }),
  );
}

function findingOf(repeats: [Repeat, ...Repeat[]], repository: Repository, change?: Change): DraftFinding {
  const agents = [...new Set(repeats.map(({ agent }) => agent))];
  const isNew = ({ file, block }: Rule) => change?.addedLines(file.path).has(block.line) ?? false;
  const pairs = [...groupBy(repeats, ({ repeat }) => repeat.block).values()].map(([pair]) => pair);
  const [first = repeats[0]] = pairs.filter(({ repeat, original }) => isNew(repeat) || isNew(original));
  const isTurned = isNew(first.original) && !isNew(first.repeat);
  const [here, there] = isTurned ? [first.original, first.repeat] : [first.repeat, first.original];

  const { repeat, original } = first;
  const canDropRepeat = isCoveredBy(repeat.file, original.file, repository);
  const canDropOriginal =
    repeat.file.loads.every((way) => !way.startedIn && way.file.load === "always") &&
    isCoveredBy(original.file, repeat.file, repository);
  const spare = canDropOriginal && (isTurned || !canDropRepeat) ? "original" : canDropRepeat ? "repeat" : undefined;
  const tokens = sumBy(pairs, ({ repeat }) => repeat.file.blob.tokens(repeat.block.text));
  const place = { path: there.file.path, line: there.block.line };
  const more =
    pairs.length > 1
      ? ` So ${pairs.length > 2 ? "are" : "is"} ${plural(pairs.length - 1, "more rule")} of this file.`
      : "";
  return {
    path: here.file.path,
    line: here.block.line,
    subject: first.key,
    agents,
    related: [place],
    edits:
      spare &&
      removalOf(
        pairs.map((pair) => ({ dropped: pair[spare], kept: pair[spare === "repeat" ? "original" : "repeat"] })),
      ),
    explain: (names) => ({
      what: `${code(here.block.text, 100)} is also at ${quotePlace(place)}.${more}`,
      consequence: `${agentsDo(names, "load")} both, which wastes ${plural(tokens, "token")}.`,
      fix:
        spare && repeat.file !== original.file
          ? `Remove the repeat from ${code(first[spare].file.path)}.`
          : "Keep one.",
    }),
  };
}

function importedTwice({ path, blob, loads }: ContextFile): DraftFinding[] {
  if (nameOf(path) === "AGENTS.md") return [];
  return loads
    .filter(({ file }) => file.copies > 1 && file.load !== "listed")
    .map(({ agent, file }) => ({
      path,
      line: 1,
      subject: `imported twice: ${nameOf(path)}`,
      agents: [agent],
      explain: (names) => ({
        what: `This file is imported ${file.copies} times.`,
        consequence: `${agentsDo(names, "load")} each copy, which wastes ${plural(blob.tokens(file.text) * (file.copies - 1), "token")}.`,
        fix: "Keep one import.",
      }),
    }));
}
